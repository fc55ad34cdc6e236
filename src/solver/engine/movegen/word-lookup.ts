// Lists the words that some letters and blanks make, from the anagram index. For example, the letters
// EIQU and one blank give EQUID, EQUIP, PIQUE, QUIET, QUIRE, QUITE and so on.
//
// Each read of the index is likely to miss the processor's cache, and many spans ask for the same
// letters, so the lists are cached. The lists do not depend on the board, so later searches can use
// them too. That helps in a simulation, where the opponent answers every move with the same rack.
import * as anagrams from '../../../lexicon/graph/anagram-index';
import type { AnagramIndex } from '../../../lexicon/graph/anagram-index';
import { withRoom } from '../../../lexicon/graph/nodes';
import type { SpanSearch } from './search';

// Local constants let V8 inline these.
const { completingLetters, mayBeWord, slotOf, LENGTH_SHIFT, LETTER_KEYS, SLOT_SIZE } = anagrams;

const CACHE_BITS = 10;
/**
 * A cache entry has three integers: the anagram key, the number of blanks packed with the word
 * length, and the index at which the list starts.
 */
const CACHE_ENTRY_SIZE = 3;
/** The cache is emptied once its lists take more than this many integers. */
const KEPT_SIZE = 1 << 12;

export interface WordLookup {
  /**
   * All the lists, end to end. A list starts with the index of its end. Then each word has two
   * integers of letters, copied from the anagram index. The array is replaced when it grows.
   */
  readonly found: { lists: Int32Array };
  /** Returns where the list starts. `key` is the anagram key of the letters, without the blanks. */
  readonly findWords: (search: SpanSearch, key: number, blanks: number, length: number) => number;
}

export function createWordLookup(): WordLookup {
  const found = { lists: new Int32Array(2 * KEPT_SIZE) };
  let size = 0;
  const cache = new Int32Array(CACHE_ENTRY_SIZE << CACHE_BITS);
  let cachedIndex: AnagramIndex | undefined;

  function findWords(search: SpanSearch, key: number, blanks: number, length: number): number {
    const { index } = search;
    if (index !== cachedIndex || size > KEPT_SIZE) {
      cache.fill(0);
      cachedIndex = index;
      size = 0;
    }
    const entry =
      CACHE_ENTRY_SIZE * (((key >>> (32 - CACHE_BITS)) + blanks) & ((1 << CACHE_BITS) - 1));
    const shape = (blanks << 5) | length;
    if (cache[entry] === key && cache[entry + 1] === shape) return cache[entry + 2];
    const start = size++;
    if (blanks === 0) addWords(index, key, length);
    else addWithBlanks(search, key, blanks, 0, length);
    found.lists[start] = size;
    cache[entry] = key;
    cache[entry + 1] = shape;
    return (cache[entry + 2] = start);
  }

  /** The blanks stand for letters from `lowest` on, in alphabetical order, so that each word is added once. */
  function addWithBlanks(
    search: SpanSearch,
    key: number,
    blanks: number,
    lowest: number,
    length: number,
  ): void {
    if (blanks > 1) {
      for (let letter = lowest; letter < search.alphabetSize; letter++)
        addWithBlanks(search, (key + LETTER_KEYS[letter]) | 0, blanks - 1, letter, length);
      return;
    }
    const { index } = search;
    const letters = completingLetters(index.endings, slotOf(index.stretches, key, length), key);
    for (let rest = letters & (-1 << lowest); rest !== 0; rest &= rest - 1) {
      const wordKey = (key + LETTER_KEYS[31 - Math.clz32(rest & -rest)]) | 0;
      // `completingLetters` gives some letters that make no word. The Bloom filter rejects most of
      // those letters more cheaply than a search of the slots would.
      if (mayBeWord(index.filters[length], wordKey) !== 0) addWords(index, wordKey, length);
    }
  }

  function addWords({ slots, stretches }: AnagramIndex, key: number, length: number): void {
    for (let slot = slotOf(stretches, key, length) * SLOT_SIZE; slots[slot + 2] !== 0;) {
      if (slots[slot] === key && slots[slot + 2] >> LENGTH_SHIFT === length) {
        if (size + 2 > found.lists.length) found.lists = withRoom(found.lists, size + 2);
        found.lists[size++] = slots[slot + 1];
        found.lists[size++] = slots[slot + 2];
      }
      slot = slot + SLOT_SIZE === slots.length ? 0 : slot + SLOT_SIZE;
    }
  }

  return { found, findWords };
}
