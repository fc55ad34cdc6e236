// The formats whose lines are rows of cells.
import { parse } from 'csv-parse/sync';
import { propertyOf } from '../../../errors';
import { isTitleRow, readColumns, type Row } from '../columns';
import { requireParsable } from '../limits';
import { UnclearError, type Reading, type ReadOptions } from '../reading';
import { whySkipped, type Body } from './lines';
import { looksLikeWord, shareOf } from './shapes';

const DELIMITERS = ['\t', ';', '|', ','];

/** The sign after a first cell with no space, or one that all lines have with no space after it. */
export function delimiterOf({ wide, isIndented }: Body): string | undefined {
  const rows = wide.filter((line) => !line.startsWith(' ') || !isIndented(line));
  const find = (pattern: RegExp, share: number): string | undefined =>
    DELIMITERS.find((sign) => shareOf(rows, (line) => pattern.exec(line)?.[1] === sign) >= share);
  const isOneColumn = shareOf(rows, (line) => /^\s*"[^"]*"$/.test(line)) > 0.5;
  return isOneColumn
    ? ','
    : (find(/^ *(?:"[^"]*"|[^\s,;|"]*) *([\t,;|])/, 0.3) ?? find(/([\t,;|])\S/, 0.9));
}

const tidy = (cell: string): string => cell.trim().replace(/^"|"$/g, '');

/** With `isQuoted`, a cell in quotes may hold the delimiter and line breaks, as a spreadsheet's does. */
export function readTable(body: Body, options: ReadOptions, isQuoted: boolean): Reading {
  const { lines, start, wide } = body;
  const delimiter = delimiterOf(body) ?? (isQuoted ? ',' : ' ');
  const cellsOf = (text: string): string[] =>
    (delimiter === ' ' ? text.trim().split(/\s+/) : text.split(delimiter)).map(tidy);
  const widths = new Set(wide.map((line) => cellsOf(line).length));
  // Between spaces an empty cell does not show, and moves the others to the left.
  if (delimiter === ' ' && widths.size > 1 && Math.max(...widths) < 4)
    throw new UnclearError('spaces do not tell its columns apart; save it with tabs');
  const text = requireParsable(lines.textFrom(start), '\n', delimiter);
  const rows = lines
    .slice(0, isQuoted ? start : undefined)
    .map((one, at): Row => ({ line: at + 1, cells: cellsOf(one), skip: whySkipped(body, at + 1) }));
  const settings = { delimiter, relax_column_count: true, relax_quotes: true };
  // A quoted title may hold the delimiter. A line of a licence may leave a quote open, and then has no titles.
  const titlesIn = (one: string): string[] =>
    parse(one, { ...settings, skip_records_with_error: true })
      .flat()
      .map(tidy);
  const heading = lines.slice(0, start).map(isQuoted ? titlesIn : cellsOf);
  const titles =
    heading.findLast(isTitleRow) ??
    heading.findLast((cells) => widths.has(cells.length) && cells.some(looksLikeWord));

  let line = start + 1;
  const unclosed = (): Error =>
    new UnclearError(`the quote on line ${line} is not closed. Close it, or add --format table`);
  const isRow = (one: string): boolean => one.split(delimiter).slice(0, -1).some(looksLikeWord);
  const take = (raw: string[], info: { lines: number }): undefined => {
    const inner = raw.flatMap((cell) => cell.split('\n').slice(1));
    if (inner.some((one) => raw.length === 1 || isRow(one))) throw unclosed();
    const cells = raw.map((cell) => cell.replaceAll('\n', ' ').trim());
    rows.push({ line, cells, skip: whySkipped(body, line) });
    line = start + info.lines + 1;
  };
  try {
    if (isQuoted) parse(text, { ...settings, on_record: take });
  } catch (error) {
    throw propertyOf(error, 'code') === 'CSV_QUOTE_NOT_CLOSED' ? unclosed() : error;
  }
  return readColumns(rows, titles ?? [], delimiter, options);
}
