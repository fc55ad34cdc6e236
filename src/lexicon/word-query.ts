import type { HouseWords } from '../rules/dictionary';
import { MAX_SIDE } from '../rules/square';
import { BLANK, takeTiles, type Letter, type Tile } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { graphLetters, graphSource } from './graph/letters';
import type { Lexicon } from './lexicon';
import type { WordSearch } from './word-search';

/** A search in a variant's letters. A word must pass every filter. */
export interface WordQuery {
  readonly letters?: readonly Tile[];
  readonly through?: readonly Letter[];
  readonly useAll?: boolean;
  readonly pattern?: WordSearch['pattern'];
  readonly startsWith?: readonly Letter[];
  readonly endsWith?: readonly Letter[];
  readonly contains?: readonly Letter[];
  readonly includes?: readonly Letter[];
  readonly excludes?: readonly Letter[];
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly notIn?: Lexicon;
  readonly sort: WordSearch['sort'];
  readonly offset: number;
  readonly limit: number;
}

/** Turns a query into the graph's own numbers for letters. */
export function planWordSearch(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  query: WordQuery,
): WordSearch {
  const { toGraph, toVariant, points, labels } = graphLetters(lexicon.alphabet, variant);
  const convert = (letters: readonly Letter[] = []): Letter[] =>
    letters.map((letter) => toGraph[letter]);
  const { letters, notIn, sort, offset, limit } = query;
  const through = convert(query.through);
  const real = convert(letters?.filter((tile) => tile !== BLANK));
  const most = letters ? letters.length + through.length : MAX_SIDE;
  return {
    source: graphSource(lexicon, variant, house),
    points,
    labels,
    tiles: letters && { letters: [...real, ...through], blanks: letters.length - real.length },
    // Each filter stands alone, so one letter of the word may answer to both.
    required: [...through, ...takeTiles(convert(query.includes), through).left],
    excludes: convert(query.excludes),
    startsWith: convert(query.startsWith),
    endsWith: convert(query.endsWith),
    contains: convert(query.contains),
    pattern: (query.pattern ?? ['*']).map((symbol) =>
      typeof symbol === 'number' ? toGraph[symbol] : symbol,
    ),
    minLength: Math.max(query.minLength ?? 0, query.useAll ? most : 0),
    maxLength: Math.min(query.maxLength ?? MAX_SIDE, most, MAX_SIDE),
    notIn: notIn && {
      graph: notIn.graph(),
      letters: toVariant.map((letter) => notIn.alphabet.find(variant.tiles[letter].letter) ?? -1),
    },
    sort,
    offset,
    limit,
  };
}
