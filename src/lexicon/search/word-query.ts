// From what a caller asks, in a variant's letters, to what the search checks, in the graph's.
import type { Guess } from '../../notation/guesses';
import type { HouseWords } from '../../rules/dictionary';
import { MAX_SIDE } from '../../rules/square';
import { BLANK, MAX_LETTERS, takeTiles, type Letter, type Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { graphLetters, inGraphLetters, type GraphLetters } from '../graph/letters';
import type { GraphParts } from '../graph/memory';
import { maskOf } from '../graph/nodes';
import type { Lexicon } from '../lexicon';
import { NO_MARKS, type Marks } from '../marks';
import type { UnfitWords } from '../unfit-words';
import { fixedLength, leadOf, type Pattern } from './word-pattern';

/** Each real tile of a search has a bit in one integer. */
export const MAX_SEARCH_TILES = 31;

export interface Ordering {
  /** `shortest` is the reverse of `length`. Ties are alphabetical. */
  readonly sort:
    'points' | 'length' | 'shortest' | 'alpha' | 'frequency' | 'probability' | 'random';
  /** For `random`: any 32 bits. */
  readonly seed?: number;
  /** Whether each length has a page of its own. */
  readonly byLength?: boolean;
  readonly offset: number;
  readonly limit: number;
}

/** A word must pass every filter. */
export interface WordQuery extends Ordering {
  readonly letters?: readonly Tile[];
  readonly through?: readonly Letter[];
  readonly useAll?: boolean;
  readonly pattern?: Pattern;
  readonly startsWith?: readonly Letter[];
  readonly endsWith?: readonly Letter[];
  readonly contains?: readonly Letter[];
  readonly includes?: readonly Letter[];
  readonly excludes?: readonly Letter[];
  /** Places count from 0. */
  readonly notAt?: readonly { readonly place: number; readonly letters: readonly Letter[] }[];
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly common?: boolean;
  readonly notIn?: Lexicon;
  /** All of one length. */
  readonly guesses?: readonly Guess[];
  /** A word with one of these marks is left out, and counted. */
  readonly hidden?: Marks;
  /** Called between the slow steps. It may stop the search by throwing. */
  readonly checkpoint?: () => void;
}

/** The tiles that the whole word must be made of. */
export interface SearchRack {
  /** For each letter, a bit for each real tile that bears it. */
  readonly tileBits: Int32Array;
  /** A bit for each letter that some tile bears. */
  readonly held: number;
  readonly size: number;
  readonly blanks: number;
}

export interface WordSearch extends Ordering {
  readonly lexicon: GraphParts;
  readonly letters: GraphLetters;
  readonly extraWords: readonly (readonly Letter[])[];
  readonly bannedWords: readonly (readonly Letter[])[];
  readonly rack?: SearchRack;
  readonly minLength: number;
  readonly maxLength: number;
  /** Masks of the letters that the word must have, and must not. */
  readonly needed: number;
  readonly excluded: number;
  /** Letters that every word starts with. `allowedAt` has them too. */
  readonly start: readonly Letter[];
  /** For the first places, masks of the letters that may stand there. */
  readonly allowedAt: readonly number[];
  readonly endsWith: readonly Letter[];
  /** Those that the fields above do not already ensure. */
  readonly patterns: readonly Pattern[];
  readonly guesses: readonly Guess[];
  readonly checkpoint?: () => void;
  readonly common: boolean;
  readonly hidden: Marks;
  /** It marks the house's words, which the lexicon's table lacks. */
  readonly unfitWords: UnfitWords;
  /** Another lexicon, and its number for each letter; -1 for one that it lacks. */
  readonly notIn?: { readonly lexicon: GraphParts; readonly letters: readonly number[] };
}

const ANY_LETTER = -1;

const isLetter = (symbol: Pattern[number]): symbol is Letter => typeof symbol === 'number';

export function planWordSearch(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  query: WordQuery,
): WordSearch {
  const letters = graphLetters(lexicon.alphabet, variant);
  const convert = (given: readonly Letter[] = []): Letter[] =>
    given.map((letter) => letters.toGraph[letter]);
  const { notIn, common = false, hidden = NO_MARKS, sort, seed, byLength, offset, limit } = query;
  const { extraWords, bannedWords } = house;
  const guesses = (query.guesses ?? []).map((guess) => ({
    ...guess,
    letters: convert(guess.letters),
  }));
  const guessed = guesses.at(0)?.letters.length;
  const [through, startsWith, endsWith, contains] = [
    query.through,
    query.startsWith,
    query.endsWith,
    query.contains,
  ].map(convert);
  const pattern = (query.pattern ?? ['*']).map((symbol) =>
    isLetter(symbol) ? letters.toGraph[symbol] : symbol,
  );
  // Each filter stands alone, so one letter of the word may answer to both.
  const required = [...through, ...takeTiles(convert(query.includes), through).left];
  const real = convert(query.letters?.filter((tile) => tile !== BLANK));
  const rack = query.letters && makeRack([...real, ...through], query.letters.length - real.length);
  const most = Math.min(
    rack ? rack.size + rack.blanks : MAX_SIDE,
    pattern.includes('*') ? MAX_SIDE : pattern.length,
  );
  const lead = leadOf(pattern);

  const allowedAt: number[] = [];
  const allow = (place: number, mask: number): void => {
    while (allowedAt.length <= place) allowedAt.push(ANY_LETTER);
    allowedAt[place] &= mask;
  };
  for (const start of [startsWith, lead])
    start.forEach((symbol, place) => isLetter(symbol) && allow(place, 1 << symbol));
  for (const { place, letters: barred } of query.notAt ?? [])
    allow(place, ~maskOf(convert(barred)));
  const patterns = [
    ...(pattern.slice(lead.length).some(isLetter) ? [pattern] : []),
    ...(contains.length > 1 ? [['*', ...contains, '*'] as const] : []),
    // Two E in any places are *E*E*.
    ...[...new Set(required)]
      .map((letter): Pattern => [
        '*',
        ...required.flatMap((other) => (other === letter ? [letter, '*' as const] : [])),
      ])
      .filter((repeats) => fixedLength(repeats) > 1),
  ];

  return {
    lexicon: lexicon.loaded(),
    letters,
    extraWords: extraWords.map((word) => inGraphLetters(lexicon, variant, word)),
    bannedWords: bannedWords.map((word) => inGraphLetters(lexicon, variant, word)),
    rack,
    minLength: Math.max(
      query.minLength ?? 0,
      guessed ?? 0,
      query.useAll && rack ? rack.size + rack.blanks : 0,
      fixedLength(pattern),
      ...[startsWith, endsWith, contains, required].map(({ length }) => length),
    ),
    maxLength: Math.min(query.maxLength ?? MAX_SIDE, guessed ?? MAX_SIDE, most, MAX_SIDE),
    needed: maskOf([
      ...required,
      ...startsWith,
      ...endsWith,
      ...contains,
      ...pattern.filter(isLetter),
    ]),
    excluded: maskOf(convert(query.excludes)),
    start:
      startsWith.length > 0
        ? startsWith
        : lead.slice(0, [...lead, '?'].indexOf('?')).filter(isLetter),
    allowedAt,
    endsWith,
    patterns,
    guesses,
    checkpoint: query.checkpoint,
    common,
    hidden,
    unfitWords: lexicon.unfitWords,
    notIn: notIn && {
      lexicon: notIn.loaded(),
      letters: letters.toVariant.map(
        (letter) => notIn.alphabet.find(variant.tiles[letter].letter) ?? -1,
      ),
    },
    sort,
    seed,
    byLength,
    offset,
    limit,
  };
}

function makeRack(tiles: readonly Letter[], blanks: number): SearchRack {
  const tileBits = new Int32Array(MAX_LETTERS);
  tiles.forEach((letter, tile) => (tileBits[letter] |= 1 << tile));
  return { tileBits, held: maskOf(tiles), size: tiles.length, blanks };
}
