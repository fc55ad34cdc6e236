// Collects the packed moves that a search finds, and tells the search which moves are still of interest.
//
// The list keeps the values of the best moves so far in a small heap. The lowest of those values is the
// cutoff. For example, a list that wants two moves, and has been offered 30, 12 and 25, has the cutoff 25.
// It then ignores a move worth 24, and the search skips every part of the board that cannot give 25.
import { withRoom } from '../../../lexicon/graph/nodes';
import * as packed from '../packed-move';

// Local constants let V8 inline these.
const { placementOf, MOVE_SIZE } = packed;

/** Lower than the value of any move. */
export const NO_CUTOFF = -(2 ** 29);
/** If `moves` has grown past this many integers, `clear` replaces it to free the memory. */
const KEPT_SIZE = 1 << 20;

export class MoveList {
  /** Packed moves, in the order found. The array is replaced when it grows. */
  moves = new Int32Array(4 * MOVE_SIZE);
  /** How many integers of `moves` are in use. */
  size = 0;
  /** How many moves were offered, whether or not they were kept. */
  total = 0;
  /** A move with a lower value cannot be among those wanted. */
  cutoff = NO_CUTOFF;
  /** A min-heap of the best `wanted` values so far. */
  private bestValues = new Int32Array(1);
  private wanted = 0;

  /** Empties the list. From now on the list keeps the best `count` moves, and may keep more. */
  clear(count: number): void {
    if (this.moves.length > KEPT_SIZE) this.moves = new Int32Array(4 * MOVE_SIZE);
    this.wanted = Number.isFinite(count) ? count : 0;
    this.bestValues = withRoom(this.bestValues, this.wanted);
    for (let at = 0; at < this.wanted; at++) this.bestValues[at] = NO_CUTOFF;
    this.size = this.total = 0;
    this.cutoff = NO_CUTOFF;
  }

  /** `head` and `tail` are the last two integers of the packed move. */
  add(
    value: number,
    blanks: number,
    first: number,
    count: number,
    head: number,
    tail: number,
  ): void {
    this.total++;
    if (value < this.cutoff) return;
    const { size } = this;
    if (size === this.moves.length) this.moves = withRoom(this.moves, size + MOVE_SIZE);
    const { moves } = this;
    moves[size] = value;
    moves[size + 1] = placementOf(blanks, first, count);
    moves[size + 2] = head;
    moves[size + 3] = tail;
    this.size = size + MOVE_SIZE;
    if (this.wanted > 0 && value > this.cutoff) this.raiseCutoff(value);
  }

  /** The value of every move that was kept, in the order found. */
  values(): Int32Array {
    const values = new Int32Array(this.size / MOVE_SIZE);
    for (let at = 0; at < values.length; at++) values[at] = this.moves[at * MOVE_SIZE];
    return values;
  }

  /** Where each move of a page starts in `moves`, best first. */
  page(offset: number, limit: number): number[] {
    if (offset * MOVE_SIZE >= this.size || limit === 0) return [];
    if (offset === 0 && limit === 1) return [this.best()];
    // Sorting plain numbers is quick, so the values are sorted first. Only the moves whose values
    // lie between the page's highest and lowest then need the slower `compare`.
    const values = this.values().sort().reverse();
    const [highest, lowest] = [values[offset], values[Math.min(offset + limit, values.length) - 1]];
    const near: number[] = [];
    for (let at = 0; at < this.size; at += MOVE_SIZE)
      if (this.moves[at] >= lowest && this.moves[at] <= highest) near.push(at);
    const skipped = offset - values.indexOf(highest);
    return near.sort((a, b) => this.compare(a, b)).slice(skipped, skipped + limit);
  }

  private best(): number {
    let best = 0;
    for (let at = MOVE_SIZE; at < this.size; at += MOVE_SIZE)
      if (this.compare(at, best) < 0) best = at;
    return best;
  }

  /** A tie goes to a play without blanks, and is then broken by direction, square, length and letters. */
  private compare(a: number, b: number): number {
    const { moves } = this;
    return (
      moves[b] - moves[a] ||
      moves[a + 1] - moves[b + 1] ||
      moves[a + 2] - moves[b + 2] ||
      moves[a + 3] - moves[b + 3]
    );
  }

  private raiseCutoff(value: number): void {
    const { bestValues: heap, wanted } = this;
    let at = 0;
    for (let child = 1; child < wanted; child = 2 * at + 1) {
      if (child + 1 < wanted && heap[child + 1] < heap[child]) child++;
      if (heap[child] >= value) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = value;
    this.cutoff = heap[0];
  }
}
