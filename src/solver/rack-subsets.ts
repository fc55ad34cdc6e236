import { asRackTile, type Tile } from '../rules/tile';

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
    const { kinds, counts, strides } = this;
    // An insertion sort, which on a rack is several times quicker than `toSorted`.
    for (const tile of rack) {
      let at = kinds.indexOf(tile);
      if (at < 0) {
        for (at = kinds.length; at > 0 && kinds[at - 1] > tile; at--) {
          kinds[at] = kinds[at - 1];
          counts[at] = counts[at - 1];
        }
        kinds[at] = tile;
        counts[at] = 0;
      }
      counts[at]++;
    }
    for (const count of counts) {
      strides.push(this.whole + 1);
      this.whole += count * (this.whole + 1);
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
  sums(valueOf: (tile: Tile) => number): number[] {
    const sums = new Array<number>(this.whole + 1);
    sums[0] = 0;
    for (let kind = 0; kind < this.kinds.length; kind++) {
      const stride = this.strides[kind];
      const value = valueOf(this.kinds[kind]);
      const end = stride * (this.counts[kind] + 1);
      for (let subset = stride; subset < end; subset++)
        sums[subset] = sums[subset - stride] + value;
    }
    return sums;
  }
}
