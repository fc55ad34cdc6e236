// Turns a caller's query into the plan that the search follows. The query numbers letters as the
// variant does, and the plan numbers them as the lexicon's graph does.
import type { HouseWords } from '../../rules/dictionary';
import { MAX_SIDE } from '../../rules/square';
import { BLANK, MAX_LETTERS, type Letter } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { graphLetters, inGraphLetters, type GraphLetters } from '../graph/letters';
import type { GraphParts } from '../graph/memory';
import { maskOf } from '../graph/nodes';
import type { Lexicon } from '../lexicon';
import { NO_MARKS, type Marks } from '../marks';
import type { UnfitWords } from '../unfit-words';
import { combine, type Pass } from './demands';
import { applyFilters, type Filters } from './filters';
import { byEnding } from './passes';
import type { Counting } from './word-counts';
import { isLetter, leadOf, lettersOf, tailOf, type Pattern } from './word-pattern';
import { passesForShape } from './word-shape';

/** The search tracks each real tile as one bit of a 32-bit integer. */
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

export interface WordQuery extends Filters, Ordering {
  readonly countBy?: Counting['by'];
  /** A word with one of these marks is left out of the results, and counted in `hiddenCount`. */
  readonly hidden?: Marks;
  /** Called between the slow steps. It may stop the search by throwing. */
  readonly checkpoint?: () => void;
}

/** The tiles that the whole word must be made of. */
export interface SearchRack {
  /**
   * Each real tile has a bit of its own. For each letter, this has the bits of the tiles with that
   * letter.
   */
  readonly tileBits: Int32Array;
  /** A bit for each letter that is on at least one real tile. */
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
  /** Bit masks of the letters that the word must have, and of those that it must not have. */
  readonly needed: number;
  readonly excluded: number;
  /** Letters that every word starts with. */
  readonly start: readonly Letter[];
  /**
   * For each of the word's first places, a bit mask of the letters allowed there. The masks cover
   * `start` too.
   */
  readonly allowedAt: readonly number[];
  readonly passes: readonly Pass[];
  /** Only the patterns that the fields above do not already enforce. */
  readonly patterns: readonly Pattern[];
  readonly counting?: Counting;
  readonly checkpoint?: () => void;
  readonly hidden: Marks;
  /** Used to mark the words that house rules add, since those are not in the lexicon's table. */
  readonly unfitWords: UnfitWords;
}

const ANY_LETTER = -1;

export function planWordSearch(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  query: WordQuery,
): WordSearch {
  const { countBy, hidden = NO_MARKS, checkpoint, sort, seed, byLength, offset, limit } = query;
  const all = combine(
    applyFilters(query, lexicon, variant, checkpoint).map(({ demands }) => demands),
  );
  const letters = graphLetters(lexicon.alphabet, variant);
  const convert = (given: readonly Letter[]): Letter[] =>
    given.map((letter) => letters.toGraph[letter]);
  const patterns = all.patterns.map((pattern) =>
    pattern.map((symbol) => (isLetter(symbol) ? letters.toGraph[symbol] : symbol)),
  );
  const real = convert(all.rack?.filter((tile) => tile !== BLANK) ?? []);

  const allowedAt: number[] = [];
  const allow = (place: number, mask: number): void => {
    while (allowedAt.length <= place) allowedAt.push(ANY_LETTER);
    allowedAt[place] &= mask;
  };
  for (const pattern of patterns)
    leadOf(pattern).forEach((symbol, place) => isLetter(symbol) && allow(place, 1 << symbol));
  for (const { place, letters: barred } of all.barred) allow(place, ~maskOf(convert(barred)));
  const start: Letter[] = [];
  for (const mask of allowedAt) {
    if (mask === 0 || (mask & (mask - 1)) !== 0) break;
    start.push(31 - Math.clz32(mask));
  }
  const endings = patterns.filter(isEnding).map(lettersOf);

  return {
    lexicon: lexicon.loaded(),
    letters,
    extraWords: house.extraWords.map((word) => inGraphLetters(lexicon, variant, word)),
    bannedWords: house.bannedWords.map((word) => inGraphLetters(lexicon, variant, word)),
    rack: all.rack && makeRack(real, all.rack.length - real.length),
    minLength: all.minLength,
    maxLength: Math.min(all.maxLength, all.rack?.length ?? MAX_SIDE, MAX_SIDE),
    needed: maskOf(convert(all.needs)),
    excluded: maskOf(convert(all.lacks)),
    start,
    allowedAt,
    passes: [
      ...endings.map(
        (ending): Pass =>
          (table, ids) =>
            byEnding(table, ids, ending),
      ),
      ...passesForShape(all, variant, letters),
      ...all.passes,
    ],
    patterns: patterns.filter(needsScan),
    counting: countBy && {
      by: countBy,
      skip: (countBy === 'nextLetter' ? query.startsWith : query.endsWith)?.length ?? 0,
    },
    checkpoint,
    hidden,
    unfitWords: lexicon.unfitWords,
    sort,
    seed,
    byLength,
    offset,
    limit,
  };
}

const isEnding = (pattern: Pattern): boolean =>
  pattern[0] === '*' && pattern.length > 1 && pattern.slice(1).every(isLetter);

/**
 * Whether a pattern needs the slow scan of every letter. Quicker tests cover the part before the
 * first `*`, a plain ending (`*ING`), and a single letter anywhere (`*Q*`).
 */
function needsScan(pattern: Pattern): boolean {
  const isOneLetter = pattern.length === 3 && leadOf(pattern).length + tailOf(pattern).length === 0;
  return pattern.slice(leadOf(pattern).length).some(isLetter) && !isOneLetter && !isEnding(pattern);
}

function makeRack(tiles: readonly Letter[], blanks: number): SearchRack {
  const tileBits = new Int32Array(MAX_LETTERS);
  tiles.forEach((letter, tile) => (tileBits[letter] |= 1 << tile));
  return { tileBits, held: maskOf(tiles), size: tiles.length, blanks };
}
