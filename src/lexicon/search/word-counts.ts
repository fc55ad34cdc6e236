// Counts the words of a search by their length, or by the letter in one place.
import { MAX_LETTERS } from '../../rules/tile';
import { countLeading, type WordTable } from '../graph/word-table';

export interface Counting {
  readonly by: 'length' | 'nextLetter' | 'previousLetter';
  /** How many letters to skip at the start or the end: the length of `startsWith` or `endsWith`. */
  readonly skip: number;
}

export interface WordTotal {
  value: string;
  total: number;
}

const NO_LETTER = MAX_LETTERS;

/**
 * Returns a total for each length or letter that has a word, in order. Each table's ids must be in
 * ascending order.
 */
export function countWords(
  parts: readonly (readonly [table: WordTable, ids: Int32Array])[],
  { by, skip }: Counting,
  labels: readonly string[],
): WordTotal[] {
  const totals = new Int32Array(NO_LETTER + 1);
  for (const [table, ids] of parts)
    if (by === 'nextLetter') countByNextLetter(table, ids, skip, totals);
    else countByEnd(table, ids, by === 'length' ? 0 : skip + 1, totals);
  return Array.from(totals.subarray(0, NO_LETTER), (total, at) => ({
    value: by === 'length' ? String(at) : labels[at],
    total,
  })).filter(({ total }) => total > 0);
}

/**
 * The words are in alphabetical order and share a prefix. Words with the same next letter are
 * therefore adjacent, and a binary search can count them.
 */
function countByNextLetter(
  { starts, letters }: WordTable,
  ids: Int32Array,
  skip: number,
  totals: Int32Array,
): void {
  const letterOf = (id: number): number =>
    starts[id] + skip < starts[id + 1] ? letters[starts[id] + skip] : -1;
  const countUpTo = (letter: number): number =>
    countLeading(ids.length, (at) => letterOf(ids[at]) <= letter);
  for (const letter of totals.keys()) totals[letter] += countUpTo(letter) - countUpTo(letter - 1);
}

/** The letter that is `back` places from the word's end or, if `back` is 0, the word's length. */
function valueAtEnd(starts: Int32Array, letters: Uint8Array, id: number, back: number): number {
  const end = starts[id + 1];
  const length = (end - starts[id]) | 0;
  return back === 0 ? length : back > length ? NO_LETTER : letters[end - back];
}

/** Four words are read at once, for the reason that `byBits` gives. */
function countByEnd(
  { starts, letters }: WordTable,
  ids: Int32Array,
  back: number,
  totals: Int32Array,
): void {
  let at = 0;
  for (const end = ids.length - 3; at < end; at += 4) {
    const a = valueAtEnd(starts, letters, ids[at], back);
    const b = valueAtEnd(starts, letters, ids[at + 1], back);
    const c = valueAtEnd(starts, letters, ids[at + 2], back);
    const d = valueAtEnd(starts, letters, ids[at + 3], back);
    totals[a]++;
    totals[b]++;
    totals[c]++;
    totals[d]++;
  }
  for (; at < ids.length; at++) totals[valueAtEnd(starts, letters, ids[at], back)]++;
}
