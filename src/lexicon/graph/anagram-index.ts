// The words of about a rack's length, found by their letters in any order. It is made from the graph
// as that loads, and is never stored. After its slot count come the slots, three integers each:
// the sum of the letters' keys, the first six letters, and the other letters with the length.
import { MAX_LETTERS } from '../../rules/tile';
import { FORWARD_ROOT_SLOT } from './nodes';

export const SHORTEST_INDEXED = 7;
export const LONGEST_INDEXED = 11;
const SLOT_SIZE = 3;
export const LENGTH_SHIFT = 25;

/** Any numbers will do whose sums seldom meet. */
export const LETTER_KEYS = Int32Array.from({ length: MAX_LETTERS }, (_, letter) =>
  Math.floor(Math.abs(Math.sin(letter + 1)) * 2 ** 32),
);

/** Half of the slots stay empty, so that looking for what is not there ends soon. */
export const indexLength = (wordCount: number): number => 1 + SLOT_SIZE * (2 * wordCount + 1);

export const firstSlot = (index: Int32Array, key: number): number =>
  1 + SLOT_SIZE * ((key & 0x7fffffff) % index[0]);

export const nextSlot = (index: Int32Array, slot: number): number =>
  slot + SLOT_SIZE > index[0] * SLOT_SIZE ? 1 : slot + SLOT_SIZE;

/** Two threads may fill one index at once, since each word can go to only one slot. */
export function fillAnagramIndex(index: Int32Array, graph: Uint32Array): void {
  let count = 0;
  forEachWord(graph, () => count++);
  index[0] = (indexLength(count) - 1) / SLOT_SIZE;
  forEachWord(graph, (key, head, tail) => {
    let slot = firstSlot(index, key);
    while (index[slot + 2] !== 0 && (index[slot + 2] !== tail || index[slot + 1] !== head))
      slot = nextSlot(index, slot);
    index[slot] = key;
    index[slot + 1] = head;
    Atomics.store(index, slot + 2, tail);
  });
}

function forEachWord(
  graph: Uint32Array,
  take: (key: number, head: number, tail: number) => void,
): void {
  const visit = (node: number, length: number, key: number, head: number, tail: number): void => {
    if (length >= SHORTEST_INDEXED && (graph[node + 1] & 1) !== 0)
      take(key, head, tail | (length << LENGTH_SHIFT));
    let arc = node + 2;
    for (let rest = length < LONGEST_INDEXED ? graph[node] | 0 : 0; rest !== 0; rest &= rest - 1) {
      const letter = 31 - Math.clz32(rest & -rest);
      const sum = (key + LETTER_KEYS[letter]) | 0;
      if (length < 6) visit(graph[arc++], length + 1, sum, head | (letter << (5 * length)), 0);
      else visit(graph[arc++], length + 1, sum, head, tail | (letter << (5 * (length - 6))));
    }
  };
  visit(graph[FORWARD_ROOT_SLOT], 0, 0, 0, 0);
}
