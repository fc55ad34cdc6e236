// Which column holds the words, whether commas, tabs, spaces or JSON keys make the columns.
import { listed, quoted } from '../../rules/wording';
import { caseOf, hasNoLetter, looksLikeWord, shareOf, withoutMarks } from './shapes';

export type Cells = readonly string[];

export interface Table {
  readonly sample: readonly Cells[];
  readonly titles?: Cells;
  /** True where spaces part the cells, so that those after the word may be its definition. */
  readonly isLoose?: boolean;
}

export const WORD_TITLE = /^(?:words?|headword|term|lemma|entry|wort|mot|palabra)$/i;
const DEFINITION_TITLE = /^(?:def|definitions?|meaning|gloss|description)$/i;
const SHOWN = 12;

/** `choices` are what `--column` takes, each with the words that it would give. */
export function askForColumn(fault: string, choices: readonly (readonly [string, Cells])[]): Error {
  const lines = choices.slice(0, SHOWN).map(([name, words]) => {
    const option = /^[\w.-]+$/.test(name) ? name : quoted(name);
    return `\n  --column ${option}  for ${words.filter(Boolean).slice(0, 3).map(quoted).join(', ')}…`;
  });
  return new Error(`${fault}; choose one with --column:${lines.join('')}`);
}

const columnsOf = ({ sample }: Table): number[] => [
  ...Array(Math.max(1, ...sample.map(({ length }) => length))).keys(),
];
const cellsIn = ({ sample }: Table, at: number): string[] => sample.map((row) => row.at(at) ?? '');
const sortedLetters = (text: string): string =>
  [...withoutMarks(text).toUpperCase()].sort().join('');

/** As an alphagram is to its words. */
export const isAnagramOf = (key: string, other: string): boolean =>
  key.toUpperCase() !== other.toUpperCase() && sortedLetters(key) === sortedLetters(other);

/** `column` is a title, or a number from 1. */
export function chooseColumn(table: Table, column?: string): number {
  const { titles = [] } = table;
  const columns = columnsOf(table);
  const ask = (fault: string, among: readonly number[]): Error =>
    askForColumn(
      fault,
      among.map((at) => [titles.at(at) || `${at + 1}`, cellsIn(table, at)]),
    );
  if (column !== undefined) {
    const titled = titles.findIndex((title) => title.toLowerCase() === column.toLowerCase());
    const at = titled < 0 ? Number(column) - 1 : titled;
    if (!columns.includes(at)) throw ask(`it has no column ${quoted(column)}`, columns);
    if (isRagged(table, at))
      throw new Error(
        `spaces do not tell which is column ${at + 1} on every line; save it with tabs`,
      );
    return at;
  }
  const candidates = findCandidates(table);
  const titled = titles.findIndex((title) => WORD_TITLE.test(title));
  if (titled >= 0 && (!table.isLoose || candidates.includes(titled))) return titled;
  if (candidates.length > 1)
    throw ask(`columns ${listed(candidates.map((at) => `${at + 1}`))} all hold words`, candidates);
  return candidates.at(0) ?? 0;
}

const capitalsIn = (table: Table, at: number): number =>
  shareOf(cellsIn(table, at), (cell) => looksLikeWord(cell) && caseOf(cell) === 'upper');

/** Where spaces part the cells, an empty one moves the others left, and mixes the hooks with the words. */
const isRagged = (table: Table, at: number): boolean =>
  table.isLoose === true &&
  table.sample.some((row) => !row.slice(0, at).every(hasNoLetter)) &&
  Math.abs(capitalsIn(table, at) - 0.5) < 0.45;

function findCandidates(table: Table): number[] {
  const { sample, isLoose } = table;
  const wordShare = (at: number): number =>
    new Set(cellsIn(table, at).filter(looksLikeWord)).size / sample.length;
  const columns = columnsOf(table);
  // Spaces give the words of a definition columns of their own, which must not pass for the list.
  const first = columns.find((at) =>
    isLoose ? shareOf(cellsIn(table, at), hasNoLetter) < 0.5 : wordShare(at) > 0.5,
  );
  if (first === undefined) return [];
  const isRival = (at: number): boolean => {
    const isKeyed = (row: Cells): boolean =>
      at < row.length && isAnagramOf(row[first], row[at].split(/[\s,]/)[0]);
    if (shareOf(sample, isKeyed) > 0.3) return true;
    // Beside words in capitals, lower case is a gloss or a hook.
    const [own, others] = [capitalsIn(table, first), capitalsIn(table, at)];
    if (own > 0.9 && others < 0.5) return false;
    if (!isLoose) return wordShare(at) >= 0.8 || (others > own && wordShare(at) > 0.5);
    const isPair = sample.every((row) => row.filter((cell) => !hasNoLetter(cell)).length <= 2);
    return isPair
      ? wordShare(at) >= 0.8
      : at === first + 1 && own < 0.9 && others > 0.1 + capitalsIn(table, at + 1);
  };
  return [first, ...columns.filter((at) => at > first && isRival(at))];
}

/** Without titles: the fullest column of prose, if over half as full as `fallback`. -1 is none. */
export function findDefinitionColumn(table: Table, wordAt: number, fallback = -1): number {
  if (table.titles) return table.titles.findIndex((title) => DEFINITION_TITLE.test(title));
  // Empty cells do not count against a column, since a list may define only some of its words.
  const filledIn = (at: number): string[] => cellsIn(table, at).filter(Boolean);
  const counts = columnsOf(table).map((at) => {
    const filled = at === wordAt ? [] : filledIn(at);
    return shareOf(filled, (cell) => /\p{L}.* \S/u.test(cell)) > 0.5 ? filled.length : 0;
  });
  const most = Math.max(...counts);
  const toBeat = fallback < 0 ? 0 : filledIn(fallback).length / 2;
  return most > toBeat ? counts.indexOf(most) : fallback;
}
