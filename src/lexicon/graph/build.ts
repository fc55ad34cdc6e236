import { BOUNDARY, type WordSet } from '../word-set';
import {
  BACKWARD_ROOT_SLOT,
  countBits,
  FORWARD_ROOT_SLOT,
  HEADER_SIZE,
  NOWHERE,
  PREFIX_COUNT_SLOT,
} from './nodes';
import { NodeStore } from './node-store';
import { SparseArray } from './sparse-array';
import { TrieBuilder } from './trie-builder';

/**
 * Builds the word graph, in time proportional to the total number of letters. A GADDAG is usually
 * built from one string for each letter of each word. Here the backward half is built as a trie of
 * the distinct prefixes, reversed, so those strings are never made.
 */
export function buildGraph(words: WordSet): Uint32Array {
  const text = words.text.subarray(0, words.textLength);
  const starts = new Int32Array(words.size);
  for (let at = 1, count = 0; at < text.length; at++)
    if (text[at - 1] === BOUNDARY) starts[count++] = at;

  const store = new NodeStore();
  // For each distinct prefix, the link from the backward half to the forward half (see `turnTo`).
  // The key is the position in `text` of the prefix's last letter, in one of the words that start
  // with it.
  const turns = new SparseArray(text.length);
  const forward = new TrieBuilder(store, text, starts, 1, turns).build();
  const prefixEnds = turns.close();
  const backward = new TrieBuilder(store, text, prefixEnds, -1, turns).build();

  const graph = inSearchOrder(store, [forward, backward]);
  graph[PREFIX_COUNT_SLOT] = prefixEnds.length;
  return graph;
}

/**
 * Reorders the nodes to suit the processor's cache, since a search spends most of its time waiting
 * for memory. The forward half is stored depth first, as word searches read it. The backward half
 * is stored breadth first, because searches for plays stay near its root.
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
