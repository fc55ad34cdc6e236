// The formats whose lines are rows of cells.
import { parse } from 'csv-parse/sync';
import { propertyOf } from '../../../errors';
import { readColumns } from '../columns';
import { requireParsable } from '../limits';
import { FormatError, type Reading, type ReadOptions } from '../reading';
import type { Row } from '../table';
import { whyEmpty, type Body } from './lines';
import { looksLikeWord, shareOf } from './shapes';

const delimitersOf = ({ wide }: Body): string[] =>
  ['\t', ',', ';', '|'].filter((sign) => shareOf(wide, (line) => line.includes(sign)) >= 0.3);

const cellsOf = (text: string, delimiter: string): string[] =>
  (delimiter === ' ' ? text.trim().split(/\s+/) : text.split(delimiter)).map((cell) =>
    cell.trim().replace(/^"|"$/g, ''),
  );

const plainRows = (body: Body, delimiter: string, end?: number): Row[] =>
  body.lines.slice(0, end).map((text, at) => ({
    line: at + 1,
    cells: cellsOf(text, delimiter),
    skip: whyEmpty(body, at + 1),
  }));

/** A spreadsheet's form, in which a quoted cell may hold the delimiter and line breaks. */
export function readCsv(body: Body, options: ReadOptions): Reading[] {
  const found = delimitersOf(body);
  const isOneColumn = options.format ?? body.wide.find((line) => line.startsWith('"'));
  return (found.length === 0 && isOneColumn ? [','] : found).flatMap((delimiter) => {
    const rows = plainRows(body, delimiter, body.start);
    let line = body.start + 1;
    const unclosed = (): Error => new FormatError(`the quote on line ${line} is not closed`);
    const isRow = (text: string): boolean => text.split(delimiter).slice(0, -1).some(looksLikeWord);
    const take = (raw: string[], { lines }: { lines: number }): undefined => {
      const inner = raw.flatMap((cell) => cell.split('\n').slice(1));
      if (inner.some((text) => raw.length === 1 || isRow(text))) throw unclosed();
      const cells = raw.map((cell) => cell.replaceAll('\n', ' ').trim());
      rows.push({ line, cells, skip: whyEmpty(body, line) });
      line = body.start + lines + 1;
    };
    const text = requireParsable(body.lines.textFrom(body.start));
    try {
      parse(text, { delimiter, relax_column_count: true, relax_quotes: true, on_record: take });
    } catch (error) {
      throw propertyOf(error, 'code') === 'CSV_QUOTE_NOT_CLOSED' ? unclosed() : error;
    }
    return readColumns({ rows, delimiter }, options);
  });
}

/** A row on each line. Quotes group nothing, and spaces separate the cells if nothing else does. */
export function readTable(body: Body, options: ReadOptions): Reading[] {
  requireParsable(body.lines.textFrom(0));
  const delimiter = delimitersOf(body).at(0) ?? ' ';
  const widths = new Set(body.wide.map((line) => cellsOf(line, delimiter).length));
  // Between spaces an empty cell does not show, and moves the others to the left.
  if (delimiter === ' ' && widths.size > 1 && Math.max(...widths) < 4)
    throw new FormatError('spaces do not tell its columns apart; save it with tabs');
  return readColumns({ rows: plainRows(body, delimiter), delimiter }, options);
}
