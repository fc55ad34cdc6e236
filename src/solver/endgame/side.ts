import { LETTER_KEYS } from '../../lexicon/graph/anagram-index';
import { maskOf } from '../../lexicon/graph/nodes';
import { leadFromRacks } from '../../rules/endgame';
import { BLANK, type Tile } from '../../rules/tile';
import { pointsOf } from '../../rules/variant';
import { marginOfRacks, QUARTERS } from '../margin';
import { RackSubsets } from '../position/rack-subsets';
import type { Turn } from '../turn';

/** The tiles that one player may come to hold. A rack in the search is the number of a part of them. */
export interface Side {
  /** Tells the sides of one job apart. */
  readonly id: number;
  readonly subsets: RackSubsets;
  /** By rack, in quarters of a point: its tiles' worth, and the margin that the other player gains by going out against it. */
  readonly values: Int32Array;
  readonly ifCaught: Int32Array;
  /** In quarters of a point: 1 if the rules break ties, and otherwise 0. */
  readonly tieBreak: number;
  /** By rack: a hash of its tiles, which is the same in any side. */
  readonly keys: Int32Array;
  readonly tilesOf: (rack: number) => HeldTiles;
}

/** In the graph's numbers. `held` has a bit for each of the letters. */
interface HeldTiles {
  readonly letters: readonly number[];
  readonly blanks: number;
  readonly held: number;
}

/** In quarters of a point, the margin that the player to move gains if the game ends with both racks unplayed. */
export function valueOfStopping(side: Side, rack: number, other: Side, otherRack: number): number {
  const lead = other.values[otherRack] - side.values[rack];
  return lead > 0 ? lead - side.tieBreak : lead < 0 ? lead + side.tieBreak : 0;
}

const BLANK_KEY = 0x3c6ef372;

export function makeSide(
  { words, board, settings }: Turn,
  tiles: readonly Tile[],
  id: number,
): Side {
  const subsets = new RackSubsets(tiles);
  const values = subsets.sums((tile) => pointsOf(board.variant, tile));
  const racks = new Array<HeldTiles | undefined>(subsets.whole + 1);
  const describe = (rack: readonly Tile[]): HeldTiles => {
    const letters = rack
      .filter((tile) => tile !== BLANK)
      .map((tile) => words.letters.toGraph[tile]);
    return { letters, blanks: rack.length - letters.length, held: maskOf(letters) };
  };
  return {
    id,
    subsets,
    values: Int32Array.from(values, (points) => QUARTERS * points),
    ifCaught: Int32Array.from(
      values,
      (points) => QUARTERS * marginOfRacks(leadFromRacks([0, points], 0, settings), settings),
    ),
    tieBreak: settings.tieBreak ? 1 : 0,
    keys: new Int32Array(subsets.sums((tile) => (tile === BLANK ? BLANK_KEY : LETTER_KEYS[tile]))),
    tilesOf: (rack) => (racks[rack] ??= describe(subsets.tilesOf(rack))),
  };
}
