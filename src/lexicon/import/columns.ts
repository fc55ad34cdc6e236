// Which column of a table holds the words, whether the table is CSV or records of JSON.
import { quoted } from '../../rules/wording';
import { MAX_COLUMNS, requireAtMost } from './limits';
import { FormatError, type ListEntry, type Reading, type ReadOptions } from './reading';
import type { Column, Row, Table } from './table';
import { filterOf, findFilters, hasStatus } from './row-filter';
import { whatIsBeside, type Pair } from './text/beside';
import { caseOf, looksLikeWord, sameText, sampleOf, shareOf } from './text/shapes';
import { DEFINITION_TITLE, isTitleRow, WORD_TITLE } from './text/titles';

const namesOf = (columns: readonly Column[]): string[] => columns.map(({ name }) => name);

/** The titles are the last line of the heading, or a first row that names columns or stands over numbers. */
function takeTitles(rows: readonly Row[], column?: string): Row['cells'] {
  const at = rows.findIndex(({ skip }) => !skip);
  const above = rows.slice(0, at).findLast(({ cells }) => cells.some(looksLikeWord))?.cells ?? [];
  const cells = rows[at]?.cells ?? [];
  const sample = sampleOf(rows, at + 1).filter(({ skip }) => !skip);
  const isOverNumbers = (place: number): boolean =>
    shareOf(sample, (row) => /^[\d.,]+$/.test(row.cells[place])) === 1;
  const isTitle = (cell: string, place: number): boolean =>
    looksLikeWord(cell) && (sameText(cell, column) || isOverNumbers(place));
  if (isTitleRow(above)) return above;
  if (!isTitleRow(cells) && !cells.some(isTitle)) return above.length === cells.length ? above : [];
  rows[at].skip = 'heading';
  return cells;
}

export function readColumns(table: Table, options: ReadOptions): Reading[] {
  const { rows, delimiter, titles = takeTitles(rows, options.column) } = table;
  const data = rows.filter(({ skip }) => !skip).map(({ cells }) => cells);
  const sample = sampleOf(data);
  const width = data.reduce((most, { length }) => Math.max(most, length), titles.length);
  requireAtMost(width, MAX_COLUMNS, 'columns');
  const all = Array.from({ length: width }, (_, at): Column => {
    const title = titles.at(at) ?? '';
    const isNamed = /^[^,=]+$/.test(title) && titles.indexOf(title) === titles.lastIndexOf(title);
    const filled = sampleOf(data.filter((cells) => cells[at]));
    return { at, title, name: isNamed ? title : `${at + 1}`, filled };
  });
  const columns = all.filter((column) => !hasStatus(column, data));
  const cellsOf = ({ at, filled }: Column): string[] => filled.map((cells) => cells[at]);
  const beside = (words: Column, { at, filled }: Column): string => {
    const pairs = filled.map((cells): Pair => [cells[words.at] ?? '', cells[at]]);
    return whatIsBeside(pairs, delimiter);
  };
  const find = (name: string): Column => {
    const found = all.find(({ title }) => sameText(title, name)) ?? all[Number(name) - 1];
    if (all.includes(found)) return found;
    throw new FormatError(`it has no column ${quoted(name)}, only ${namesOf(all).join(', ')}`);
  };

  const read = (column: string, only = options.only, doubt?: string): Reading => {
    const chosen = column.split(',').map(find);
    const others = columns.filter((one) => chosen.length === 1 && one !== chosen[0]);
    const prose = others.filter((one) => beside(chosen[0], one) === 'definitions');
    const fullest = prose.sort((a, b) => b.filled.length - a.filled.length).at(0);
    const at = (others.find(({ title }) => DEFINITION_TITLE.test(title)) ?? fullest)?.at ?? width;
    // A last column of definitions may have delimiters that nobody quoted.
    const end = at === titles.length - 1 ? width : at + 1;
    const keeps = filterOf(only, find);
    const whyNot = (word: string, { length }: Row['cells']): ListEntry['skip'] => {
      // Alone on its line and in another case, it is more likely the end of a definition.
      const isStray =
        length === 1 && at < width && caseOf(word) !== caseOf(data[0][0]) && data[0].length > 1;
      return isStray ? 'unread' : word.includes(' ') ? 'phrase' : undefined;
    };
    function* entries(): Generator<ListEntry> {
      for (const { line, cells, skip } of rows) {
        const words = chosen.map((one) => cells[one.at]).filter(Boolean);
        const why = skip ?? (keeps(cells) ? (words[0] ? undefined : 'no-word') : 'filtered');
        const definition = cells.slice(at, end).filter(Boolean).join(`${delimiter} `);
        for (const word of why ? [cells.join(' ').trim()] : words)
          yield { line, word, definition, skip: why ?? whyNot(word, cells) };
      }
    }
    return { entries, options: { column, only }, doubt };
  };
  if (options.column !== undefined) return [read(options.column)];

  const titled = columns.filter(({ title }) => WORD_TITLE.test(title));
  const wordLike = columns.filter((one) => shareOf(cellsOf(one), looksLikeWord) > 0.5);
  const varied = columns.filter((one) => new Set(cellsOf(one)).size * 2 > one.filled.length);
  // Without a title, the column of words is the one beside which the others are definitions or notes.
  const stands = (one: Column): boolean =>
    varied.includes(one) &&
    shareOf(sample, (cells) => looksLikeWord(cells[one.at])) > 0.6 &&
    varied.every((other) => other === one || beside(one, other) !== 'words');
  const standing = titled.length > 0 ? titled : wordLike.filter(stands);
  if (standing.length === 1)
    return findFilters(all, data, options).map((one) =>
      read(standing[0].name, one.only, one.doubt),
    );
  const names = namesOf(wordLike);
  const doubt =
    names.length > 1 ? 'more than one column holds words' : 'its column of words is in doubt';
  const choices = names.length > 1 ? [names.join(), ...names] : names;
  return choices.map((name) => read(name, options.only, doubt));
}
