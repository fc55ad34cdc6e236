// Numbers the subsets of a rack, so that a fact about each subset can be kept in an array. The
// number has one digit for each kind of tile, which counts the subset's tiles of that kind. Adding
// or removing tiles is then just adding or subtracting their numbers.
//
// For example, on the rack AAB an A counts 1 and the B counts 3. The empty subset is 0, AA is 2, AB
// is 4, and the whole rack is 5. Playing AB leaves 5 - 4, which is A.
import { asRackTile, type Tile } from '../rules/tile';

export class RackSubsets {
  /** The rack's different tiles in alphabetical order, with the blank last, and how many it has of each. */
  readonly kinds: Tile[] = [];
  readonly counts: number[] = [];
  /** What one tile of each kind adds to a number. */
  readonly strides: number[] = [];
  /** The number of the whole rack, which is the highest. */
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

  /** For each subset, the sum of `valueOf` over the subset's tiles. */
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
