// Lists the words that some letters and blanks make. Many spans ask for the same ones, so a search
// keeps its lists.
import * as anagrams from '../../lexicon/graph/anagram-index';
import { withRoom } from '../../lexicon/graph/nodes';

// Local constants let V8 inline these.
const { completingLetters, slotOf, LENGTH_SHIFT, LETTER_KEYS, SLOT_SIZE } = anagrams;

/** A list is where it ends, then two integers of letters for each word. It is replaced when it grows. */
export const found = { words: new Int32Array(1 << 12) };
let size = 0;

/** Each entry is a key, the search and the kind of lookup that it was for, and where its list is. */
const KNOWN_BITS = 10;
const known = new Int32Array(3 << KNOWN_BITS);
const MOST_SEARCHES = 1 << 22;
let searches = 0;

let slots: Int32Array = new Int32Array(0);
let endings: Int32Array = new Int32Array(0);
let stretches: Int32Array = new Int32Array(0);
let letterCount = 0;

export function startLookUps(index: anagrams.AnagramIndex, alphabetSize: number): void {
  ({ slots, endings, stretches } = index);
  letterCount = alphabetSize;
  size = 0;
  if (++searches < MOST_SEARCHES) return;
  known.fill(0);
  searches = 1;
}

/** Returns where the list starts in `found.words`. `key` is that of the real letters. */
export function findWords(key: number, blanks: number, length: number): number {
  const entry = 3 * (((key >>> (32 - KNOWN_BITS)) + blanks) & ((1 << KNOWN_BITS) - 1));
  const tag = (searches << 8) | (blanks << 5) | length;
  if (known[entry] === key && known[entry + 1] === tag) return known[entry + 2];
  const start = size++;
  if (blanks === 0) addWords(key, length);
  else addWithBlanks(key, blanks, 0, length);
  if (size > found.words.length) found.words = withRoom(found.words, size);
  found.words[start] = size;
  known[entry] = key;
  known[entry + 1] = tag;
  return (known[entry + 2] = start);
}

/** The blanks stand for letters from `lowest` on, in order, so that each word is added once. */
function addWithBlanks(key: number, blanks: number, lowest: number, length: number): void {
  if (blanks > 1) {
    for (let letter = lowest; letter < letterCount; letter++)
      addWithBlanks((key + LETTER_KEYS[letter]) | 0, blanks - 1, letter, length);
    return;
  }
  const letters = completingLetters(endings, slotOf(stretches, key, length), key);
  for (let rest = letters & (-1 << lowest); rest !== 0; rest &= rest - 1)
    addWords((key + LETTER_KEYS[31 - Math.clz32(rest & -rest)]) | 0, length);
}

function addWords(key: number, length: number): void {
  for (let slot = slotOf(stretches, key, length) * SLOT_SIZE; slots[slot + 2] !== 0;) {
    if (slots[slot] === key && slots[slot + 2] >> LENGTH_SHIFT === length) {
      if (size + 2 > found.words.length) found.words = withRoom(found.words, size + 2);
      found.words[size++] = slots[slot + 1];
      found.words[size++] = slots[slot + 2];
    }
    slot = slot + SLOT_SIZE === slots.length ? 0 : slot + SLOT_SIZE;
  }
}
