import { withRoom } from '../../lexicon/graph/nodes';
import * as packed from './packed-play';

// Local constants let V8 inline these.
const { BLANKS_SHIFT, PLAY_SIZE } = packed;

/** Below the key of any move. */
export const NO_FLOOR = -(2 ** 29);
/** A list that has grown past this many integers gives them up when it is cleared. */
const KEPT_SIZE = 1 << 20;

/** The plays that a search has found. Whoever asks for the search owns it, and may use it again. */
export class PlayList {
  /** Packed plays, in the order found. It is replaced when it grows. */
  plays = new Int32Array(4 * PLAY_SIZE);
  size = 0;
  /** How many plays were offered, kept or not. */
  total = 0;
  /** A play with a lower key cannot be among those wanted. */
  floor = NO_FLOOR;
  /** A min-heap of the best `wanted` keys so far. */
  private best = new Int32Array(1);
  private wanted = 0;

  /** From now on it keeps the best `count` plays, and may keep more. */
  clear(count: number): this {
    if (this.plays.length > KEPT_SIZE) this.plays = new Int32Array(4 * PLAY_SIZE);
    this.wanted = Number.isFinite(count) ? count : 0;
    this.best = withRoom(this.best, this.wanted);
    for (let at = 0; at < this.wanted; at++) this.best[at] = NO_FLOOR;
    this.size = this.total = 0;
    this.floor = NO_FLOOR;
    return this;
  }

  add(key: number, blanks: number, first: number, count: number, head: number, tail: number): void {
    this.total++;
    if (key < this.floor) return;
    const { size } = this;
    if (size === this.plays.length) this.plays = withRoom(this.plays, size + PLAY_SIZE);
    const { plays } = this;
    plays[size] = key;
    plays[size + 1] = (blanks << BLANKS_SHIFT) | (first << 4) | count;
    plays[size + 2] = head;
    plays[size + 3] = tail;
    this.size = size + PLAY_SIZE;
    if (this.wanted > 0 && key > this.floor) this.raiseFloor(key);
  }

  /** Every play's key, in the order found. */
  keys(): Int32Array {
    const keys = new Int32Array(this.size / PLAY_SIZE);
    for (let index = 0; index < keys.length; index++) keys[index] = this.plays[index * PLAY_SIZE];
    return keys;
  }

  /** Where the best play starts, if there is one. */
  head(): number | undefined {
    let best = 0;
    for (let at = PLAY_SIZE; at < this.size; at += PLAY_SIZE)
      if (this.compare(at, best) < 0) best = at;
    return this.size > 0 ? best : undefined;
  }

  /** Where each play of a page starts, best first. */
  page(offset: number, limit: number): number[] {
    const head = offset === 0 && limit === 1 ? this.head() : undefined;
    if (head !== undefined) return [head];
    const keys = this.keys().sort().reverse();
    if (offset >= keys.length || limit === 0) return [];
    // Only the plays whose keys reach into the page need sorting in full.
    const [highest, lowest] = [keys[offset], keys[Math.min(offset + limit, keys.length) - 1]];
    const near: number[] = [];
    for (let at = 0; at < this.size; at += PLAY_SIZE)
      if (this.plays[at] >= lowest && this.plays[at] <= highest) near.push(at);
    const skipped = offset - keys.indexOf(highest);
    return near.sort((a, b) => this.compare(a, b)).slice(skipped, skipped + limit);
  }

  /** Ties go to plays without blanks, then by direction, square, length and letters. */
  private compare(a: number, b: number): number {
    const { plays } = this;
    return (
      plays[b] - plays[a] ||
      plays[a + 1] - plays[b + 1] ||
      plays[a + 2] - plays[b + 2] ||
      plays[a + 3] - plays[b + 3]
    );
  }

  private raiseFloor(key: number): void {
    const { best, wanted } = this;
    let at = 0;
    for (let child = 1; child < wanted; child = 2 * at + 1) {
      if (child + 1 < wanted && best[child + 1] < best[child]) child++;
      if (best[child] >= key) break;
      best[at] = best[child];
      at = child;
    }
    best[at] = key;
    this.floor = best[0];
  }
}
