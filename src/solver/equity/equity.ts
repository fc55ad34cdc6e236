// Equity is a move's score plus the worth of the tiles that it keeps. For example, a play for 20 that keeps
// a blank worth 25 has the equity 45, and beats a play for 35 that spends the blank and keeps nothing.
//
// The worth of keeping each subset of the rack is worked out before a search, so that the search
// needs only one read of an array to turn a score into an equity.
import * as boardCells from '../../rules/board';
import { leadFromRacks } from '../../rules/endgame';
import * as tileCodes from '../../rules/tile';
import type { Tile } from '../../rules/tile';
import { faceValue, pointsOf, type Variant } from '../../rules/variant';
import { PASS, usedBy, type Choice } from '../choice';
import { RackSubsets } from '../rack-subsets';
import { exchangeLimitOf, unseenBy, type Turn, type TurnSettings } from '../turn';
import { weighLeaves } from './leaves';
import { TENTHS, type LeaveWeights } from './weights';

// Local constants let V8 inline these.
const { EMPTY } = boardCells;
const { isBlank } = tileCodes;

/** The arrays are indexed by the number of a subset of the rack. */
export interface Equity {
  readonly rack: RackSubsets;
  /** How many tiles the subset has. */
  readonly sizes: readonly number[];
  /** The worth of keeping the subset after a play, in tenths of a point. */
  readonly afterPlay: readonly number[];
  /**
   * The worth of keeping the subset after an exchange. It is left out if no exchange is allowed.
   */
  readonly afterExchange?: readonly number[];
  readonly exchangeLimit: number;
}

/** What a leave's worth depends on, besides its tiles. */
export interface LeaveContext {
  readonly variant: Variant;
  readonly settings: TurnSettings;
  readonly bag: number;
  /** The most tiles that may be exchanged. */
  readonly exchangeLimit: number;
  /** The result of `drawWorth`, which matters while the bag has tiles. */
  readonly drawWorth: number;
  /** The tiles on the other racks, which matter once the bag is empty. */
  readonly otherTiles: readonly Tile[];
}

/** With the bag empty, a move that does not go out gives the opponent a turn, which is worth about this many points. */
const TEMPO = 10;

/**
 * Works out the worth of each leave of the turn's rack. Returns undefined if the variant has no
 * trained weights for leaves.
 */
export function planEquity(turn: Turn, exchangeLimit = exchangeLimitOf(turn)): Equity | undefined {
  const { board, rack, bag, settings, weights } = turn;
  if (!weights.leaves) return undefined;
  return weighRack(weights.leaves, rack, {
    variant: board.variant,
    settings,
    bag,
    exchangeLimit,
    drawWorth: drawWorthIn(turn, weights.leaves),
    otherTiles: bag === 0 ? unseenBy(turn) : [],
  });
}

export function weighRack(
  weights: LeaveWeights,
  tiles: readonly Tile[],
  context: LeaveContext,
): Equity {
  const { variant, bag, exchangeLimit, drawWorth: draw } = context;
  const rack = new RackSubsets(tiles);
  const sizes = rack.sums(() => 1);
  const equity = (afterPlay: number[], afterExchange: number[]): Equity => ({
    rack,
    sizes,
    afterPlay,
    afterExchange: exchangeLimit > 0 ? afterExchange : undefined,
    exchangeLimit,
  });
  if (bag === 0) return equity(weighLastTiles(rack, context), []);
  const leaves = weighLeaves(variant, weights, rack);
  if (!weights.late) return equity(leaves, leaves);

  const { byBag, lastShare } = weights.late;
  // `kept` is the number of a subset. `left` is how many tiles stay in the bag after the draw, and
  // is negative if the bag has too few to refill the rack.
  const worthOf = (kept: number, left: number): number =>
    (left + variant.rackSize < byBag.length ? byBag[left + variant.rackSize] : 0) +
    (left > 0 ? leaves[kept] + draw * (tiles.length - sizes[kept]) : lastShare * leaves[kept]);
  // Only differences between worths matter. `base` is subtracted from every worth, so that the
  // equity of a play that keeps nothing equals its score.
  const base = worthOf(0, bag - tiles.length);
  const count = tiles.length;
  // If the bag is so full that `byBag` applies to no move, a leave is adjusted only for the tiles
  // that will be drawn. A play and an exchange can then share one array.
  if (bag - count + variant.rackSize >= byBag.length) {
    for (let kept = 0; kept < leaves.length; kept++)
      leaves[kept] = rounded(leaves[kept] + draw * (count - sizes[kept]) - base);
    return equity(leaves, leaves);
  }
  const afterPlay = leaves.slice();
  for (let kept = 0; kept < leaves.length; kept++) {
    afterPlay[kept] = rounded(worthOf(kept, bag - count + sizes[kept]) - base);
    leaves[kept] = rounded(worthOf(kept, bag) - base);
  }
  return equity(afterPlay, leaves);
}

/** Quicker than `Math.round`. */
const rounded = (worth: number): number => Math.floor(worth + 0.5) | 0;

/** What a tile is worth when it is kept alone. */
const soloWorthOf = ({ copies }: LeaveWeights, tile: Tile): number =>
  copies[isBlank(tile) ? copies.length - 1 : tile][0];

/** The sum of what each tile is worth when it is kept alone. */
export function soloWorth(weights: LeaveWeights, tiles: readonly Tile[]): number {
  let sum = 0;
  for (let at = 0; at < tiles.length; at++) sum += soloWorthOf(weights, tiles[at]);
  return sum;
}

/**
 * How much more the average unseen tile is worth than the average tile of the whole set. Both sums
 * come from `soloWorth`.
 */
export const drawWorth = (
  { tileSet }: Variant,
  wholeSum: number,
  unseenSum: number,
  unseenCount: number,
): number => (unseenCount > 0 ? unseenSum / unseenCount - wholeSum / tileSet.length : 0);

export function drawWorthIn({ board, rack }: Turn, weights: LeaveWeights): number {
  const { variant } = board;
  const { cells } = board;
  const whole = soloWorth(weights, variant.tileSet);
  let unseenSum = whole - soloWorth(weights, rack);
  let unseenCount = variant.tileSet.length - rack.length;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === EMPTY) continue;
    unseenSum -= soloWorthOf(weights, cells[cell]);
    unseenCount--;
  }
  return drawWorth(variant, whole, unseenSum, unseenCount);
}

/** With the bag empty, a player who keeps tiles is assumed to be caught with them when the opponent goes out. */
function weighLastTiles(
  rack: RackSubsets,
  { variant, settings, otherTiles }: LeaveContext,
): number[] {
  const gainFrom = (points: number): number => leadFromRacks([0, points], 0, settings);
  const worths = rack
    .sums((tile) => pointsOf(variant, tile))
    .map((points) => -TENTHS * (gainFrom(points) + TEMPO));
  const onOneRack = Math.min(1, variant.rackSize / otherTiles.length);
  worths[0] = Math.round(TENTHS * gainFrom(faceValue(variant, otherTiles)) * onOneRack);
  return worths;
}

export function equityOf(equity: Equity | undefined, choice: Choice): number {
  if (!equity) return choice.score;
  const { rack, afterPlay, afterExchange = afterPlay } = equity;
  const worths = choice.placed.length > 0 ? afterPlay : afterExchange;
  return (choice.score * TENTHS + worths[rack.whole - rack.numberOf(usedBy(choice))]) / TENTHS;
}

/**
 * The exchange with the best leave. It exchanges exactly `size` tiles or, if `size` is left out,
 * any number that the rules allow.
 */
export function bestExchange(equity: Equity, size?: number): Choice | undefined {
  const { rack, sizes, afterPlay, afterExchange = afterPlay, exchangeLimit } = equity;
  let best = 0;
  for (let used = 1; used <= rack.whole; used++) {
    const fits = size === undefined ? sizes[used] <= exchangeLimit : sizes[used] === size;
    if (fits && (best === 0 || afterExchange[rack.whole - used] > afterExchange[rack.whole - best]))
      best = used;
  }
  return best === 0 ? undefined : { ...PASS, exchanged: rack.tilesOf(best) };
}
