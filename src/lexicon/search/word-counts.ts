// Counts the words of a search by their length, or by the letter in one place.
import { MAX_LETTERS } from '../../rules/tile';
import type { WordTable } from '../graph/word-table';

export interface Counting {
  readonly by: 'length' | 'nextLetter' | 'previousLetter';
  /** How many letters at the start or the end are passed over. */
  readonly skip: number;
}

/** Has a place for every length and every letter. */
export const makeTotals = (): Int32Array => new Int32Array(MAX_LETTERS);

function byLength({ starts }: WordTable, ids: Int32Array, totals: Int32Array): void {
  for (let at = 0; at < ids.length; at++) totals[starts[ids[at] + 1] - starts[ids[at]]]++;
}

function nextLetter(
  { starts, letters }: WordTable,
  ids: Int32Array,
  totals: Int32Array,
  skip: number,
): void {
  for (let at = 0; at < ids.length; at++) {
    const place = starts[ids[at]] + skip;
    if (place < starts[ids[at] + 1]) totals[letters[place]]++;
  }
}

function previousLetter(
  { starts, letters }: WordTable,
  ids: Int32Array,
  totals: Int32Array,
  skip: number,
): void {
  for (let at = 0; at < ids.length; at++) {
    const place = starts[ids[at] + 1] - skip - 1;
    if (place >= starts[ids[at]]) totals[letters[place]]++;
  }
}

const COUNTERS = { length: byLength, nextLetter, previousLetter };

export const addToTotals = (
  table: WordTable,
  ids: Int32Array,
  { by, skip }: Counting,
  totals: Int32Array,
): void => COUNTERS[by](table, ids, totals, skip);
