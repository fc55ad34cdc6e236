// Inside the engine a move is four integers in an Int32Array, so that a search allocates no objects.
// The fields are ordered so that comparing the integers in turn ranks moves and breaks their ties.
//
//   +0   the move's value: its score, or its equity in tenths of a point
//   +1   a bit for each new tile that is a blank, the first new tile's square, and the number of new tiles
//   +2   the first six new letters, five bits each
//   +3   the other new letters, and then the number of the rack subset that the move uses
//
// For example, CAT across from H8 for 10 points has the value 10, no blanks, the square 264, three
// tiles, and the letters 2, 0 and 19. Tiles that were already on the board are not stored.
import type { GraphLetters } from '../../lexicon/graph/letters';
import type { TileOnSquare } from '../../rules/board';
import type { Direction } from '../../rules/square';
import { blankAs, isBlank, letterOf, type Tile } from '../../rules/tile';
import type { Choice } from '../choice';
import { indexOf, squareOf } from './board/squares';

export const MOVE_SIZE = 4;
/** How many letters the third integer holds. */
export const HEAD_LETTERS = 6;
/** A rack of nine tiles, together with the last tile from the bag, has up to 2 ** 10 subsets. */
export const SUBSET_BITS = 10;
const BLANKS_SHIFT = 15;
/**
 * An exchange stores this value where a play stores its bits for blanks. The value is higher than
 * those bits can be, so an exchange ranks after a play of equal value.
 */
export const EXCHANGE = 1 << 12;

/** The second integer of a move. */
export const placementOf = (blanks: number, firstSquare: number, tileCount: number): number =>
  (blanks << BLANKS_SHIFT) | (firstSquare << 4) | tileCount;

// The functions below read the move that starts at the index `move`.
export const tileCountOf = (moves: Int32Array, move: number): number => moves[move + 1] & 15;
export const firstSquareOf = (moves: Int32Array, move: number): number =>
  (moves[move + 1] >> 4) & 0x7ff;
export const subsetOf = (moves: Int32Array, move: number): number =>
  moves[move + 3] & ((1 << SUBSET_BITS) - 1);

/** One of the move's new tiles, counted from 0. Its letter is numbered as in the word graph. */
export function tileOf(moves: Int32Array, move: number, tile: number): Tile {
  const count = tileCountOf(moves, move);
  const letters =
    tile < HEAD_LETTERS
      ? moves[move + 2] >> (5 * (Math.min(count, HEAD_LETTERS) - 1 - tile))
      : moves[move + 3] >> (5 * (count - 1 - tile) + SUBSET_BITS);
  return (moves[move + 1] >> (BLANKS_SHIFT + tile)) & 1 ? blankAs(letters & 31) : letters & 31;
}

/** Packs only what the board needs to make the move, so the value and the subset are 0. */
export function packTiles({ placed }: Choice, { toGraph }: GraphLetters): Int32Array {
  const move = new Int32Array(MOVE_SIZE);
  if (placed.length === 0) return move;
  const { square } = placed[0];
  const direction: Direction = square.row === placed.at(-1)?.square.row ? 'across' : 'down';
  let blanks = 0;
  placed.forEach(({ tile }, at) => {
    const letters = at < HEAD_LETTERS ? 2 : 3;
    move[letters] = (move[letters] << 5) | toGraph[letterOf(tile)];
    if (isBlank(tile)) blanks |= 1 << at;
  });
  move[1] = placementOf(blanks, indexOf(square, direction), placed.length);
  move[3] <<= SUBSET_BITS;
  return move;
}

/** The move's new tiles on their squares. `letterAt` must hold the board on which the move is to be made. */
export function unpackTiles(
  moves: Int32Array,
  move: number,
  letterAt: Int8Array,
  { toVariant }: GraphLetters,
): TileOnSquare[] {
  const placed: TileOnSquare[] = [];
  for (let at = firstSquareOf(moves, move); placed.length < tileCountOf(moves, move); at++) {
    if (letterAt[at] >= 0) continue;
    const tile = tileOf(moves, move, placed.length);
    const letter = toVariant[letterOf(tile)];
    placed.push({ square: squareOf(at), tile: isBlank(tile) ? blankAs(letter) : letter });
  }
  return placed;
}
