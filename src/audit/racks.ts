// What a record can show about the racks and the bag. Records often show only part of a rack, so
// the audit tracks how many tiles each rack holds, and not which.
import type { Board } from '../rules/board';
import { describeExcess, findExcess } from '../rules/supply';
import { asRackTile, sortTiles, takeTiles, type Tile } from '../rules/tile';
import { counted } from '../rules/wording';
import type { Entry, Fault, GameRecord, RackLine } from './record';

/** How many tiles the bag and each rack hold. Each draw makes a new object. */
export interface TileCounts {
  readonly bag: number;
  readonly racks: readonly number[];
  /** The seats of those who have left, whose tiles went into the bag. */
  readonly left: readonly number[];
}

export function countAtStart(record: GameRecord): TileCounts {
  const { board, players } = record;
  const { rackSize } = board.variant;
  const racks = players.map(({ openingRackSize }, seat) =>
    Math.min(openingRackSize ?? sizeOfFirstRack(record, seat) ?? rackSize, rackSize),
  );
  return { bag: countBag(board, racks), racks, left: [] };
}

/**
 * Lines after the player left are skipped, because they show placeholder racks: see
 * `hasStandInRack`.
 */
function sizeOfFirstRack(
  { lines, departures, hasWholeRacks }: GameRecord,
  seat: number,
): number | undefined {
  if (!hasWholeRacks) return undefined;
  const leftAt = departures.find((departure) => departure.seat === seat)?.beforeLine ?? Infinity;
  const first = lines.find(
    (line): line is RackLine => 'rack' in line && line.seats[0] === seat && line.line < leftAt,
  );
  return first?.rack.length || undefined;
}

/**
 * Whether a line of one of our own records shows another player's rack. Quackle needs a rack on every
 * line, so we write a stand-in for a player who has gone out or left.
 */
export function hasStandInRack({ action }: Entry, seat: number, counts: TileCounts): boolean {
  if (action.kind === 'withdrawal') return counts.left.includes(seat);
  return (action.kind === 'challenge' || action.kind === 'time') && counts.racks[seat] === 0;
}

function countBag(board: Board, racks: readonly number[]): number {
  const held = racks.reduce((sum, size) => sum + size, 0);
  return Math.max(0, board.variant.tileSet.length - board.tiles().length - held);
}

export function countAfterLeaving(counts: TileCounts, board: Board, seat: number): TileCounts {
  const racks = counts.racks.with(seat, 0);
  return { bag: countBag(board, racks), racks, left: [...counts.left, seat] };
}

export function countAfterPlay(
  { bag, racks, left }: TileCounts,
  seat: number,
  played: number,
  rackSize: number,
): TileCounts {
  const kept = Math.max(0, racks[seat] - played);
  const drawn = left.includes(seat) ? 0 : Math.min(bag, rackSize - kept);
  return { bag: bag - drawn, racks: racks.with(seat, kept + drawn), left };
}

/**
 * Returns a fault if no player could hold this rack. The board's `doubtful` tiles may be
 * miswritten, so they do not count as used.
 */
export function findRackFault(
  board: Board,
  doubtful: readonly Tile[],
  rack: readonly Tile[],
): Fault | undefined {
  const { variant } = board;
  const written = variant.alphabet.write(rack.slice(0, 30));
  if (rack.length > variant.rackSize) {
    const message = `The rack ${written} has ${counted(rack.length, 'tile')}; a rack holds ${variant.rackSize}.`;
    return { code: 'impossible-rack', message };
  }
  const excess = describeShortage(board, doubtful, rack);
  if (!excess) return undefined;
  return { code: 'impossible-rack', message: `The rack ${written} and the board hold ${excess}.` };
}

/**
 * If the set has too few tiles for both the board and `tiles`, describes the shortage, as in
 * `2 Z tiles; the set has 1`.
 */
export function describeShortage(
  board: Board,
  doubtful: readonly Tile[],
  tiles: readonly Tile[],
): string | undefined {
  const kinds = tiles.map(asRackTile);
  const alike = board
    .tiles()
    .map(asRackTile)
    .filter((tile) => kinds.includes(tile));
  const excess = findExcess(board.variant, [...takeTiles(alike, doubtful).left, ...kinds]).at(0);
  return excess && describeExcess(board.variant, excess);
}

export const sameTiles = (a: readonly Tile[], b: readonly Tile[]): boolean =>
  sortTiles(a).join() === sortTiles(b).join();
