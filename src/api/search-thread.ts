// What a search thread runs. It also writes the answer: for a long page that is most of the work,
// and a finished string, unlike a tree of objects, costs the main thread's collector next to nothing.
import { searchWords, type WordSearch } from '../lexicon/word-search';
import { Board } from '../rules/board';
import type { Tile } from '../rules/tile';
import { makeVariant, type Variant, type VariantDefinition } from '../rules/variant';
import { searchPlays } from '../solver/search';
import type { PlaySearch } from '../solver/task';
import { presentPlay } from './answers/plays';
import type { Judged } from './types/common';
import type { BestMoves, WordMatches } from './types/search';

export interface WordsTask {
  readonly search: WordSearch;
  readonly judged: Judged;
}

export interface PlaysTask {
  readonly search: PlaySearch;
  readonly variant: Variant['definition'];
  readonly rack: readonly Tile[];
  readonly judged: Judged;
}

const variants = new Map<string, Variant>();

export function writeWords({ search, judged }: WordsTask): string {
  return JSON.stringify({ ...searchWords(search), ...judged } satisfies WordMatches);
}

export function writePlays({ search, variant: definition, rack, judged }: PlaysTask): string {
  const variant =
    variants.get(definition) ?? makeVariant(JSON.parse(definition) as VariantDefinition);
  variants.set(definition, variant);
  const board = new Board(variant, search.cells);
  const { total, plays } = searchPlays(search);
  return JSON.stringify({
    moves: plays.map((play) => presentPlay(search, board, rack, play)),
    total,
    ...judged,
  } satisfies BestMoves);
}
