// A play is four integers, which sort as ties between plays are broken:
//
//   +0   its key: its score, or its equity in tenths
//   +1   a bit for each new tile that is a blank, then the index of the first, then their count
//   +2   the first six new letters, five bits each
//   +3   the other letters, then the number of the part of the rack that it uses
import { blankAs, type Tile } from '../../rules/tile';

export const PLAY_SIZE = 4;
export const HEAD_LETTERS = 6;
/** A rack of nine and a drawn tile have so many bits of parts. */
export const USED_BITS = 10;
export const BLANKS_SHIFT = 15;
/** In place of a play's blanks. It is more than any, so that an exchange loses a tie. */
export const EXCHANGE = 1 << 12;

export const countOf = (where: number): number => where & 15;
export const firstOf = (where: number): number => (where >> 4) & 0x7ff;
export const usedOf = (tail: number): number => tail & ((1 << USED_BITS) - 1);

/** One new tile of the play whose integers start at `at`, in the graph's numbers. */
export function tileOf(plays: Int32Array, at: number, tile: number): Tile {
  const count = countOf(plays[at + 1]);
  const letters =
    tile < HEAD_LETTERS
      ? plays[at + 2] >> (5 * (Math.min(count, HEAD_LETTERS) - 1 - tile))
      : plays[at + 3] >> (5 * (count - 1 - tile) + USED_BITS);
  return (plays[at + 1] >> (BLANKS_SHIFT + tile)) & 1 ? blankAs(letters & 31) : letters & 31;
}
