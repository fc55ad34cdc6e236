// What self-play has taught about a variant. `npm run train` writes one file of these for each.
import type { Variant } from '../../rules/variant';

/** Worths are whole tenths of a point, so that equal ones tie exactly. */
export const TENTHS = 10;

export const toTenths = (points: number): number => Math.round(points * TENTHS) / TENTHS;

export interface Weights {
  /** Left out for a tile set that nobody has trained. Its moves are ranked by score. */
  readonly leaves?: LeaveWeights;
  readonly win: WinWeights;
}

/** Tiles are in the alphabet's order, and the blank is last. */
export interface LeaveWeights {
  readonly vowels: string;
  /** By tile, then by copy. */
  readonly copies: readonly (readonly number[])[];
  /** By the later tile, then by the earlier one. */
  readonly pairs: readonly (readonly number[])[];
  /** By the number of vowels, then of consonants. */
  readonly balance: readonly (readonly number[])[];
  /** They are trained after the others. */
  readonly late?: LateWeights;
}

/** For the last turns before the bag is empty. */
export interface LateWeights {
  /** By the tiles that a move leaves in the bag, from minus a rack, where it cannot draw as many as it played. */
  readonly byBag: readonly number[];
  /** How much of its worth a leave keeps when the move empties the bag. */
  readonly lastShare: number;
}

/** The log-odds of the player to move are `perPoint` times their lead, plus `forTurn`. */
export interface WinWeights {
  /** Rising numbers of tiles that are not yet on the board. Each has a weight in the next two lists. */
  readonly tilesLeft: readonly number[];
  readonly perPoint: readonly number[];
  readonly forTurn: readonly number[];
  /** The mean worth of a leave, which stands in for one that is not known. */
  readonly usualLeave: number;
}

/** Tells which tile set some weights were trained for. */
export const describeTiles = ({ tiles, blanks, rackSize }: Variant): string =>
  `${tiles.map(({ letter, count, points }) => `${count}${letter}${points}`).join(' ')} ${blanks}? /${rackSize}`;
