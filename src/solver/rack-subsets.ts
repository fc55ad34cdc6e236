import { asRackTile, sortTiles, type Tile } from '../rules/tile';

/**
 * Numbers the parts of a rack from 0, for no tile, to `whole`. Each kind of tile is a digit, so the
 * numbers of parts add and subtract as the parts do.
 */
export class RackSubsets {
  readonly kinds: Tile[] = [];
  readonly counts: number[] = [];
  /** What one tile of each kind adds to a number. */
  readonly strides: number[] = [];
  readonly whole: number = 0;

  constructor(rack: readonly Tile[]) {
    for (const tile of sortTiles(rack)) {
      if (tile !== this.kinds.at(-1)) {
        this.kinds.push(tile);
        this.counts.push(0);
        this.strides.push(this.whole + 1);
      }
      this.counts[this.kinds.length - 1]++;
      this.whole += this.strides[this.kinds.length - 1];
    }
  }

  numberOf(tiles: readonly Tile[]): number {
    return tiles.reduce((sum, tile) => sum + this.strides[this.kinds.indexOf(asRackTile(tile))], 0);
  }

  countIn(subset: number, kind: number): number {
    return Math.floor(subset / this.strides[kind]) % (this.counts[kind] + 1);
  }

  tilesOf(subset: number): Tile[] {
    return this.kinds.flatMap((tile, kind) => Array<Tile>(this.countIn(subset, kind)).fill(tile));
  }

  /** For each part, the sum over its tiles. */
  sums(valueOf: (tile: Tile) => number): Int32Array {
    const sums = new Int32Array(this.whole + 1);
    this.kinds.forEach((tile, kind) => {
      const [stride, value] = [this.strides[kind], valueOf(tile)];
      for (let subset = stride; subset < stride * (this.counts[kind] + 1); subset++)
        sums[subset] = sums[subset - stride] + value;
    });
    return sums;
  }
}
