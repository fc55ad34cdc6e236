// The board as lines: its rows, then its columns, so that one routine reads both directions. Each
// line has a dead square at either end. A thread has one set of these arrays, since V8 reads constant
// arrays far faster than an object's. `Position.use` lends them to one search at a time.
import type { Direction, Square } from '../../rules/square';

/** An index is a bit for down, 5 bits for the line, and 5 for the place in it, counted from 1. */
export const LINE_BITS = 5;
export const DOWN = 1 << (2 * LINE_BITS);
export const SQUARES = 2 * DOWN;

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

/** The same square in the line that crosses this one. */
export const crossIndex = (index: number): number =>
  ((index & DOWN) ^ DOWN) | ((index & 31) << LINE_BITS) | ((index >> LINE_BITS) & 31);

export const lines = {
  /** The letter of the tile that lies there, in the graph's numbers, or -1. */
  letterAt: new Int8Array(SQUARES),
  tilePoints: new Int32Array(SQUARES),
  letterMultiplier: new Int32Array(SQUARES),
  /** 0 on a dead square. */
  wordMultiplier: new Int32Array(SQUARES),
  /** The letters that make a word with the tiles across it. None on a dead or taken square. */
  allowed: new Int32Array(SQUARES),
  /** The length of the cross word that a new tile would form, or 0, and the points of its other tiles. */
  crossLength: new Int32Array(SQUARES),
  crossPoints: new Int32Array(SQUARES),
  /** The lines that the board has. */
  liveLines: [] as number[],
  /** Across, then down. */
  lineLengths: new Int32Array(2),
  /** For each line: a bit for each place with a tile, and one for the centre if the board was loaded empty. */
  taken: new Int32Array((SQUARES >> LINE_BITS) + 1),
  centre: new Int32Array(SQUARES >> LINE_BITS),
};

const { taken, centre } = lines;

/**
 * A bit for each place where a tile would join the others. Each play covers such an anchor. A shift
 * by a square's index reads its bit, since only five bits of a shift count.
 */
export const anchorsOf = (line: number): number =>
  (taken[line - 1] | taken[line + 1] | (taken[line] << 1) | (taken[line] >> 1) | centre[line]) &
  ~taken[line];
