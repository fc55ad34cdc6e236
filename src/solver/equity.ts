// Equity is a move's score plus the worth of what it keeps.
import type { Board } from '../rules/board';
import { exchangeLimit as limitByRules } from '../rules/settings';
import { unseenTiles } from '../rules/supply';
import { asRackTile, type Tile } from '../rules/tile';
import { faceValue, pointsOf } from '../rules/variant';
import { usedBy, type Choice } from './choice';
import { leaveWeightsOf, placeOf, TENTHS, weighLeaves, type LeaveWeights } from './leaves';
import { RackSubsets } from './rack-subsets';

export interface Equity {
  readonly rack: RackSubsets;
  /** In tenths of a point, by the number of the tiles kept. */
  readonly afterPlay: Int32Array;
  /** Left out if the bag allows no exchange. */
  readonly afterExchange?: Int32Array;
  readonly exchangeLimit: number;
}

/** With the bag empty, not going out gives the opponent a turn, which is worth about this. */
const TEMPO = 10;

/** `exchangeLimit` is the most tiles that may be exchanged. Undefined for a variant without weights. */
export function planEquity(
  board: Board,
  tiles: readonly Tile[],
  bag: number,
  exchangeLimit = limitByRules(board.variant, bag),
  weights = leaveWeightsOf(board.variant),
): Equity | undefined {
  if (!weights) return undefined;
  const { variant } = board;
  const rack = new RackSubsets(tiles);
  if (bag === 0) return { rack, exchangeLimit, afterPlay: weighLastTiles(board, rack) };
  const leaves = weighLeaves(variant, weights, rack);
  const mayExchange = exchangeLimit > 0;
  const { late } = weights;
  if (!late)
    return {
      rack,
      exchangeLimit,
      afterPlay: leaves,
      afterExchange: mayExchange ? leaves : undefined,
    };

  const sizes = rack.sums(() => 1);
  const draw = drawWorth(board, tiles, weights);
  const worthOf = (kept: number, left: number): number =>
    (late.byBag.at(left + variant.rackSize) ?? 0) +
    (left > 0 ? leaves[kept] + draw * (tiles.length - sizes[kept]) : late.lastShare * leaves[kept]);
  // Only differences matter, so a play that keeps nothing is worth its score.
  const base = worthOf(0, bag - tiles.length);
  const afterPlay = new Int32Array(leaves.length);
  const afterExchange = new Int32Array(leaves.length);
  for (let kept = 0; kept < leaves.length; kept++) {
    afterPlay[kept] = Math.round(worthOf(kept, bag - tiles.length + sizes[kept]) - base);
    afterExchange[kept] = Math.round(worthOf(kept, bag) - base);
  }
  return { rack, exchangeLimit, afterPlay, afterExchange: mayExchange ? afterExchange : undefined };
}

/** How much better a tile drawn from those unseen is than one from the whole set. */
export function drawWorth(board: Board, rack: readonly Tile[], { copies }: LeaveWeights): number {
  const { variant } = board;
  const sumOf = (tiles: readonly Tile[]): number =>
    tiles.reduce((sum, tile) => sum + copies[placeOf(variant, asRackTile(tile))][0], 0);
  const [all, seen] = [variant.tileSet, board.tiles()];
  const whole = sumOf(all);
  const unseen = all.length - seen.length - rack.length;
  return unseen > 0 ? (whole - sumOf(seen) - sumOf(rack)) / unseen - whole / all.length : 0;
}

/** Tiles left at the end count against one player and for the other. */
function weighLastTiles(board: Board, rack: RackSubsets): Int32Array {
  const { variant } = board;
  const worths = rack
    .sums((tile) => pointsOf(variant, tile))
    .map((points) => -TENTHS * (2 * points + TEMPO));
  const unseen = unseenTiles(variant, [...board.tiles(), ...rack.tilesOf(rack.whole)]);
  const onOneRack = Math.min(1, variant.rackSize / unseen.length);
  worths[0] = Math.round(TENTHS * 2 * faceValue(variant, unseen) * onOneRack);
  return worths;
}

export function equityOf(equity: Equity | undefined, choice: Choice): number {
  if (!equity) return choice.score;
  const { rack, afterPlay, afterExchange = afterPlay } = equity;
  const worths = choice.placed.length > 0 ? afterPlay : afterExchange;
  return (choice.score * TENTHS + worths[rack.whole - rack.numberOf(usedBy(choice))]) / TENTHS;
}

/** What the bag holds if the other racks are full. */
export function likelyBag(board: Board, rack: readonly Tile[], players = 2): number {
  const { tileSet, rackSize } = board.variant;
  return Math.max(
    0,
    tileSet.length - board.tiles().length - rack.length - (players - 1) * rackSize,
  );
}
