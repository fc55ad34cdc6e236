// Finds words by their letters in any order. Each letter has a fixed random number, and the anagram key
// of some letters is the sum of their numbers. So the key of a word is the key of the tiles from the rack
// plus the key of the tiles on the board. For example, IQZ and U have the same key as QUIZ.
//
// The index has three hash tables, since most lookups find nothing and a small table answers sooner:
//
//   filters   do these letters make any word?           IQUZ: perhaps
//   endings   which one more letter would make a word?  IQZ: a U
//   slots     which words do these letters make?        IQUZ: QUIZ
//
// The index is made from the word graph when a search first needs it, and is never stored.
import { MAX_SIDE } from '../../rules/square';
import { MAX_LETTERS } from '../../rules/tile';
import { FORWARD_ROOT_SLOT } from './nodes';

export interface AnagramIndex {
  /** The slots and the endings have every word of up to this length. */
  readonly longest: number;
  /**
   * Each word length has its own range ("stretch") of slots and endings, so that the short words,
   * which are looked up most, lie close together in memory. This array has two integers for each
   * length: the stretch's first slot, and how far to shift a key right to get an offset in the
   * stretch.
   */
  readonly stretches: Int32Array;
  /** Three integers for each word: its key, its first six letters, and its other letters with its length. */
  readonly slots: Int32Array;
  /** Two integers for each slot, which `completingLetters` reads. */
  readonly endings: Int32Array;
  /** By length, up to the side of the largest board: a Bloom filter of the words' keys, which `mayBeWord` reads. */
  readonly filters: readonly Int32Array[];
}

export const SLOT_SIZE = 3;
export const LENGTH_SHIFT = 25;
/** A slot has room for no more letters. */
const LONGEST_WORD = 11;
const ENDING_SIZE = 2;
/**
 * With this many slots and the largest filters, the index takes 64 MB. If a word list needs more
 * slots, its longest words are left out.
 */
const MOST_SLOTS = 2_750_000;
const MOST_FILTER_BITS = 21;
const LENGTHS = MAX_SIDE + 1;
/**
 * The largest share of the slots that may be filled. A lookup ends at the first empty slot, so
 * empty slots keep lookups short.
 */
const MOST_FILLED = 0.65;
const WORDS_IN_FILTER_ENTRY = 2.5;
/**
 * There is an entry for each length from 0 to `LONGEST_WORD`, and one more for where the last
 * stretch ends.
 */
const STRETCHES_SIZE = 2 * (LONGEST_WORD + 2);
/**
 * The header holds `longest`, the stretches, and the size of each filter. `longest` is written
 * last, so 0 there means that the index is not ready.
 */
const HEADER_SIZE = 1 + STRETCHES_SIZE + LENGTHS;

/** Any numbers will do, as long as different sets of letters seldom have the same sum. */
export const LETTER_KEYS = Int32Array.from({ length: MAX_LETTERS }, (_, letter) =>
  Math.floor(Math.abs(Math.sin(letter + 1)) * 2 ** 40),
);

const bitsFor = (count: number): number => Math.max(1, Math.ceil(Math.log2(count)));
/**
 * How many words share one integer of a filter. A huge word list packs more words into each
 * integer, to limit the filters' size. The factor 2 allows for rounding a size up to a power of
 * two.
 */
const wordsInFilterEntry = (wordCount: number): number =>
  Math.max(WORDS_IN_FILTER_ENTRY, (2 * wordCount) / 2 ** MOST_FILTER_BITS);

/** The most integers that the index of `wordCount` words can take. */
export function indexLength(wordCount: number): number {
  const slots = Math.min(MOST_SLOTS, Math.ceil((2 * wordCount) / MOST_FILLED) + STRETCHES_SIZE);
  const filters = Math.ceil((2 * wordCount) / wordsInFilterEntry(wordCount)) + 2 * LENGTHS;
  return HEADER_SIZE + filters + (SLOT_SIZE + ENDING_SIZE) * slots;
}

/** Where to start looking for a word. */
export const slotOf = (stretches: Int32Array, key: number, length: number): number =>
  (stretches[2 * length] + (key >>> stretches[2 * length + 1])) | 0;

const rotateLeft = (mask: number, by: number): number => (mask << by) | (mask >>> ((0 - by) | 0));

/**
 * Returns a bit for each letter that makes a word when added to the letters of `key`. A few other
 * bits may be set too. `slot` is `slotOf` that key and the length of the whole word.
 *
 * Several keys share a slot. To keep their letters apart, each key stores its letters in both of
 * the slot's integers, rotated by two amounts that depend on the key. Undoing the rotations lines
 * up this key's letters in the two integers, while the letters of other keys seldom line up.
 */
export const completingLetters = (endings: Int32Array, slot: number, key: number): number =>
  rotateLeft(endings[slot * ENDING_SIZE], ~key) &
  rotateLeft(endings[slot * ENDING_SIZE + 1], ~key >> 5);

const filterEntry = (filter: Int32Array, key: number): number =>
  (Math.imul(key, 0x9e3779b1) >> (32 - MOST_FILTER_BITS)) & (filter.length - 1);
const filterBits = (key: number): number =>
  (1 << key) | (1 << (key >> 5)) | (1 << (key >> 10)) | (1 << (key >> 15));

/**
 * Returns 0 if the letters of this key surely make no word, and otherwise 1. `filter` must be the
 * filter for words of that many letters.
 */
export const mayBeWord = (filter: Int32Array, key: number): number =>
  Math.clz32(filterBits(key) & ~filter[filterEntry(filter, key)]) >> 5;

/** Undefined until the memory has been filled. */
export function readAnagramIndex(memory: Int32Array): AnagramIndex | undefined {
  const longest = Atomics.load(memory, 0);
  return longest === 0 ? undefined : layOut(memory, longest);
}

function layOut(memory: Int32Array, longest: number): AnagramIndex {
  let end = 1;
  const take = (length: number): Int32Array => memory.subarray(end, (end += length));
  const stretches = take(STRETCHES_SIZE);
  const slotCount = stretches[2 * (longest + 1)];
  return {
    longest,
    stretches,
    filters: Array.from(take(LENGTHS), (size) => take(size)),
    slots: take(SLOT_SIZE * slotCount),
    endings: take(ENDING_SIZE * slotCount),
  };
}

/**
 * Two threads may safely fill one index at once, because both write the same values to the same
 * places. The filters and the endings are built up with `|=`, which could lose a bit that the other
 * thread had just set. So each thread builds those two tables in private memory, and then copies
 * them in.
 */
export function fillAnagramIndex(
  memory: Int32Array,
  wordCount: number,
  graph: Uint32Array,
): AnagramIndex {
  const counts = Array<number>(LENGTHS).fill(0);
  // A filter's size depends on its count, so the keys wait here until all the words have been counted.
  const [keys, lengths] = [new Int32Array(wordCount), new Uint8Array(wordCount)];
  let words = 0;
  forEachWord(graph, MAX_SIDE, (key, length) => {
    keys[words] = key;
    lengths[words++] = length;
    counts[length]++;
  });
  const filters = counts.map(
    (count) => new Int32Array(1 << bitsFor(count / wordsInFilterEntry(wordCount))),
  );
  for (let word = 0; word < words; word++) {
    const filter = filters[lengths[word]];
    filter[filterEntry(filter, keys[word])] |= filterBits(keys[word]);
  }
  memory.set(
    filters.map(({ length }) => length),
    1 + STRETCHES_SIZE,
  );
  let longest = -1;
  for (let start = 0; longest < LONGEST_WORD; longest++) {
    const bits = bitsFor(counts[longest + 1] / MOST_FILLED);
    if (start + (1 << bits) > MOST_SLOTS) break;
    memory.set([32 - bits, (start += 1 << bits)], 2 * (longest + 2));
  }
  const index = layOut(memory, longest);
  const endings = new Int32Array(index.endings.length);
  forEachWord(graph, longest, (key, length, letters) =>
    addWord(index, endings, key, length, letters),
  );
  filters.forEach((filter, length) => index.filters[length].set(filter));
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
