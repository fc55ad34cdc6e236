import { step, type Direction, type Square } from './square';
import type { Tile } from './tile';
import type { Variant } from './variant';

/** The value of a cell that holds no tile. */
export const EMPTY = 0xff;

export interface TileOnSquare {
  readonly square: Square;
  readonly tile: Tile;
}

/** An unbroken line of tiles. */
export interface Run {
  readonly direction: Direction;
  readonly tiles: readonly TileOnSquare[];
}

/** Tiles on a variant's squares. A board never changes; `with` makes the next one. */
export class Board {
  constructor(
    readonly variant: Variant,
    /** The squares, row by row. Each holds a tile or `EMPTY`. */
    readonly cells: Uint8Array = new Uint8Array(variant.width * variant.height).fill(EMPTY),
    /**
     * True if the real board may have more tiles than these, as when a score sheet gives only
     * scores.
     */
    readonly isPartial = false,
  ) {}

  asPartial(): Board {
    return new Board(this.variant, this.cells, true);
  }

  contains({ row, column }: Square): boolean {
    return row >= 0 && column >= 0 && row < this.variant.height && column < this.variant.width;
  }

  at(square: Square): Tile | undefined {
    if (!this.contains(square)) return undefined;
    const cell = this.cells[square.row * this.variant.width + square.column];
    return cell === EMPTY ? undefined : cell;
  }

  isOccupied(square: Square): boolean {
    return this.at(square) !== undefined;
  }

  isEmpty(): boolean {
    return this.cells.every((cell) => cell === EMPTY);
  }

  /** Every tile, in reading order. */
  occupied(): TileOnSquare[] {
    const { width } = this.variant;
    const found: TileOnSquare[] = [];
    this.cells.forEach((tile, index) => {
      if (tile !== EMPTY)
        found.push({ square: { row: Math.floor(index / width), column: index % width }, tile });
    });
    return found;
  }

  tiles(): Tile[] {
    const found: Tile[] = [];
    for (const cell of this.cells) if (cell !== EMPTY) found.push(cell);
    return found;
  }

  with(tiles: readonly TileOnSquare[]): Board {
    const cells = this.cells.slice();
    for (const { square, tile } of tiles)
      cells[square.row * this.variant.width + square.column] = tile;
    return new Board(this.variant, cells, this.isPartial);
  }

  /**
   * The unbroken line of tiles through `origin`. The tiles in `added` are treated as if they were
   * on the board, and fill the line's empty squares in order.
   */
  runThrough(origin: Square, direction: Direction, added: readonly TileOnSquare[] = []): Run {
    let square = origin;
    while (this.isOccupied(step(square, direction, -1))) square = step(square, direction, -1);
    const tiles: TileOnSquare[] = [];
    for (let next = 0; ; square = step(square, direction, 1)) {
      const tile = this.at(square);
      if (tile !== undefined) tiles.push({ square, tile });
      else if (next < added.length) tiles.push(added[next++]);
      else return { direction, tiles };
    }
  }
}

export const tilesOf = (laid: readonly TileOnSquare[]): Tile[] => laid.map(({ tile }) => tile);

export const squaresOf = (laid: readonly { readonly square: Square }[]): Square[] =>
  laid.map(({ square }) => square);
