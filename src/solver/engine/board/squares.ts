// How the engine numbers squares, and the arrays that describe them. The engine sees the board as
// lines: first the rows, and then the columns. Every square is therefore stored twice, so that the
// same code, reading a line from left to right, finds both the plays across and the plays down.
//
// A square's index is one bit for "down", five bits for the line and five for the place in the line.
// Lines and places count from 1, which leaves a border square at each end, so a loop along a line
// needs no test of its bounds. For example, C2 (the second row and the third column) is
//
//   across   0 00010 00011 =   67     and D2, the next square across, is 68
//   down     1 00011 00010 = 1122     and C3, the next square down, is 1123
//
// A shift uses only the five low bits of its count, so `1 << index` is a square's bit in its line.
import type { Direction, Square } from '../../../rules/square';
import { MAX_LETTERS } from '../../../rules/tile';

export const LINE_BITS = 5;
export const DOWN = 1 << (2 * LINE_BITS);
export const SQUARES = 2 * DOWN;
export const LINES = SQUARES >> LINE_BITS;

export const indexOf = ({ row, column }: Square, direction: Direction): number =>
  direction === 'across'
    ? ((row + 1) << LINE_BITS) | (column + 1)
    : DOWN | ((column + 1) << LINE_BITS) | (row + 1);

export const directionOf = (index: number): Direction => (index < DOWN ? 'across' : 'down');

export function squareOf(index: number): Square {
  const line = ((index >> LINE_BITS) & 31) - 1;
  const place = (index & 31) - 1;
  return index < DOWN ? { row: line, column: place } : { row: place, column: line };
}

/** The index of the same square in the other direction. */
export const crossIndex = (index: number): number =>
  ((index & DOWN) ^ DOWN) | ((index & 31) << LINE_BITS) | ((index >> LINE_BITS) & 31);

/**
 * The arrays are indexed by square, unless a comment says otherwise. Letters are numbered as in the
 * word graph.
 */
export interface Squares {
  /** The letter of the square's tile, or -1 for an empty square. */
  readonly letterAt: Int8Array;
  readonly tilePoints: Int32Array;
  readonly letterMultiplier: Int32Array;
  /** A border square has the multiplier 0, which is how loops recognise the end of a line. */
  readonly wordMultiplier: Int32Array;
  /** The square's cross-check: a bit for each letter that may go there. A border square or a filled square has none. */
  readonly allowed: Int32Array;
  /** The length of the cross word that a new tile would form, or 0 if it would form none. */
  readonly crossLength: Int32Array;
  /** The points of the board tiles in that cross word. */
  readonly crossPoints: Int32Array;
  /**
   * These two arrays let a search rule letters out early. They have a bit for each letter, and
   * apply to an empty square that has a run of tiles next to it in the same line. `beforeRun` has
   * the letters that come just before the run in some word. `afterRun` has the letters that come
   * next in some word that starts with the run. Both are by-products of the cross-checks, so a
   * square for which the answer was not worked out allows every letter.
   */
  readonly beforeRun: Int32Array;
  readonly afterRun: Int32Array;
  /** By line: a bit for each square that has a tile. */
  readonly filled: Int32Array;
  /** By line: the bit of the centre square, if the board was loaded empty. */
  readonly centre: Int32Array;
  /** The numbers of the lines that this board has. */
  readonly lines: number[];
  /** The length of a row, and then the length of a column. */
  readonly lineLengths: Int32Array;
  /** By letter: the points of its tile. */
  readonly letterPoints: Int32Array;
}

export const createSquares = (): Squares => ({
  letterAt: new Int8Array(SQUARES),
  tilePoints: new Int32Array(SQUARES),
  letterMultiplier: new Int32Array(SQUARES),
  wordMultiplier: new Int32Array(SQUARES),
  allowed: new Int32Array(SQUARES),
  crossLength: new Int32Array(SQUARES),
  crossPoints: new Int32Array(SQUARES),
  beforeRun: new Int32Array(SQUARES),
  afterRun: new Int32Array(SQUARES),
  filled: new Int32Array(LINES + 1),
  centre: new Int32Array(LINES),
  lines: [],
  lineLengths: new Int32Array(2),
  letterPoints: new Int32Array(MAX_LETTERS),
});
