import { countBits, withRoom } from './nodes';

/** Values at a few of very many positions, in about a third of the memory of a plain array. */
export class SparseArray {
  private pairs = new Uint32Array(1024);
  private count = 0;
  /** For each 32 positions, a bit for each that has a value, and then how many values come before them. */
  private readonly blocks: Int32Array;
  private values = new Uint32Array(0);

  constructor(length: number) {
    this.blocks = new Int32Array(2 * (length >> 5) + 2);
  }

  /** Each position is set at most once. */
  set(position: number, value: number): void {
    this.pairs = withRoom(this.pairs, 2 * this.count + 2);
    this.pairs[2 * this.count] = position;
    this.pairs[2 * this.count++ + 1] = value;
    this.blocks[2 * (position >> 5)] |= 1 << position;
  }

  /** Ends the setting, after which `get` works. Returns the positions, in order. */
  close(): Int32Array {
    const { blocks, pairs, count } = this;
    for (let at = 3; at < blocks.length; at += 2)
      blocks[at] = blocks[at - 2] + countBits(blocks[at - 3]);
    const positions = new Int32Array(count);
    this.values = new Uint32Array(count);
    for (let at = 0; at < count; at++) {
      const rank = this.rankOf(pairs[2 * at]);
      positions[rank] = pairs[2 * at];
      this.values[rank] = pairs[2 * at + 1];
    }
    this.pairs = new Uint32Array(0);
    return positions;
  }

  get(position: number): number {
    return this.values[this.rankOf(position)];
  }

  private rankOf(position: number): number {
    const at = 2 * (position >> 5);
    return this.blocks[at + 1] + countBits(this.blocks[at] & ~(-1 << position));
  }
}
