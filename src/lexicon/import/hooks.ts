// A study list whose words and hooks, the letters that extend them, are parted only by spaces.
import { quoted } from '../../rules/wording';
import type { Cells } from './columns';
import { caseOf, hasNoLetter, shareOf } from './shapes';

/** Fewer lines of two cells may be phrases that only look like hooks, as `hot dog` does. */
const ENOUGH_ROWS = 4;

const isInOrder = (cell: string): boolean =>
  /^\p{L}+$/u.test(cell) && [...cell].every((letter, at, all) => at === 0 || all[at - 1] < letter);

const standsOut = (cell: string, row: Cells): boolean =>
  caseOf(cell) === 'upper' && row.some((other) => caseOf(other) === 'lower');

/** Hooks are written in alphabetical order, and never in capitals beside lower case. */
const wordsIn = (row: Cells): Cells =>
  row.filter((cell) => !isInOrder(cell) || standsOut(cell, row));

const isHooked = (row: Cells): boolean => row.length <= 3 && wordsIn(row).length <= 1;
const placeOfWord = (row: Cells): number => row.indexOf(wordsIn(row)[0]);

/** Whether each line is a word and then its hooks. Throws if only some start with hooks, which would pass for words. */
export function hasHooksAfterWords(lines: readonly Cells[]): boolean {
  const rows = lines.map((cells) => cells.filter((cell) => !hasNoLetter(cell)));
  const wide = rows.filter(({ length }) => length > 1);
  if (wide.length < rows.length / 10 || shareOf(wide, isHooked) <= 0.9) return false;
  const hooked = rows.filter(isHooked);
  const moved = hooked.find((row) => placeOfWord(row) > 0);
  const isEnough = wide.length >= ENOUGH_ROWS;
  if (!moved) return isEnough;
  if ((isEnough || standsOut(moved[1], moved)) && hooked.some((row) => placeOfWord(row) === 0))
    throw new Error(
      `spaces do not tell its words from their hooks, as in ${quoted(moved.join(' '))}; save it with tabs`,
    );
  return false;
}
