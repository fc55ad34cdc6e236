import { countBits, withRoom } from './nodes';

/**
 * An array in which only some of very many positions have a value. It takes about a third of the
 * memory of a plain array.
 */
export class SparseArray {
  private pairs = new Uint32Array(1024);
  private count = 0;
  /**
   * Two integers for each block of 32 positions: a bit for each position that has a value, and the
   * number of values in all earlier blocks.
   */
  private readonly blocks: Int32Array;
  private values = new Uint32Array(0);

  constructor(length: number) {
    this.blocks = new Int32Array(2 * (length >> 5) + 2);
  }

  /** Each position may be set only once. */
  set(position: number, value: number): void {
    this.pairs = withRoom(this.pairs, 2 * this.count + 2);
    this.pairs[2 * this.count] = position;
    this.pairs[2 * this.count++ + 1] = value;
    this.blocks[2 * (position >> 5)] |= 1 << position;
  }

  /**
   * Call this after the last `set` and before the first `get`. It returns the positions that have
   * values, in order.
   */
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
