// Equity is a move's score plus the worth of what it keeps.
import { leadFromRacks } from '../../rules/endgame';
import { asRackTile, type Tile } from '../../rules/tile';
import { faceValue, pointsOf, type Variant } from '../../rules/variant';
import { PASS, usedBy, type Choice } from '../choice';
import { RackSubsets } from '../rack-subsets';
import { exchangeLimitOf, unseenBy, type Turn, type TurnSettings } from '../turn';
import { placeOf, weighLeaves } from './leaves';
import { TENTHS, type LeaveWeights } from './weights';

export interface Equity {
  readonly rack: RackSubsets;
  /** How many tiles each part of the rack has. */
  readonly sizes: readonly number[];
  /** In tenths of a point, by the number of the tiles kept. */
  readonly afterPlay: readonly number[];
  /** Left out if the bag allows no exchange. */
  readonly afterExchange?: readonly number[];
  readonly exchangeLimit: number;
}

/** What a leave's worth depends on, besides its tiles. */
export interface Outlook {
  readonly variant: Variant;
  readonly settings: TurnSettings;
  readonly bag: number;
  /** The most tiles that may be exchanged. */
  readonly exchangeLimit: number;
  /** While the bag has tiles: see `drawWorth`. */
  readonly drawWorth: number;
  /** Once it is empty: the tiles on the other racks. */
  readonly otherTiles: readonly Tile[];
}

/** With the bag empty, not going out gives the opponent a turn, which is worth about this. */
const TEMPO = 10;

/** Undefined for a variant without weights. */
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

export function weighRack(weights: LeaveWeights, tiles: readonly Tile[], outlook: Outlook): Equity {
  const { variant, bag, exchangeLimit, drawWorth: draw } = outlook;
  const rack = new RackSubsets(tiles);
  const sizes = rack.sums(() => 1);
  const equity = (afterPlay: number[], afterExchange: number[]): Equity => ({
    rack,
    sizes,
    afterPlay,
    afterExchange: exchangeLimit > 0 ? afterExchange : undefined,
    exchangeLimit,
  });
  if (bag === 0) return equity(weighLastTiles(rack, outlook), []);
  const leaves = weighLeaves(variant, weights, rack);
  if (!weights.late) return equity(leaves, leaves);

  const { byBag, lastShare } = weights.late;
  const worthOf = (kept: number, left: number): number =>
    (left + variant.rackSize < byBag.length ? byBag[left + variant.rackSize] : 0) +
    (left > 0 ? leaves[kept] + draw * (tiles.length - sizes[kept]) : lastShare * leaves[kept]);
  // Only differences matter, so a play that keeps nothing is worth its score.
  const base = worthOf(0, bag - tiles.length);
  const count = tiles.length;
  // While no move can come near the end of the bag, only the draw counts, and an exchange is like a play.
  if (bag - count + variant.rackSize >= byBag.length) {
    for (let kept = 0; kept < leaves.length; kept++)
      leaves[kept] = rounded(leaves[kept] + draw * (count - sizes[kept]) - base);
    return equity(leaves, leaves);
  }
  return equity(
    leaves.map((_, kept) => rounded(worthOf(kept, bag - count + sizes[kept]) - base)),
    leaves.map((_, kept) => rounded(worthOf(kept, bag) - base)),
  );
}

/** Quicker than `Math.round`. */
const rounded = (worth: number): number => Math.floor(worth + 0.5) | 0;

/** The sum of what each tile is worth when kept alone. */
export function soloWorth(
  variant: Variant,
  { copies }: LeaveWeights,
  tiles: readonly Tile[],
): number {
  let sum = 0;
  for (const tile of tiles) sum += copies[placeOf(variant, asRackTile(tile))][0];
  return sum;
}

/** How much better a tile drawn from those unseen is than one from the whole set. Both sums are by `soloWorth`. */
export const drawWorth = (
  { tileSet }: Variant,
  wholeSum: number,
  unseenSum: number,
  unseenCount: number,
): number => (unseenCount > 0 ? unseenSum / unseenCount - wholeSum / tileSet.length : 0);

export function drawWorthIn({ board, rack }: Turn, weights: LeaveWeights): number {
  const { variant } = board;
  const seen = board.tiles().concat(rack);
  const whole = soloWorth(variant, weights, variant.tileSet);
  const unseen = whole - soloWorth(variant, weights, seen);
  return drawWorth(variant, whole, unseen, variant.tileSet.length - seen.length);
}

/** Whoever keeps tiles is taken to be caught with them. */
function weighLastTiles(rack: RackSubsets, { variant, settings, otherTiles }: Outlook): number[] {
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

/** The exchange that keeps the most worth: of so many tiles or, by default, of any number that the bag allows. */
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
