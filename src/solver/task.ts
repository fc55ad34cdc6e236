import type { GraphSource } from '../lexicon/graph/amend';
import {
  graphLetters,
  graphSource,
  withoutOffensiveExtras,
  type GraphLetters,
} from '../lexicon/graph/letters';
import { offensiveGraph } from '../lexicon/graph/offensive-graph';
import type { Lexicon } from '../lexicon/lexicon';
import type { Board, TileOnSquare } from '../rules/board';
import type { Settings } from '../rules/settings';
import { step, type Direction, type Square } from '../rules/square';
import { BLANK, blankAs, isBlank, letterOf, type Letter, type Tile } from '../rules/tile';
import type { Variant } from '../rules/variant';
import type { Equity } from './equity';

/** A search for plays, in the graph's numbers for letters. */
export interface PlaySearch {
  readonly source: GraphSource;
  /** A graph of the words that no play may form, across or down. */
  readonly hidden?: Uint32Array;
  readonly letters: Pick<GraphLetters, 'toGraph' | 'toVariant' | 'points'>;
  readonly layout: Variant['layout'];
  readonly centre: Square;
  readonly cells: Uint8Array;
  /** The rack's letters, in the graph's numbers, and its blanks. */
  readonly rack: readonly Letter[];
  readonly blanks: number;
  readonly rackSize: number;
  readonly bingoBonus: number;
  /** The main word runs over all of these. */
  readonly covering: readonly Square[];
  /** No new tile lies on these. */
  readonly avoiding: readonly Square[];
  readonly offset: number;
  readonly limit: number;
  /** Visits every play, so that `total` is known, where it could skip those that cannot be on the page. */
  readonly exhaustive: boolean;
  /** Ranks by it, and not by score. */
  readonly equity?: Equity;
}

export type SearchOptions = Pick<PlaySearch, 'limit'> &
  Partial<Pick<PlaySearch, 'covering' | 'avoiding' | 'offset' | 'exhaustive' | 'equity'>> & {
    readonly hideOffensive?: boolean;
  };

export interface FoundPlay {
  readonly score: number;
  readonly direction: Direction;
  /** The square of its first new tile. */
  readonly first: Square;
  /** The new tiles, in the graph's numbers. An exchange has none. */
  readonly tiles: readonly Tile[];
  /** For an exchange, the number of its tiles among the parts of the rack. */
  readonly exchanged?: number;
}

export interface FoundPlays {
  /** Present after an exhaustive search. */
  readonly total?: number;
  readonly plays: readonly FoundPlay[];
}

export function planPlaySearch(
  lexicon: Lexicon,
  settings: Pick<Settings, 'bingoBonus' | 'extraWords' | 'bannedWords'>,
  { variant, cells }: Board,
  rack: readonly Tile[],
  {
    limit,
    offset = 0,
    covering = [],
    avoiding = [],
    exhaustive = false,
    equity,
    hideOffensive,
  }: SearchOptions,
): PlaySearch {
  const { toGraph, toVariant, points } = graphLetters(lexicon.alphabet, variant);
  const real = rack.filter((tile) => tile !== BLANK).map((letter) => toGraph[letter]);
  return {
    source: graphSource(
      lexicon,
      variant,
      hideOffensive ? withoutOffensiveExtras(lexicon, settings) : settings,
    ),
    hidden: hideOffensive ? offensiveGraph(lexicon) : undefined,
    letters: { toGraph, toVariant, points },
    layout: variant.layout,
    centre: variant.centre,
    cells,
    rack: real,
    blanks: rack.length - real.length,
    rackSize: variant.rackSize,
    bingoBonus: settings.bingoBonus,
    covering,
    avoiding,
    offset,
    limit,
    exhaustive,
    equity,
  };
}

/** A found play as tiles on the board's empty squares. */
export function tilesOfPlay(
  { toVariant }: PlaySearch['letters'],
  board: Board,
  { first, direction, tiles }: FoundPlay,
): TileOnSquare[] {
  let square = step(first, direction, -1);
  return tiles.map((tile) => {
    do square = step(square, direction, 1);
    while (board.isOccupied(square));
    const letter = toVariant[letterOf(tile)];
    return { square, tile: isBlank(tile) ? blankAs(letter) : letter };
  });
}
