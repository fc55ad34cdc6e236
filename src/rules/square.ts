/** Rows and columns are counted from 0. A square may be off the board. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export type Direction = 'across' | 'down';

export const DIRECTIONS: readonly Direction[] = ['across', 'down'];

const COLUMN_NAMES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/**
 * The most rows or columns that a board can have, since each column is named by one letter. No word
 * can be longer than this.
 */
export const MAX_SIDE = COLUMN_NAMES.length;

export const crossing = (direction: Direction): Direction =>
  direction === 'across' ? 'down' : 'across';

export function step({ row, column }: Square, direction: Direction, distance: number): Square {
  return direction === 'across'
    ? { row, column: column + distance }
    : { row: row + distance, column };
}

export const sameSquare = (a: Square, b: Square): boolean =>
  a.row === b.row && a.column === b.column;

export const inReadingOrder = (a: Square, b: Square): number =>
  a.row - b.row || a.column - b.column;

export const neighbours = ({ row, column }: Square): Square[] => [
  { row, column: column - 1 },
  { row, column: column + 1 },
  { row: row - 1, column },
  { row: row + 1, column },
];

/**
 * After Z come AA, AB and so on. Those names are needed only to report a play that runs off the
 * board.
 */
export function columnName(column: number): string {
  if (column < MAX_SIDE) return COLUMN_NAMES[column];
  return columnName(Math.floor(column / MAX_SIDE) - 1) + COLUMN_NAMES[column % MAX_SIDE];
}

export const squareName = ({ row, column }: Square): string => `${columnName(column)}${row + 1}`;

/** Where a word starts: `8H` across, `H8` down. */
export function startName(square: Square, direction: Direction): string {
  return direction === 'across'
    ? `${square.row + 1}${columnName(square.column)}`
    : squareName(square);
}
