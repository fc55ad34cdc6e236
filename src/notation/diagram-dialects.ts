// Rewrites other programs' diagrams in the characters and labels that `readDiagram` knows.
import { stripVTControlCharacters } from 'node:util';
import { columnName } from '../rules/square';

const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Removes terminal colours, and turns the full-width letters and heavy frame that the program
 * MAGPIE prints into ASCII. Each letter stays one character, so the columns still line up.
 */
export const toPlainCharacters = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\uff01-\uff5e]/g, (sign) =>
      String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET),
    )
    .replace(/[│║┃]/g, '|')
    .replace(/[┏┓┗┛]/g, '+')
    .replaceAll('━', '-');

/**
 * French and Spanish diagrams label the rows with letters and the columns with numbers. This swaps
 * the two kinds of label, without moving any square. The result is undefined unless exactly
 * `rowCount` rows are labelled with letters.
 */
export function numberLetteredRows(
  lines: readonly string[],
  rowCount: number,
): string[] | undefined {
  const labelOf = (line: string): string | undefined =>
    /^[\s|]*([A-Za-z])(?:[\s|:)]|$)/.exec(line)?.[1].toUpperCase();
  const rows = lines.filter((line) => labelOf(line) !== undefined);
  if (rows.length !== rowCount || rows.some((line, at) => labelOf(line) !== columnName(at)))
    return undefined;
  const hasRightLabels = rows.every((line, at) =>
    line
      .trimEnd()
      .toUpperCase()
      .endsWith(` ${columnName(at)}`),
  );
  // A number may be wider than the letter that it replaces, so every line moves one place to the right.
  return lines.flatMap((line) => {
    if (/^[\s|]*0?1[\s|]+0?2[\s|]+0?3\b/.test(line))
      return ` ${line.replace(/\d+/g, (number) => columnName(Number(number) - 1).padStart(number.length))}`;
    if (!rows.includes(line)) return [];
    const row = ` ${hasRightLabels ? line.trimEnd().slice(0, -1) : line}`;
    return row.replace(
      /.[A-Za-z]/,
      (label) => (label[0] === '|' ? '|' : '') + `${rows.indexOf(line) + 1}`.padStart(2),
    );
  });
}
