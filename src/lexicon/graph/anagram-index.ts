// Words found by their letters in any order. The key of some letters is the sum of a number for
// each. The index is made from the graph when a search first needs it, and is never stored.
import { MAX_SIDE } from '../../rules/square';
import { MAX_LETTERS } from '../../rules/tile';
import { FORWARD_ROOT_SLOT } from './nodes';

export interface AnagramIndex {
  /** It has every word of up to this length. */
  readonly longest: number;
  /**
   * Each length has its own stretch of slots and endings, so that the short words, which are looked
   * up most, lie close together. By length: its first slot, then how far to shift a key to count from there.
   */
  readonly stretches: Int32Array;
  /** Three integers for each word: its key, its first six letters, and the rest with its length. */
  readonly slots: Int32Array;
  /** Two integers for each slot, which `completingLetters` reads. */
  readonly endings: Int32Array;
  /** A Bloom filter of the keys of all words, of any length, which `mayBeWord` reads. */
  readonly filter: Int32Array;
}

export const SLOT_SIZE = 3;
export const LENGTH_SHIFT = 25;
/** A slot has room for no more letters. */
const LONGEST_WORD = 11;
const ENDING_SIZE = 2;
/** With the largest filter, the index then takes 64 MB. A list with more words than fit loses its longest. */
const MOST_SLOTS = 2_750_000;
const MOST_FILTER_BITS = 21;
/** The rest of the slots stay empty, so that looking for what is not there ends soon. */
const MOST_FILLED = 0.65;
const WORDS_IN_FILTER_ENTRY = 2.5;
/** The memory starts with `longest`, which is 0 until the rest is filled. Then come the stretches, and the end of the last. */
const STRETCHES_SIZE = 2 * (LONGEST_WORD + 2);

/** Any numbers will do whose sums seldom meet. */
export const LETTER_KEYS = Int32Array.from({ length: MAX_LETTERS }, (_, letter) =>
  Math.floor(Math.abs(Math.sin(letter + 1)) * 2 ** 40),
);

const bitsFor = (count: number): number => Math.max(1, Math.ceil(Math.log2(count)));
const filterLength = (words: number): number =>
  1 << Math.min(MOST_FILTER_BITS, bitsFor(words / WORDS_IN_FILTER_ENTRY));

/** The most integers that the index of so many words can take. */
export function indexLength(wordCount: number): number {
  const slots = Math.min(MOST_SLOTS, Math.ceil((2 * wordCount) / MOST_FILLED) + STRETCHES_SIZE);
  return 1 + STRETCHES_SIZE + filterLength(wordCount) + (SLOT_SIZE + ENDING_SIZE) * slots;
}

/** Where to start looking for a word. */
export const slotOf = (stretches: Int32Array, key: number, length: number): number =>
  (stretches[2 * length] + (key >>> stretches[2 * length + 1])) | 0;

const rotateLeft = (mask: number, by: number): number => (mask << by) | (mask >>> ((0 - by) | 0));

/**
 * A bit for each letter that makes a word with the letters of this key, and seldom a false one.
 * `slot` is by that key and the word's length. Keys share slots, so each writes its letters twice,
 * rotated in two ways, and reads what both integers have.
 */
export const completingLetters = (endings: Int32Array, slot: number, key: number): number =>
  rotateLeft(endings[slot * ENDING_SIZE], ~key) &
  rotateLeft(endings[slot * ENDING_SIZE + 1], ~key >> 5);

const filterEntry = (filter: Int32Array, key: number): number =>
  (Math.imul(key, 0x9e3779b1) >> (32 - MOST_FILTER_BITS)) & (filter.length - 1);
const filterBits = (key: number): number =>
  (1 << key) | (1 << (key >> 5)) | (1 << (key >> 10)) | (1 << (key >> 15));

/** 0 if the letters of this key surely make no word, and otherwise 1. */
export const mayBeWord = (filter: Int32Array, key: number): number =>
  Math.clz32(filterBits(key) & ~filter[filterEntry(filter, key)]) >> 5;

/** Undefined until the memory has been filled. */
export function readAnagramIndex(memory: Int32Array, wordCount: number): AnagramIndex | undefined {
  const longest = Atomics.load(memory, 0);
  return longest === 0 ? undefined : layOut(memory, wordCount, longest);
}

function layOut(memory: Int32Array, wordCount: number, longest: number): AnagramIndex {
  let end = 1;
  const take = (length: number): Int32Array => memory.subarray(end, (end += length));
  const stretches = take(STRETCHES_SIZE);
  const slotCount = stretches[2 * (longest + 1)];
  return {
    longest,
    stretches,
    filter: take(filterLength(wordCount)),
    slots: take(SLOT_SIZE * slotCount),
    endings: take(ENDING_SIZE * slotCount),
  };
}

/**
 * Two threads may fill one index at once, since they write the same integers. Bits are added in
 * private memory, where the other cannot write an older entry over them.
 */
export function fillAnagramIndex(
  memory: Int32Array,
  wordCount: number,
  graph: Uint32Array,
): AnagramIndex {
  const counts = Array<number>(MAX_SIDE + 1).fill(0);
  const filter = new Int32Array(filterLength(wordCount));
  forEachWord(graph, MAX_SIDE, (key, length) => {
    filter[filterEntry(filter, key)] |= filterBits(key);
    counts[length]++;
  });
  let longest = -1;
  for (let start = 0; longest < LONGEST_WORD; longest++) {
    const bits = bitsFor(counts[longest + 1] / MOST_FILLED);
    if (start + (1 << bits) > MOST_SLOTS) break;
    memory.set([32 - bits, (start += 1 << bits)], 2 * (longest + 2));
  }
  const index = layOut(memory, wordCount, longest);
  const endings = new Int32Array(index.endings.length);
  forEachWord(graph, longest, (key, length, letters) =>
    addWord(index, endings, key, length, letters),
  );
  index.filter.set(filter);
  index.endings.set(endings);
  Atomics.store(memory, 0, longest);
  return index;
}

function addWord(
  { stretches, slots }: AnagramIndex,
  endings: Int32Array,
  key: number,
  length: number,
  letters: Uint8Array,
): void {
  let head = 0;
  let tail = length << LENGTH_SHIFT;
  for (let at = 0; at < length; at++) {
    const letter = letters[at];
    if (at < 6) head |= letter << (5 * at);
    else tail |= letter << (5 * (at - 6));
    const rest = (key - LETTER_KEYS[letter]) | 0;
    const ending = slotOf(stretches, rest, length) * ENDING_SIZE;
    endings[ending] |= 1 << (letter - ~rest);
    endings[ending + 1] |= 1 << (letter - (~rest >> 5));
  }
  let slot = slotOf(stretches, key, length) * SLOT_SIZE;
  while (slots[slot + 2] !== 0 && (slots[slot + 2] !== tail || slots[slot + 1] !== head))
    slot = slot + SLOT_SIZE === slots.length ? 0 : slot + SLOT_SIZE;
  slots[slot] = key;
  slots[slot + 1] = head;
  Atomics.store(slots, slot + 2, tail);
}

function forEachWord(
  graph: Uint32Array,
  longest: number,
  take: (key: number, length: number, letters: Uint8Array) => void,
): void {
  const letters = new Uint8Array(MAX_SIDE);
  const visit = (node: number, length: number, key: number): void => {
    if ((graph[node + 1] & 1) !== 0) take(key, length, letters);
    let arc = node + 2;
    for (let rest = length < longest ? graph[node] | 0 : 0; rest !== 0; rest &= rest - 1) {
      letters[length] = 31 - Math.clz32(rest & -rest);
      visit(graph[arc++], length + 1, (key + LETTER_KEYS[letters[length]]) | 0);
    }
  };
  visit(graph[FORWARD_ROOT_SLOT], 0, 0);
}
