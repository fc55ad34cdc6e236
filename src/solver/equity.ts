// Equity is a move's score plus the worth of what it keeps.
import type { Board } from '../rules/board';
import { unseenTiles } from '../rules/supply';
import type { Tile } from '../rules/tile';
import { faceValue, pointsOf } from '../rules/variant';
import { leaveWeightsOf, TENTHS, weighLeaves } from './leaves';
import { RackSubsets } from './rack-subsets';

export interface Equity {
  readonly rack: RackSubsets;
  /** In tenths of a point, by the number of the tiles kept. */
  readonly worths: Int32Array;
  readonly mayExchange: boolean;
}

/** With the bag empty, not going out gives the opponent a turn, which is worth about this. */
const TEMPO = 10;

/** Undefined for a variant without weights. */
export function planEquity(
  board: Board,
  tiles: readonly Tile[],
  bag: number,
  weights = leaveWeightsOf(board.variant),
): Equity | undefined {
  if (!weights) return undefined;
  const { variant } = board;
  const rack = new RackSubsets(tiles);
  if (bag > 0)
    return {
      rack,
      worths: weighLeaves(variant, weights, rack),
      mayExchange: bag >= variant.rackSize,
    };

  // Tiles left at the end count against one player and for the other.
  const worths = rack
    .sums((tile) => pointsOf(variant, tile))
    .map((points) => -TENTHS * (2 * points + TEMPO));
  const unseen = unseenTiles(variant, [...board.tiles(), ...tiles]);
  const onOneRack = Math.min(1, variant.rackSize / unseen.length);
  worths[0] = Math.round(TENTHS * 2 * faceValue(variant, unseen) * onOneRack);
  return { rack, worths, mayExchange: false };
}

export const equityOf = (
  equity: Equity | undefined,
  score: number,
  kept: readonly Tile[],
): number =>
  equity ? (score * TENTHS + equity.worths[equity.rack.numberOf(kept)]) / TENTHS : score;

/** What the bag holds if the other racks are full. */
export function likelyBag(board: Board, rack: readonly Tile[], players = 2): number {
  const { tileSet, rackSize } = board.variant;
  return Math.max(
    0,
    tileSet.length - board.tiles().length - rack.length - (players - 1) * rackSize,
  );
}
