import { countBits, withRoom } from './nodes';

/** Values at a few of very many positions, in about a third of the memory of a plain array. */
export class SparseArray {
  private pairs = new Uint32Array(1024);
  private count = 0;
  /** A bit for each position that has a value, and how many values come before each 32 positions. */
  private readonly bits: Int32Array;
  private readonly before: Int32Array;
  private values = new Uint32Array(0);

  constructor(length: number) {
    this.bits = new Int32Array((length >> 5) + 1);
    this.before = new Int32Array(this.bits.length);
  }

  /** Each position is set at most once. */
  set(position: number, value: number): void {
    this.pairs = withRoom(this.pairs, 2 * this.count + 2);
    this.pairs[2 * this.count] = position;
    this.pairs[2 * this.count++ + 1] = value;
    this.bits[position >> 5] |= 1 << position;
  }

  /** Ends the setting, after which `get` works. Returns the positions, in order. */
  close(): Int32Array {
    const { bits, before, pairs, count } = this;
    for (let at = 1; at < bits.length; at++) before[at] = before[at - 1] + countBits(bits[at - 1]);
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
    return this.before[position >> 5] + countBits(this.bits[position >> 5] & ~(-1 << position));
  }
}
