import type { Schemas } from '../client';
import { readStart } from '../notation/square';
import { crossing, squareName, step, type Direction, type Square } from '../rules/square';
import { isBlank, type Tiles } from './grid';

/** The tiles on the page's board, and a cursor that lays more. It knows no rule: the service does the ruling. */
export class Editor {
  tiles: Tiles = new Map();
  fresh: Tiles = new Map();
  direction: Direction = 'across';
  /** Whether typing changes the tiles that are down, rather than the next play. */
  editsBoard = false;
  nextIsBlank = false;
  private cursor: Square = { row: 0, column: 0 };

  constructor(readonly variant: Schemas['VariantInfo']) {
    this.select(variant.centre);
  }

  get square(): string {
    return squareName(this.cursor);
  }

  private get editable(): Tiles {
    return this.editsBoard ? this.tiles : this.fresh;
  }

  select(square: string): void {
    this.cursor = readStart(square)?.square ?? this.cursor;
  }

  turn(): void {
    this.direction = crossing(this.direction);
  }

  /** Returns false at the edge. */
  move(direction: Direction, distance: number): boolean {
    const { row, column } = step(this.cursor, direction, distance);
    const inside =
      row >= 0 && column >= 0 && row < this.variant.height && column < this.variant.width;
    if (inside) this.cursor = { row, column };
    return inside;
  }

  /** A tile that is played through may be typed or left out. */
  type(letter: string): void {
    const lying = (): string | undefined =>
      this.editsBoard ? undefined : this.tiles.get(this.square)?.toUpperCase();
    if (lying() !== letter) {
      while (lying() !== undefined) if (!this.move(this.direction, 1)) return;
      this.editable.set(this.square, this.nextIsBlank ? letter.toLowerCase() : letter);
      this.nextIsBlank = false;
    }
    this.move(this.direction, 1);
  }

  /** Takes the tile under the cursor or, failing that, the one before it. */
  erase(): void {
    if (this.editable.delete(this.square)) return;
    while (this.move(this.direction, -1) && !this.editsBoard && this.tiles.has(this.square));
    this.editable.delete(this.square);
  }

  /** Turns the tile under the cursor into a blank or back; on an empty square, the next tile. */
  toggleBlank(): void {
    const tile = this.editable.get(this.square);
    if (tile === undefined) this.nextIsBlank = !this.nextIsBlank;
    else this.editable.set(this.square, isBlank(tile) ? tile.toUpperCase() : tile.toLowerCase());
  }

  keepPlay(): void {
    for (const [square, tile] of this.fresh) this.tiles.set(square, tile);
    this.fresh.clear();
  }
}
