// Which column of a table holds the words, whether the table is CSV or records of JSON.
import { anyWordOf, wholeWordOf } from '../../notation/language-words';
import { listed, quoted } from '../../rules/wording';
import { MAX_COLUMNS, requireAtMost } from './limits';
import {
  FormatError,
  UnclearError,
  type ListEntry,
  type Reading,
  type ReadOptions,
} from './reading';
import { ARTICLE_FIRST, isNote, whatIsBeside, type Pair } from './text/beside';
import { caseOf, looksLikeWord, sameText, sampleOf, shareOf, withoutMarks } from './text/shapes';

export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
  readonly skip?: ListEntry['skip'];
}

const WORD_TITLE = wholeWordOf('word-columns');
const DEFINITION_TITLE = wholeWordOf('definition-columns');
const OTHER_TITLE = wholeWordOf('definition-columns', 'other-columns');
const STATUS_TITLE = new RegExp(anyWordOf('status-columns'), 'i');
const NO = wholeWordOf('no');

/** WORD may be a title or an entry. Only an entry has a number, part of speech or definition. */
export const isTitleRow = (cells: readonly string[]): boolean =>
  cells.length > 1 &&
  cells.some(
    (cell, at) => (at < 3 && WORD_TITLE.test(cell)) || (at > 0 && OTHER_TITLE.test(cell)),
  ) &&
  !cells.some(
    (cell) =>
      (isNote(cell) && /\d|\w\w/.test(cell)) || ARTICLE_FIRST.test(cell) || / .* .* /.test(cell),
  );

/** Stops the import if a column has a few values that may rule words out, as `valid` does. */
function requireNoStatus(data: readonly Row['cells'][], at: number, name: string): void {
  const values = new Set<string>();
  for (const cells of data) if (values.add(cells.at(at)?.toLowerCase() ?? '').size > 4) return;
  const hasNo =
    [...values].some((one) => NO.test(one)) ||
    (values.has('0') && values.has('1') && values.size === 2);
  if (values.size < 2 || values.size === data.length || !(hasNo || STATUS_TITLE.test(name))) return;
  throw new UnclearError(
    `the column ${quoted(name)} may say which words count. Add --only ${name}=VALUE for the rows ` +
      `with ${listed([...values].map(quoted), 'or')}, or name the column of words to take all rows`,
  );
}

/** Columns are counted from 0 here, and from 1 in `--column`. */
export function readColumns(
  rows: readonly Row[],
  titles: readonly string[],
  delimiter: string,
  { column, only }: ReadOptions,
): Reading {
  const data = rows.filter(({ skip }) => !skip).map(({ cells }) => cells);
  const width = data.reduce((most, { length }) => Math.max(most, length), titles.length);
  requireAtMost(width, MAX_COLUMNS, 'columns');
  const names = Array.from({ length: width }, (_, at) => titles[at] || `${at + 1}`);
  const samples = names.map((_, at) => sampleOf(data.filter((cells) => cells[at])));
  const columns = [...names.keys()].filter((at) => samples[at].length > 0);
  if (columns.length === 0) throw new FormatError('it holds no word');
  const shown = listed(names.map(quoted));
  const find = (name: string): number => {
    const titled = titles.findIndex((title) => sameText(title, name));
    const at = titled < 0 ? Number(name) - 1 : titled;
    if (at in names) return at;
    throw new UnclearError(`it has no column ${quoted(name)}, only ${shown}`);
  };
  const beside = (words: number, at: number): string | undefined => {
    const pairs = samples[at].map((cells): Pair => [cells[words] ?? '', cells[at]]);
    return whatIsBeside(pairs, delimiter === ' ' ? 'space' : 'column');
  };
  const othersOf = (words: number): number[] => columns.filter((at) => at !== words);
  const [name, ...value] = only?.split('=') ?? [];
  const filter = only === undefined ? undefined : find(name);

  /** The column that is titled as the words, or beside which all are notes or definitions. */
  function findWords(): number {
    if (only === undefined) for (const at of columns) requireNoStatus(data, at, names[at]);
    const holdsWords = (words: number): boolean =>
      shareOf(sampleOf(data), (cells) => looksLikeWord(cells[words])) > 0.6 &&
      othersOf(words).every((at) => at === filter || beside(words, at));
    const titled = columns.filter((at) => WORD_TITLE.test(names[at]));
    const found = titled.length > 0 ? titled : columns.filter(holdsWords);
    if (found.length === 1) return found[0];
    throw new UnclearError(`it does not show which of its columns, ${shown}, holds the words`);
  }

  const chosen = column?.split(',').map(find) ?? [findWords()];
  const [first] = chosen;
  const others = chosen.length === 1 ? othersOf(first) : [];
  const prose = others.filter((at) => beside(first, at) === 'definitions');
  const fullest = prose.sort((a, b) => samples[b].length - samples[a].length).at(0);
  const from = others.find((at) => DEFINITION_TITLE.test(names[at])) ?? fullest ?? width;
  // A last column of definitions may have delimiters that nobody quoted.
  const to = from === titles.length - 1 ? width : from + 1;
  const dropsText = !WORD_TITLE.test(names[first]) && others.some((at) => !beside(first, at));
  const isInCapitals = shareOf(samples[first], (cells) => caseOf(cells[first]) === 'upper') > 0.6;

  function whyNot(word: string, cells: Row['cells']): ListEntry['skip'] {
    if (filter !== undefined && !sameText(cells[filter], value.join('='))) return 'filtered';
    if (word === titles[first] && width > 1 && cells.join() === titles.join()) return 'heading';
    // Among words in capitals, other text is a definition that ran on or a cell that moved left.
    const mayHaveMoved = delimiter === ' ' || (cells.length === 1 && from < width);
    const isNoRow = /= *\[/.test(word) || (cells.length < width && /(?: \S+){6}/.test(word));
    if ((mayHaveMoved && isInCapitals && caseOf(word) !== 'upper') || isNoRow) return 'unread';
    return word === '' ? 'no-word' : / ./.test(withoutMarks(word)) ? 'phrase' : undefined;
  }
  function* entries(): Generator<ListEntry> {
    for (const { line, cells, skip } of rows) {
      const words = skip ? [] : chosen.map((at) => cells[at]).filter(Boolean);
      const definition = cells.slice(from, to).filter(Boolean).join(`${delimiter} `);
      const wholeLine = dropsText ? cells.join(' ') : undefined;
      for (const word of words)
        yield { line, word, definition, wholeLine, skip: whyNot(word, cells) };
      if (words.length === 0)
        yield { line, word: cells.join(' ').trim(), skip: skip ?? whyNot('', cells) };
    }
  }
  return { entries, column: chosen.map((at) => names[at]).join() };
}
