// The word graph is a minimised GADDAG: a trie in which a word can be read outwards from any of its
// letters. The graph is one Uint32Array, and a node is identified by the offset of its first
// integer:
//
//   +0   a bit for each letter that can come next
//   +1   bit 0: the letters so far are a word
//        bits 1 to 31: the "turn", which is the node at which to change direction
//   +2…  a child node for each letter bit, in order
//
// From the backward root, letters are read from right to left. If the letters read so far are the
// start of a word, the node's turn leads to the forward node that reads the rest of the word from
// left to right. The forward root reads whole words through those same forward nodes. Letters are
// stored as bit masks so that two ANDs give the letters that a node, a rack and a square all allow.
import type { Letter } from '../../rules/tile';

/** The node at offset 0, which has no children and ends no word. It stands for a missing node. */
export const NOWHERE = 0;
export const FORWARD_ROOT_SLOT = 2;
export const BACKWARD_ROOT_SLOT = 3;
/** The place in the header that holds the number of distinct prefixes of the words. */
export const PREFIX_COUNT_SLOT = 4;
export const HEADER_SIZE = 5;

export function countBits(mask: number): number {
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function follow(graph: Uint32Array, node: number, letter: Letter): number {
  const mask = graph[node] | 0;
  const bit = 1 << letter;
  return (mask & bit) === 0 ? NOWHERE : graph[node + 2 + countBits(mask & ((bit - 1) | 0))] | 0;
}

export function spellsWord(graph: Uint32Array, letters: readonly Letter[]): boolean {
  let node = graph[FORWARD_ROOT_SLOT];
  for (const letter of letters) node = follow(graph, node, letter);
  return (graph[node + 1] & 1) === 1;
}

export const maskOf = (letters: readonly Letter[]): number =>
  letters.reduce((mask, letter) => mask | (1 << letter), 0);

/**
 * The second integer of a backward node, for the prefix that leads from the forward root to
 * `forward`. It holds the link to `forward`, and whether the prefix is itself a word.
 */
export function turnTo(graph: Uint32Array, forward: number): number {
  return ((graph[forward] === 0 ? NOWHERE : forward) << 1) | (graph[forward + 1] & 1);
}

/** Returns the array if it has room for `length` items, and otherwise a larger copy. */
export function withRoom<T extends Uint8Array | Uint16Array | Uint32Array | Int32Array>(
  array: T,
  length: number,
): T {
  if (length <= array.length) return array;
  const grown = new (array.constructor as new (length: number) => T)(
    Math.max(length, array.length * 2),
  );
  grown.set(array);
  return grown;
}
