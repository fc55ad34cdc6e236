import { hasHouseWords } from '../../rules/dictionary';
import { MAX_LETTERS, type Letter } from '../../rules/tile';
import {
  BACKWARD_ROOT_SLOT,
  countBits,
  follow,
  FORWARD_ROOT_SLOT,
  turnTo,
  withRoom,
} from './nodes';

/** A lexicon's graph, and the house rules' changes to it. */
export interface GraphSource {
  readonly graph: Uint32Array;
  /**
   * Identifies the graph. A reference to the graph would do so too, but would keep a replaced graph
   * in memory.
   */
  readonly checksum: string;
  readonly extraWords: readonly (readonly Letter[])[];
  readonly bannedWords: readonly (readonly Letter[])[];
}

const SPARE_ROOM = 1 << 18;

// Each thread keeps one private copy of a graph. Changed paths are appended to the copy, and the
// lexicon's own nodes are never rewritten. So a search with other house words needs no new copy: it
// only overwrites the appended part.
let copy = new Uint32Array(0);
let copied = '';
let originalSize = 0;
let size = 0;

/**
 * The graph with the extra words added and the banned words removed. The result is valid only until
 * the next call, which reuses its memory.
 */
export function amendGraph({ graph, checksum, extraWords, bannedWords }: GraphSource): Uint32Array {
  if (!hasHouseWords({ extraWords, bannedWords })) return graph;
  if (copied !== checksum) {
    if (copy.length < graph.length + SPARE_ROOM) copy = new Uint32Array(graph.length + SPARE_ROOM);
    copy.set(graph);
    copied = checksum;
  }
  size = originalSize = graph.length;
  let forward = graph[FORWARD_ROOT_SLOT];
  let backward = graph[BACKWARD_ROOT_SLOT];
  for (const word of extraWords) forward = copyPath(forward, word, 0, 1, 1);
  for (const word of bannedWords) forward = copyPath(forward, word, 0, 1, 0);
  for (const word of [...extraWords, ...bannedWords]) {
    for (let last = 0, node = forward; last < word.length; last++) {
      node = follow(copy, node, word[last]);
      backward = copyPath(backward, word, last, -1, turnTo(copy, node));
    }
  }
  copy[FORWARD_ROOT_SLOT] = forward;
  copy[BACKWARD_ROOT_SLOT] = backward;
  return copy;
}

/**
 * Copies the path that spells `word` from the index `at` on, starting at `node`, and returns the
 * path's new first node. `stride` is 1 to read the word forwards, or -1 to read it backwards. The
 * path's last node gets `ending` as its second integer, which `nodes.ts` describes.
 */
function copyPath(
  node: number,
  word: readonly Letter[],
  at: number,
  stride: number,
  ending: number,
): number {
  const arrived = at < 0 || at >= word.length;
  const child = arrived
    ? 0
    : copyPath(follow(copy, node, word[at]), word, at + stride, stride, ending);
  const changed = arrived ? 0 : 1 << word[at];
  const old = copy[node];
  // An appended node is not shared with any other path, so it can be changed in place.
  if (node >= originalSize && (old & changed) === changed) {
    if (arrived) copy[node + 1] = ending;
    else copy[node + 2 + countBits(old & (changed - 1))] = child;
    return node;
  }
  copy = withRoom(copy, size + 2 + MAX_LETTERS);
  const fresh = size;
  copy[size++] = old | changed;
  copy[size++] = arrived ? ending : copy[node + 1];
  for (let rest = old | changed; rest !== 0; rest &= rest - 1) {
    const bit = rest & -rest;
    copy[size++] = bit === changed ? child : copy[node + 2 + countBits(old & (bit - 1))];
  }
  return fresh;
}
