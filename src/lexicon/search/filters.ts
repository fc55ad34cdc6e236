// Every filter of the word search: how its field is read, and what it demands of a word. Reading a
// request, checking it for contradictions and searching all follow this table. A new filter needs a row
// here, and its field in `WordSearchQuery`, from which the OpenAPI document is made.
import { parseGuesses, type Guess } from '../../notation/guesses';
import { NotationError } from '../../notation/notation-error';
import { parseFragment, parseLetters, parseNotAt, parsePattern } from '../../notation/pattern';
import { parseTypedRack } from '../../notation/typed-rack';
import type { Alphabet } from '../../rules/alphabet';
import type { Note } from '../../rules/note';
import { BLANK, type Letter, type Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { counted, quoted } from '../../rules/wording';
import { graphLetters, type GraphLetters } from '../graph/letters';
import type { Lexicon } from '../lexicon';
import { byBaseForm } from './base-forms';
import type { Demands } from './demands';
import { byGuess } from './guess-filter';
import { byBeingCommon, byOtherLexicon } from './passes';
import { fixedLength, inAnyOrder, type Pattern } from './word-pattern';

export interface ReadingContext {
  readonly alphabet: Alphabet;
  readonly notes: Note[];
  readonly findLexicon: (name: string) => Lexicon;
}

interface SearchContext {
  readonly lexicon: Lexicon;
  readonly variant: Variant;
  readonly letters: GraphLetters;
  readonly checkpoint?: () => void;
  /** The tiles in `letters`, followed by the board letters in `through`. */
  readonly tiles: readonly Tile[];
}

interface Filter<Given, Value> {
  /** The filter's name in messages for players, who do not see field names. */
  readonly label: string;
  /** What a request calls the filter, if that is not its key in the table. */
  readonly field?: string;
  /** Undefined if the field asks for nothing. Text that cannot be read throws a `NotationError`. */
  read(given: Given, context: ReadingContext): Value | undefined;
  demands(value: Value, context: SearchContext): Demands;
  /**
   * Describes the value, to follow the filter's name in a message. The default is "is" and the
   * value.
   */
  says?(value: Value, context: SearchContext): string;
}

const filter = <Given, Value>(row: Filter<Given, Value>): Filter<Given, Value> => row;

const asGiven = <Value>(given: Value): Value => given;

/** A switch that is off asks for nothing. */
const ifOn = (given: boolean): true | undefined => given || undefined;

const unlessEmpty = <Item>(items: readonly Item[]): readonly Item[] | undefined =>
  items.length > 0 ? items : undefined;

/**
 * Refuses text such as `ing,ed`. The caller probably means either one, and reading it as INGED
 * would mislead.
 */
function oneValue(text: string): string {
  if (!/[^\s,]\s*,\s*[^\s,]|\p{L}{2} +\p{L}{2}/u.test(text)) return text;
  throw new NotationError(
    `it takes one value, and ${quoted(text)} looks like several; search for each by itself, or leave out the commas and spaces`,
  );
}

type LetterFilter = Pick<Filter<string, readonly Letter[]>, 'read' | 'says'>;

const PART_OF_A_WORD: LetterFilter = {
  read: (text, { alphabet }) => unlessEmpty(parseFragment(alphabet, oneValue(text))),
  says: ({ length }) => `has ${counted(length, 'letter')}`,
};

const LIST_OF_LETTERS: LetterFilter = {
  read(text, { alphabet, notes }) {
    const letters = parseLetters(alphabet, text);
    const tiles = letters.map((letter) => alphabet.label(letter));
    // A tile such as CH, typed inside a longer run of letters, may have been meant as C and H.
    const isInDoubt = (tile: string): boolean =>
      tile.length > 1 &&
      [...tile].every((part) => alphabet.find(part) !== undefined) &&
      !text.toUpperCase().split(/\P{L}/u).includes(tile);
    const tile = letters.map((letter) => alphabet.forms[letter].letter).find(isInDoubt);
    if (tile) notes.push({ code: 'long-tile-joined', typed: text.trim(), tiles, tile });
    return unlessEmpty(letters);
  },
  says: (letters, { variant }) => `has ${variant.alphabet.write(letters)}`,
};

const MAX_RACK_TILES = 21;
const MAX_BLANKS = 4;

function readRack(text: string, { alphabet, notes }: ReadingContext): readonly Tile[] {
  const tiles = parseTypedRack(alphabet, text, notes, 'letters');
  const blanks = tiles.filter((tile) => tile === BLANK).length;
  if (tiles.length > MAX_RACK_TILES)
    throw new NotationError(`there are ${tiles.length}; at most ${MAX_RACK_TILES} are accepted`);
  if (blanks > MAX_BLANKS)
    throw new NotationError(`${blanks} are blanks; at most ${MAX_BLANKS} are accepted`);
  return tiles;
}

/**
 * The patterns and `lacks` cover what each square's colour shows by itself. The pass then checks
 * the whole row, which matters when a guess repeats a letter.
 */
function demandsOfGuesses(guesses: readonly Guess[], context: SearchContext): Demands {
  const { toGraph } = context.letters;
  const coloured = ({ letters, colours }: Guess): Letter[] =>
    letters.filter((_, at) => colours[at] !== 'grey');
  return {
    patterns: guesses.flatMap((guess): Pattern[] => [
      guess.letters.map((letter, at) => (guess.colours[at] === 'green' ? letter : '?')),
      ...inAnyOrder([...new Set(coloured(guess))]),
    ]),
    lacks: guesses.flatMap((guess) =>
      guess.letters.filter((letter) => !coloured(guess).includes(letter)),
    ),
    passes: guesses.map(({ letters, colours }) =>
      byGuess({ letters: letters.map((letter) => toGraph[letter]), colours }),
    ),
  };
}

/**
 * The order matters: when filters contradict each other, the error names the first of them as its
 * field.
 */
export const FILTERS = {
  distinctLetters: filter({
    label: 'the number of different letters',
    read: asGiven<number>,
    demands: (distinctLetters) => ({ distinctLetters }),
  }),
  vowels: filter({
    label: 'the number of vowels',
    read: asGiven<number>,
    demands: (vowels) => ({ vowels }),
  }),
  doubled: filter({
    label: 'the choice of a double letter',
    read: asGiven<boolean>,
    demands: (doubled) => ({ doubled }),
  }),
  onlyLetters: filter({
    ...LIST_OF_LETTERS,
    label: 'the list of allowed letters',
    demands: (letters, { variant }) => ({
      lacks: [...variant.tiles.keys()].filter((letter) => !letters.includes(letter)),
    }),
    says: (letters, { variant }) => `allows only ${variant.alphabet.write(letters)}`,
  }),
  excludes: filter({
    ...LIST_OF_LETTERS,
    label: 'the list of letters to lack',
    demands: (lacks) => ({ lacks }),
  }),
  notAt: filter({
    label: 'the list of wrong places',
    read: (items: readonly string[], { alphabet }) =>
      unlessEmpty(items) && parseNotAt(alphabet, items.join()),
    demands: (barred) => ({ barred }),
    says: (barred) => `names place ${1 + Math.max(...barred.map(({ place }) => place))}`,
  }),
  guesses: filter({
    label: 'a guess',
    read: (rows: readonly string[], { alphabet }) =>
      unlessEmpty(parseGuesses(alphabet, rows.join())),
    demands: demandsOfGuesses,
    says: ([{ letters }]) => `has a word of ${counted(letters.length, 'letter')}`,
  }),
  length: filter({
    label: 'the length',
    read: asGiven<number>,
    demands: (length) => ({ minLength: length, maxLength: length }),
  }),
  minLength: filter({
    label: 'the shortest length',
    read: asGiven<number>,
    demands: (minLength) => ({ minLength }),
  }),
  maxLength: filter({
    label: 'the longest length',
    read: asGiven<number>,
    demands: (maxLength) => ({ maxLength }),
  }),
  pattern: filter({
    label: 'the pattern',
    read: (text: string, { alphabet }): Pattern => parsePattern(alphabet, oneValue(text)),
    demands: (pattern) => ({ patterns: [pattern] }),
    says: (pattern) => `has ${counted(fixedLength(pattern), 'place')}`,
  }),
  startsWith: filter({
    ...PART_OF_A_WORD,
    label: 'the start',
    demands: (letters) => ({ patterns: [[...letters, '*']] }),
  }),
  endsWith: filter({
    ...PART_OF_A_WORD,
    label: 'the end',
    demands: (letters) => ({ patterns: [['*', ...letters]] }),
  }),
  contains: filter({
    ...PART_OF_A_WORD,
    label: 'the part inside',
    demands: (letters) => ({ patterns: [['*', ...letters, '*']] }),
  }),
  includes: filter({
    ...LIST_OF_LETTERS,
    label: 'the list of letters to have',
    demands: (letters) => ({ patterns: inAnyOrder(letters) }),
  }),
  letters: filter({
    label: 'the rack',
    read: readRack,
    demands: (_, { tiles }) => ({ rack: tiles }),
  }),
  through: filter({
    ...LIST_OF_LETTERS,
    label: 'the list of board letters',
    demands: (letters) => ({ patterns: inAnyOrder(letters) }),
  }),
  useAll: filter({
    label: 'a word of all the letters',
    field: 'match=all',
    read: ifOn,
    demands: (_, { tiles }) => ({
      minLength: tiles.length,
      maxLength: tiles.length,
      patterns: inAnyOrder(tiles.filter((tile) => tile !== BLANK)),
    }),
    says: (_, { tiles }) => `uses ${counted(tiles.length, 'tile')}`,
  }),
  common: filter({
    label: 'common words',
    read: ifOn,
    demands: () => ({ passes: [byBeingCommon] }),
  }),
  notIn: filter({
    label: 'the other word list',
    read: (name: string, { findLexicon }) => findLexicon(name),
    demands: (other, { letters }) => ({ passes: [byOtherLexicon(other, letters.labels)] }),
  }),
  baseForms: filter({
    label: 'base forms',
    read: ifOn,
    demands: (_, { lexicon, letters, checkpoint }) => ({
      passes: [byBaseForm(lexicon, letters.labels, checkpoint)],
    }),
  }),
};

export type FilterName = keyof typeof FILTERS;
type Reader<Name extends FilterName> = (typeof FILTERS)[Name]['read'];

/**
 * `GivenFilters` are as a request gives them, and `Filters` are the parsed values. A word must pass
 * them all.
 */
export type GivenFilters = { readonly [Name in FilterName]?: Parameters<Reader<Name>>[0] };
export type Filters = { readonly [Name in FilterName]?: ReturnType<Reader<Name>> };

export const FILTER_ROWS = Object.entries(FILTERS) as [FilterName, Filter<unknown, unknown>][];

/** One filter of a query. */
export interface AppliedFilter {
  readonly field: string;
  readonly label: string;
  readonly demands: Demands;
  readonly says: () => string;
}

export function applyFilters(
  filters: Filters,
  lexicon: Lexicon,
  variant: Variant,
  checkpoint?: () => void,
): AppliedFilter[] {
  const tiles = [...(filters.letters ?? []), ...(filters.through ?? [])];
  const context = {
    lexicon,
    variant,
    letters: graphLetters(lexicon.alphabet, variant),
    tiles,
    checkpoint,
  };
  return FILTER_ROWS.filter(([name]) => filters[name] !== undefined).map(([name, row]) => ({
    field: row.field ?? name,
    label: row.label,
    demands: row.demands(filters[name], context),
    says: () => row.says?.(filters[name], context) ?? `is ${JSON.stringify(filters[name])}`,
  }));
}
