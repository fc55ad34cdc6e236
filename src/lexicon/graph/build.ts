import { MAX_SIDE } from '../../rules/square';
import { MAX_LETTERS } from '../../rules/tile';
import { BOUNDARY, type WordSet } from '../word-set';
import {
  BACKWARD_ROOT_SLOT,
  countBits,
  FORWARD_ROOT_SLOT,
  HEADER_SIZE,
  NOWHERE,
  PREFIX_COUNT_SLOT,
  turnTo,
} from './nodes';
import { NodeStore } from './node-store';

/**
 * Builds the graph in time linear in the letters. The backward half is a trie of the distinct
 * prefixes, reversed, so the GADDAG's strings (one for each letter of each word) are never made.
 */
export function buildGraph(words: WordSet): Uint32Array {
  const text = words.text.subarray(0, words.textLength);
  const starts = new Int32Array(words.size);
  for (let at = 1, count = 0; at < text.length; at++)
    if (text[at - 1] === BOUNDARY) starts[count++] = at;

  const store = new NodeStore();
  // By the position of a prefix's last letter; 0 where an equal prefix stands elsewhere.
  const turns = new Uint32Array(text.length);
  const forward = buildTrie(store, text, starts, 1, {
    ending: () => 1,
    reached: (last, node) => (turns[last] = turnTo(store.nodes, node)),
  });
  const prefixEnds = new Int32Array(turns.reduce((count, turn) => count + (turn === 0 ? 0 : 1), 0));
  for (let at = 0, count = 0; at < turns.length; at++)
    if (turns[at] !== 0) prefixEnds[count++] = at;
  const backward = buildTrie(store, text, prefixEnds, -1, { ending: (origin) => turns[origin] });

  const graph = inSearchOrder(store, [forward, backward]);
  graph[PREFIX_COUNT_SLOT] = prefixEnds.length;
  return graph;
}

/**
 * A search spends its time waiting for memory, so the nodes lie as they are read: the forward half
 * depth first, for word searches, and the backward half breadth first, since plays stay near its root.
 */
function inSearchOrder({ nodes, size }: NodeStore, [forward, backward]: number[]): Uint32Array {
  const graph = new Uint32Array(size);
  const movedTo = new Uint32Array(size);
  let end = HEADER_SIZE;
  const move = (node: number): number => {
    if (node === NOWHERE || movedTo[node] !== NOWHERE) return movedTo[node];
    movedTo[node] = end;
    for (let at = 0; at < 2 + countBits(nodes[node]); at++) graph[end++] = nodes[node + at];
    return movedTo[node];
  };
  const moveDepthFirst = (node: number): void => {
    if (movedTo[node] !== NOWHERE) return;
    move(node);
    for (let arc = 0; arc < countBits(nodes[node]); arc++) moveDepthFirst(nodes[node + 2 + arc]);
  };
  moveDepthFirst(forward);
  graph[FORWARD_ROOT_SLOT] = move(forward);
  graph[BACKWARD_ROOT_SLOT] = move(backward);
  for (let node = HEADER_SIZE; node < end;) {
    const next = node + 2 + countBits(graph[node]);
    graph[node + 1] = (move(graph[node + 1] >>> 1) << 1) | (graph[node + 1] & 1);
    for (let arc = node + 2; arc < next; arc++) graph[arc] = move(graph[arc]);
    node = next;
  }
  return graph.slice(0, end);
}

interface TrieHooks {
  /** The second integer of the node at which the string from `origin` ends. */
  readonly ending: (origin: number) => number;
  /** Told of each node, with the position of a letter that leads to it. */
  readonly reached?: (position: number, node: number) => void;
}

/** A radix sort of the strings that run from each origin to a boundary, which makes their trie as it returns. */
function buildTrie(
  store: NodeStore,
  text: Uint8Array,
  origins: Int32Array,
  stride: number,
  hooks: TrieHooks,
): number {
  const sorted = new Int32Array(origins.length);
  const symbols = new Uint8Array(origins.length);
  const ends = new Int32Array(BOUNDARY + 1);
  const levels = Array.from({ length: MAX_SIDE + 1 }, () => new Uint32Array(2 + MAX_LETTERS));

  const sortBySymbol = (from: number, to: number): void => {
    ends.fill(0);
    for (let at = from; at < to; at++) ends[symbols[at]]++;
    for (let symbol = 0, sum = from; symbol <= BOUNDARY; symbol++)
      ends[symbol] = sum += ends[symbol];
    for (let at = to - 1; at >= from; at--) sorted[--ends[symbols[at]]] = origins[at];
    for (let at = from, symbol = 0; at < to; at++) {
      while (symbol < BOUNDARY && ends[symbol + 1] <= at) symbol++;
      origins[at] = sorted[at];
      symbols[at] = symbol;
    }
  };

  const build = (from: number, to: number, depth: number): number => {
    const offset = depth * stride;
    const node = levels[depth];
    // Reading the text is a wait for memory, so each symbol is read once and kept beside its origin.
    let isSorted = true;
    for (let at = from; at < to; at++) {
      symbols[at] = text[origins[at] + offset];
      isSorted &&= at === from || symbols[at - 1] <= symbols[at];
    }
    if (!isSorted) sortBySymbol(from, to);
    node[0] = node[1] = 0;
    for (let first = from, last = from, length = 2; first < to; first = last) {
      const symbol = symbols[first];
      while (last < to && symbols[last] === symbol) last++;
      if (symbol === BOUNDARY) {
        node[1] = hooks.ending(origins[first]);
      } else {
        const child = build(first, last, depth + 1);
        hooks.reached?.(origins[first] + offset, child);
        node[0] |= 1 << symbol;
        node[length++] = child;
      }
    }
    return store.add(node);
  };
  return build(0, origins.length, 0);
}
