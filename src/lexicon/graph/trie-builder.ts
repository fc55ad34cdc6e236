import { MAX_SIDE } from '../../rules/square';
import { MAX_LETTERS } from '../../rules/tile';
import { BOUNDARY } from '../word-set';
import type { NodeStore } from './node-store';
import { turnTo } from './nodes';
import type { SparseArray } from './sparse-array';

/**
 * Builds a trie of the strings that run from each of `origins` to the next word boundary in `text`.
 * It radix-sorts the strings, and makes each node as the recursion returns. Reading forwards
 * (`stride` 1), it records each prefix's forward node in `turns`. Reading backwards, it stores that
 * link in the node at which the reversed prefix ends.
 *
 * This is a class because V8 kept deoptimising the same code when it was written as closures.
 */
export class TrieBuilder {
  private readonly sorted: Int32Array;
  private readonly symbols: Uint8Array;
  private readonly ends = new Int32Array(BOUNDARY + 1);
  private readonly levels = Array.from(
    { length: MAX_SIDE + 1 },
    () => new Uint32Array(2 + MAX_LETTERS),
  );

  constructor(
    private readonly store: NodeStore,
    private readonly text: Uint8Array,
    private readonly origins: Int32Array,
    private readonly stride: 1 | -1,
    private readonly turns: SparseArray,
  ) {
    this.sorted = new Int32Array(origins.length);
    this.symbols = new Uint8Array(origins.length);
  }

  /**
   * Builds the node for the strings from index `from` up to `to`, which share their first `depth`
   * letters.
   */
  build(from = 0, to = this.origins.length, depth = 0): number {
    const { store, origins, symbols, stride, turns } = this;
    const offset = depth * stride;
    const node = this.levels[depth];
    if (!this.readSymbols(from, to, offset)) this.sortBySymbol(from, to);
    node[0] = node[1] = 0;
    for (let first = from, length = 2; first < to;) {
      const symbol = symbols[first];
      const last = this.endOfRun(first, to);
      if (symbol === BOUNDARY) {
        node[1] = stride > 0 ? 1 : turns.get(origins[first]);
      } else {
        const child = this.build(first, last, depth + 1);
        if (stride > 0) turns.set(origins[first] + offset, turnTo(store.nodes, child));
        node[0] |= 1 << symbol;
        node[length++] = child;
      }
      first = last;
    }
    return store.add(node);
  }

  /**
   * Copies each string's next symbol into `symbols`, so that sorting need not jump around in
   * `text`, which is slow. Returns true if the symbols are already in order.
   */
  private readSymbols(from: number, to: number, offset: number): boolean {
    const { text, origins, symbols } = this;
    let isSorted = true;
    for (let at = from; at < to; at++) {
      symbols[at] = text[origins[at] + offset];
      isSorted &&= at === from || symbols[at - 1] <= symbols[at];
    }
    return isSorted;
  }

  private endOfRun(first: number, to: number): number {
    let last = first + 1;
    while (last < to && this.symbols[last] === this.symbols[first]) last++;
    return last;
  }

  private sortBySymbol(from: number, to: number): void {
    const { origins, symbols, sorted, ends } = this;
    ends.fill(0);
    for (let at = from; at < to; at++) ends[symbols[at]]++;
    for (let symbol = 0, sum = from; symbol <= BOUNDARY; symbol++)
      ends[symbol] = sum += ends[symbol];
    for (let at = to - 1; at >= from; at--) sorted[--ends[symbols[at]]] = origins[at];
    for (let at = from, symbol = 0; at < to; at++) {
      while (symbol < BOUNDARY && ends[symbol + 1] <= at) symbol++;
      origins[at] = sorted[at];
      symbols[at] = symbol;
    }
  }
}
