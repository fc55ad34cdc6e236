// Counts the different draws from a full tile set that spell a word. Two tiles with the same letter
// count as different tiles.
import { MAX_LETTERS } from '../../rules/tile';
import type { GraphLetters } from '../graph/letters';
import type { WordTable } from '../graph/word-table';

/** Pascal's triangle, as far as the most tiles of one letter that a set may have. */
const CHOOSE: number[][] = [[1]];
for (let n = 1; n <= 100; n++)
  CHOOSE.push([...CHOOSE[n - 1], 0].map((ways, k) => ways + (CHOOSE[n - 1][k - 1] ?? 0)));

const choose = (n: number, k: number): number => (k > n ? 0 : CHOOSE[n][k]);

const needs = new Uint8Array(MAX_LETTERS);
/**
 * `ways[n]` is the number of ways to draw real tiles for the letters so far, if blanks supply n of
 * them.
 */
const ways = new Float64Array(MAX_LETTERS);

export function countCombinations(
  { starts, masks, letters }: WordTable,
  id: number,
  { counts, blanks }: GraphLetters,
): number {
  for (let at = starts[id]; at < starts[id + 1]; at++) needs[letters[at]]++;
  ways[0] = 1;
  for (let used = 1; used <= blanks; used++) ways[used] = 0;
  for (let rest = masks[id]; rest !== 0; rest &= rest - 1) {
    const letter = 31 - Math.clz32(rest & -rest);
    const need = needs[letter];
    needs[letter] = 0;
    for (let used = blanks; used >= 0; used--) {
      let sum = 0;
      for (let here = 0; here <= used && here <= need; here++)
        sum += ways[used - here] * choose(counts[letter], need - here);
      ways[used] = sum;
    }
  }
  let total = 0;
  for (let used = 0; used <= blanks; used++) total += ways[used] * choose(blanks, used);
  return total;
}
