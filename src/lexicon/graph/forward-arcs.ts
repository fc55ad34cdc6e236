// The forward graph again, laid out for a walk that needs each word's id and waits on memory as little
// as it can: an arc says all that a step needs to know of the node that it leads to.
//
//   +0   a bit for each letter that leads on from that node
//   +1   where that node's arcs start, one for each of those letters, in order
//   +2   bit 0: a word ends there; bits 1 to 31: how far the arc moves the id, which is how many words
//        at and below the node that it leaves come before its own
//
// The first arc leads to the root.
import { countBits, FORWARD_ROOT_SLOT } from './nodes';

export const ARC_SIZE = 3;

/** Two threads may fill one array at once, since each writes only final values. */
export function fillForwardArcs(arcs: Int32Array, graph: Uint32Array): void {
  // At each node's own offset: where its arcs start, and then how many words are at and below it.
  const known = new Int32Array(graph.length);
  let filled = ARC_SIZE;
  const layOut = (node: number): void => {
    const [first, count] = [filled, countBits(graph[node])];
    let words = graph[node + 1] & 1;
    filled += ARC_SIZE * count;
    for (let nth = 0; nth < count; nth++)
      words += link(first + ARC_SIZE * nth, graph[node + 2 + nth], words);
    known[node] = first;
    known[node + 1] = words;
  };
  const link = (arc: number, node: number, wordsBefore: number): number => {
    if (known[node] === 0) layOut(node);
    arcs[arc] = graph[node];
    arcs[arc + 1] = known[node];
    arcs[arc + 2] = (wordsBefore << 1) | (graph[node + 1] & 1);
    return known[node + 1];
  };
  link(0, graph[FORWARD_ROOT_SLOT], 0);
}
