// The endgame search stores a rack as one integer: the number of a subset of a pool of tiles (see
// rack-subsets.ts). Playing tiles is then a subtraction, and every fact about a rack is one read of
// an array.
//
// A pool has all the tiles that one player may come to hold. For example, with the rack AER and an
// S in the bag, the pool is AERS. Whatever the player does first, the next rack is a subset of
// AERS.
import { LETTER_KEYS } from '../../../lexicon/graph/anagram-index';
import { leadFromRacks } from '../../../rules/endgame';
import { BLANK, type Tile } from '../../../rules/tile';
import { pointsOf } from '../../../rules/variant';
import { marginOfRacks, QUARTERS } from '../../margin';
import { RackSubsets } from '../../rack-subsets';
import type { Turn } from '../../turn';
import { toRack, type Rack } from '../movegen/search';

/** The arrays are indexed by the number of a rack. Points are counted in quarters. */
export interface TilePool {
  /** Tells the pools of one turn apart. */
  readonly id: number;
  readonly subsets: RackSubsets;
  /** The points of the rack's tiles. */
  readonly points: Int32Array;
  /** The margin that the other player gains by going out while this player still holds the rack. */
  readonly ifCaught: Int32Array;
  /** 1 (a quarter of a point) if the rules break ties, and otherwise 0. */
  readonly tieBreak: number;
  /** A hash of the rack's tiles, which is the same in any pool. */
  readonly hashes: Int32Array;
  readonly tilesOf: (rack: number) => Rack;
}

/** One player's tiles. */
export interface Hand {
  readonly pool: TilePool;
  readonly rack: number;
}

const BLANK_KEY = 0x3c6ef372;

export function makePool(turn: Turn, tiles: readonly Tile[], id: number): TilePool {
  const { words, board, settings } = turn;
  const subsets = new RackSubsets(tiles);
  const points = subsets.sums((tile) => pointsOf(board.variant, tile));
  const racks = new Array<Rack | undefined>(subsets.whole + 1);
  const marginAgainst = (caught: number): number =>
    QUARTERS * marginOfRacks(leadFromRacks([0, caught], 0, settings), settings);
  return {
    id,
    subsets,
    points: new Int32Array(points.map((sum) => QUARTERS * sum)),
    ifCaught: new Int32Array(points.map(marginAgainst)),
    tieBreak: settings.tieBreak ? 1 : 0,
    hashes: new Int32Array(
      subsets.sums((tile) => (tile === BLANK ? BLANK_KEY : LETTER_KEYS[tile])),
    ),
    tilesOf: (rack) => (racks[rack] ??= toRack(subsets, rack, words.letters)),
  };
}

/** The margin that the player to move gains if the game ends with both racks unplayed. */
export function valueOfStopping(
  pool: TilePool,
  rack: number,
  otherPool: TilePool,
  otherRack: number,
): number {
  const lead = otherPool.points[otherRack] - pool.points[rack];
  return lead > 0 ? lead - pool.tieBreak : lead < 0 ? lead + pool.tieBreak : 0;
}
