// How the lines of a list are parted into cells, and which line has their titles.
import { parse } from 'csv-parse/sync';
import { messageOf } from '../../errors';
import { WORD_TITLE, type Cells } from './columns';
import type { Lines } from './lines';
import { hasNoLetter, looksLikeWord, shareOf } from './shapes';

export interface Rows {
  /** Undefined if spaces part the cells. */
  readonly delimiter?: string;
  /** The cells of a line; none if a quoted cell runs on from it. */
  readonly cellsAt: (index: number) => Cells;
}

const isNumber = (cell = ''): boolean => /^[\d.]+$/.test(cell);
const unquoted = (cell: string): string => cell.trim().replace(/^"([^"]*)"$/, '$1');

const areTitles = (cells: Cells, column = ''): boolean =>
  cells.some(
    (cell) =>
      WORD_TITLE.test(cell) || (!hasNoLetter(cell) && cell.toLowerCase() === column.toLowerCase()),
  ) && !cells.some((cell) => isNumber(cell) || cell.length >= 30);

export function splitRows(lines: Lines, first: readonly string[], sample: readonly string[]): Rows {
  const hasTitles = (sign: string): boolean =>
    first.some((line) => line.includes(sign) && areTitles(line.split(sign).map(unquoted)));
  // In a table a delimiter ends the first word; in `AA rough, cindery lava` it does not.
  const parts = (sign: string, line: string): boolean =>
    line.includes(sign) &&
    (sign === '\t' || /^\s*(?:"[^"]*"|[^\s,;|]*)\s*$/.test(line.split(sign)[0]) || hasTitles(sign));
  // A row may stop after its word, as where only some words have a definition.
  const wide = sample.filter((line) => !looksLikeWord(line.trim()));
  const isTable = (sign: string): boolean =>
    shareOf(sign !== '\t' && wide.length > sample.length / 10 ? wide : sample, (line) =>
      parts(sign, line),
    ) >= 0.8;
  const delimiter =
    ['\t', ',', ';', '|'].find(isTable) ??
    (shareOf(sample, (line) => /^".*"$/.test(line.trim())) > 0.8 ? ',' : undefined);

  if (delimiter === undefined)
    return { cellsAt: (index) => lines.at(index).match(/[^\s:]+/g) ?? [] };
  // Unless a spreadsheet wrote them, quotation marks between tabs are part of the text.
  if (delimiter === '\t' && !hasTitles(delimiter))
    return { delimiter, cellsAt: (index) => lines.at(index).split(delimiter).map(unquoted) };
  const rows = new Array<Cells | undefined>(lines.length);
  try {
    parse(lines.text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      on_record: (cells: string[], { lines: line }) =>
        void (rows[line - 1] = cells.map((cell) => cell.trim())),
    });
  } catch (cause) {
    throw new Error(`it reads like CSV but is broken (${messageOf(cause)})`, { cause });
  }
  return { delimiter, cellsAt: (index) => rows[index] ?? [] };
}

/** -1 if there are none. WORD is also a word, so titles come before every row of the table's own width. */
export function findTitles(
  { cellsAt, delimiter }: Rows,
  first: readonly number[],
  sampled: readonly number[],
  column?: string,
): number {
  const filled = (cells: Cells): number => cells.filter(Boolean).length;
  const sample = sampled.map(cellsAt).filter(filled);
  const width = Math.min(...sample.map(filled));
  if (!delimiter && sample.some(({ length }) => length !== width)) return -1;
  const index = first.find((at) => {
    const cells = cellsAt(at);
    if (!delimiter) return cells.length === width && (width > 1 || column !== undefined);
    return areTitles(cells, column) || (filled(cells) >= width && cells.some(looksLikeWord));
  });
  if (index === undefined) return -1;
  // Other titles show themselves over a column of numbers.
  const isOverNumbers = cellsAt(index).some(
    (cell, at) => looksLikeWord(cell) && sample.every((cells) => isNumber(cells.at(at))),
  );
  return isOverNumbers || areTitles(cellsAt(index), column) ? index : -1;
}
