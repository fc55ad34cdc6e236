// The numbers by which the solver judges leaves and chances of winning. `npm run train` learns them
// from games that the computer plays against itself, and writes one file for each variant.
import type { Variant } from '../../rules/variant';

/** A worth is a whole number of tenths of a point, so that rounding errors cannot break a tie. */
export const TENTHS = 10;

export const toTenths = (points: number): number => Math.round(points * TENTHS) / TENTHS;

export interface Weights {
  /** Left out for a tile set that has not been trained. Moves are then ranked by score. */
  readonly leaves?: LeaveWeights;
  readonly win: WinWeights;
}

/** Tiles are in the alphabet's order, and the blank is last. */
export interface LeaveWeights {
  readonly vowels: string;
  /** `copies[tile][n]` is the worth of keeping one more of the tile when n are already kept. */
  readonly copies: readonly (readonly number[])[];
  /**
   * `pairs[a][b]` is the extra worth of keeping both tiles, where `b` comes before `a` in the
   * alphabet.
   */
  readonly pairs: readonly (readonly number[])[];
  /** `balance[v][c]` is the extra worth of keeping v vowels and c consonants. */
  readonly balance: readonly (readonly number[])[];
  /** The late weights are trained after the other weights, so they may be missing. */
  readonly late?: LateWeights;
}

/** Adjustments for the last turns before the bag is empty. */
export interface LateWeights {
  /**
   * The worth of leaving a given number of tiles in the bag. The index is that number plus the rack
   * size, because the number is negative if a move plays more tiles than the bag can replace.
   */
  readonly byBag: readonly number[];
  /** How much of its worth a leave keeps when the move empties the bag. */
  readonly lastShare: number;
}

/**
 * The log-odds that the player to move wins are `perPoint` times that player's lead, plus
 * `forTurn`.
 */
export interface WinWeights {
  /**
   * The stages of the game that have weights, as numbers of tiles not yet on the board, in rising
   * order. `perPoint` and `forTurn` each have one weight for each stage.
   */
  readonly tilesLeft: readonly number[];
  readonly perPoint: readonly number[];
  readonly forTurn: readonly number[];
  /** The mean worth of a leave, in points. It is used when the opponent's leave is not known. */
  readonly usualLeave: number;
}

/** Describes a tile set. The text is stored with the weights, to check that they suit a variant. */
export const describeTiles = ({ tiles, blanks, rackSize }: Variant): string =>
  `${tiles.map(({ letter, count, points }) => `${count}${letter}${points}`).join(' ')} ${blanks}? /${rackSize}`;
