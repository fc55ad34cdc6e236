// Rewrites other programs' diagrams in the characters and labels that `readDiagram` knows.
import { stripVTControlCharacters } from 'node:util';
import { columnName } from '../rules/square';

const FULL_WIDTH_OFFSET = 0xfee0;

/** MAGPIE prints full-width letters in a heavy frame. Each is still one square. */
export const toPlainCharacters = (text: string): string =>
  stripVTControlCharacters(text)
    .replace(/[\uff01-\uff5e]/g, (sign) =>
      String.fromCharCode(sign.charCodeAt(0) - FULL_WIDTH_OFFSET),
    )
    .replace(/[│║┃]/g, '|')
    .replace(/[┏┓┗┛]/g, '+')
    .replaceAll('━', '-');

/**
 * French and Spanish boards letter the rows and number the columns. This swaps the labels, and keeps
 * everything in its place. Undefined unless `rowCount` rows are lettered.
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
