// Every thread runs a request under an allowance. A request that needs more is postponed: it starts
// again on a thread for longer work, which is safe because no request changes any state.
import type { Lexicon } from '../../../lexicon/lexicon';
import { asRange, type Cost } from '../../shared/cost';

/** In milliseconds. */
export interface Allowance {
  /** The most that the route may declare. */
  readonly cost: number;
  /** How long the request may really run, in case its route was wrong. */
  readonly slice: number;
}

export class Postponed extends Error {
  /** The body's text, so that the next thread need not decode it again. */
  text?: string;

  constructor(
    /** The milliseconds that the request is now expected to take. */
    readonly cost: Cost,
    /** Whether it has used up its slice. */
    readonly isOverrun = false,
  ) {
    super('The request costs more than this thread allows.');
  }
}

const WORDS_LOADED_EACH_MS = 3000;

/** Holds the request that a thread is running to its allowance. */
export class Meter {
  private allowance: Allowance = { cost: Infinity, slice: Infinity };
  private sliceEnd = Infinity;

  start(allowance: Allowance): void {
    this.allowance = allowance;
    this.sliceEnd = performance.now() + allowance.slice;
  }

  readonly declare = (cost: Cost): void => {
    if (asRange(cost).most > this.allowance.cost) throw new Postponed(cost);
  };

  readonly checkpoint = (): void => {
    if (performance.now() > this.sliceEnd) throw new Postponed(this.allowance.slice, true);
  };

  /** Any route may be the first to need a word graph, so loading one declares its own cost. */
  readonly beforeGraphLoad = ({ metadata }: Lexicon): void => {
    const cost = metadata.wordCount / WORDS_LOADED_EACH_MS;
    if (cost > Math.min(this.allowance.cost, this.allowance.slice)) throw new Postponed(cost);
  };
}
