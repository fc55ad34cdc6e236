import { parse } from 'csv-parse/sync';
import { messageOf } from '../../errors';
import { listed, quoted } from '../../rules/wording';
import {
  caseOf,
  looksLikeWord,
  sampleOf,
  shareOf,
  type ListEntry,
  type ListReading,
} from './entry';

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

const WORD_TITLE = /^(?:words?|headword|term|lemma|entry|wort|mot|palabra)$/i;
const DEFINITION_TITLE = /^(?:def|definitions?|meaning|gloss|description)$/i;
const TITLE_ROWS = 50;

/** Undefined if the lines are not a table and no column was asked for. */
export function readCsv(lines: readonly string[], column?: string): ListReading | undefined {
  const sample = sampleOf(lines.filter((line) => line.trim() !== '' && !line.startsWith('#')));
  const delimiter = findDelimiter(lines, sample) ?? (column === undefined ? undefined : ',');
  if (delimiter === undefined) return undefined;
  const rows = parseRows(lines, delimiter);
  const body = sampleOf(
    rows.filter(({ cells }) => cells.some(Boolean) && !cells[0].startsWith('#')),
  );
  const isTitle = (cell: string): boolean =>
    column === undefined ? WORD_TITLE.test(cell) : cell.toLowerCase() === column.toLowerCase();
  const header = findHeader(
    rows,
    body,
    (cell) => isTitle(cell) || (/^\d+$/.test(column ?? '') && WORD_TITLE.test(cell)),
  );
  const wordAt = chooseWordColumn(body, header?.cells.findIndex(isTitle) ?? -1, column, rows);
  const definitionAt =
    header?.cells.findIndex((cell) => DEFINITION_TITLE.test(cell)) ?? findProseColumn(body, wordAt);

  const firstBodyRow = rows.find(
    ({ cells }) =>
      cells.filter(Boolean).length >=
      Math.min(2, ...body.map(({ cells }) => cells.filter(Boolean).length)),
  );
  const bodyLine = header ? header.line + 1 : (firstBodyRow?.line ?? 1);
  const entries = rows.map(({ line, cells }): ListEntry => {
    const word = cells.at(wordAt) ?? '';
    if (!cells.some(Boolean)) return { line, word, skip: 'blank' };
    if (line < bodyLine || cells[0].startsWith('#'))
      return { line, word: cells.join(delimiter), skip: 'heading' };
    if (word === '' || /\s/.test(word))
      return { line, word, skip: word === '' ? 'blank' : 'phrase' };
    return { line, word, definition: definitionAt < 0 ? undefined : cells.at(definitionAt) };
  });
  return { format: `CSV, with the words in column ${wordAt + 1}`, entries };
}

/** In a table a delimiter ends the first word; in `AA rough, cindery lava` it does not. */
function findDelimiter(lines: readonly string[], sample: readonly string[]): string | undefined {
  if (lines.length < 2) return undefined;
  const hasTitles = (delimiter: string): boolean =>
    lines.slice(0, TITLE_ROWS).some((line) => {
      const cells = line.split(delimiter).map((cell) => cell.trim().replace(/^"|"$/g, ''));
      return (
        cells.some((cell) => WORD_TITLE.test(cell)) &&
        cells.length > 1 &&
        cells.every((cell) => cell.length < 20)
      );
    });
  const delimiter = [',', ';', '\t', '|'].find((candidate) => {
    if (shareOf(sample, (line) => line.includes(candidate)) < 0.8) return false;
    if (hasTitles(candidate)) return true;
    // Without titles, `WORD<tab>definition` is a plain list, and `AA,AB,AD` is a row of words.
    if (candidate === '\t') return shareOf(sample, (line) => /^\d+\t/.test(line)) > 0.8;
    const isRowOfWords = (line: string): boolean => {
      const cells = line
        .split(candidate)
        .map((cell) => cell.trim())
        .filter(Boolean);
      return (
        cells.length > 3 &&
        cells.every((cell) => looksLikeWord(cell) && caseOf(cell) === caseOf(cells[0]))
      );
    };
    return (
      shareOf(
        sample,
        (line) =>
          /^(?:"[^"]*"|[^\s,;|]*)\s*$/.test(line.split(candidate)[0]) && !isRowOfWords(line),
      ) > 0.8
    );
  });
  return (
    delimiter ?? (shareOf(sample, (line) => /^".*"$/.test(line.trim())) > 0.8 ? ',' : undefined)
  );
}

function parseRows(lines: readonly string[], delimiter: string): Row[] {
  const rows: Row[] = [];
  try {
    parse(lines.join('\n'), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      on_record: (cells: string[], { lines: line }) =>
        void rows.push({ line, cells: cells.map((cell) => cell.trim()) }),
    });
  } catch (cause) {
    throw new Error(`it reads like CSV but is broken (${messageOf(cause)})`, { cause });
  }
  return rows;
}

/** WORD is also a word, so a row of titles must come before every row of the table's own width. */
function findHeader(
  rows: readonly Row[],
  body: readonly Row[],
  isTitle: (cell: string) => boolean,
): Row | undefined {
  const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
  const width = Math.min(...body.map(filled));
  const isData = (row: Row): boolean =>
    filled(row) >= width && !row.cells[0].startsWith('#') && row.cells.some(looksLikeWord);
  const first = rows.slice(0, TITLE_ROWS).filter((row) => isData(row) || row.cells.some(isTitle));
  const titled = first.find(({ cells }) => cells.some(isTitle));
  const hasDefinitionTitle = titled?.cells.some((cell) => DEFINITION_TITLE.test(cell));
  if (titled && (titled === first[0] || hasDefinitionTitle)) return titled;
  // Other titles show themselves over a column of numbers.
  const isNumber = (cell?: string): boolean => /^[\d.]+$/.test(cell ?? '');
  const overNumbers = first
    .at(0)
    ?.cells.some(
      (cell, at) => looksLikeWord(cell) && body.every(({ cells }) => isNumber(cells.at(at))),
    );
  return overNumbers ? first[0] : undefined;
}

const columnsOf = (body: readonly Row[]): number[] => [
  ...Array(Math.max(0, ...body.map(({ cells }) => cells.length))).keys(),
];

function chooseWordColumn(
  body: readonly Row[],
  titledAt: number,
  column: string | undefined,
  rows: readonly Row[],
): number {
  if (titledAt >= 0) return titledAt;
  const columns = columnsOf(body);
  if (column !== undefined) {
    if (columns.includes(Number(column) - 1)) return Number(column) - 1;
    const titles = listed(rows[0].cells.slice(0, 20).map(quoted));
    throw new Error(
      `it has no column ${quoted(column)}; give a number from 1 to ${columns.length}, or a title (the first row has ${titles})`,
    );
  }
  const wordy = columns.filter((at) => {
    const words = body.map(({ cells }) => cells.at(at) ?? '').filter(looksLikeWord);
    return new Set(words).size * 2 > body.length;
  });
  if (wordy.length === 1) return wordy[0];
  const fault =
    wordy.length === 0
      ? 'no column holds mostly words'
      : `columns ${listed(wordy.map((at) => `${at + 1}`))} all hold words`;
  throw new Error(`it reads like CSV, but ${fault}; choose one with --column`);
}

function findProseColumn(body: readonly Row[], wordAt: number): number {
  return columnsOf(body).findIndex(
    (at) =>
      at !== wordAt && shareOf(body, ({ cells }) => /\p{L}.* \S/u.test(cells.at(at) ?? '')) > 0.5,
  );
}
