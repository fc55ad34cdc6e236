// A second layout of the word graph's forward half, for walks that need each word's id. Each arc
// holds all that a walk needs to know about its target node, so a step reads only one place in
// memory. An arc is three integers:
//
//   +0   a bit for each letter that can follow the target node
//   +1   where the target node's arcs start; it has one for each of those letters, in order
//   +2   bit 0: a word ends at the target node
//        bits 1 to 31: how much the arc adds to the word id, which is the number of words at
//        or below the source node that sort before the words through this arc
//
// The first arc leads to the root.
import { countBits, FORWARD_ROOT_SLOT } from './nodes';

export const ARC_SIZE = 3;

/**
 * Two threads may safely fill the same array at once, because both write only the same final
 * values.
 */
export function fillForwardArcs(arcs: Int32Array, graph: Uint32Array): void {
  // For each node that is laid out, `known[node]` is where its arcs start, and `known[node + 1]` is
  // the number of words at or below it.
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
