import type { Catalog } from '../../lexicon/catalog';
import type { Variant } from '../../rules/variant';
import type { Split } from '../../solver/split';

/** The operator's defaults for fields that a request leaves out. */
export interface Defaults {
  /** The id or the edition of the default lexicon. */
  readonly lexicon?: string;
  /** The default for searches in which the caller asks for all words, or for the best ones. */
  readonly offensiveWords: 'hide' | 'show';
}

/** What a job works with, on any thread. */
export interface Services {
  readonly catalog: Catalog;
  readonly variants: ReadonlyMap<string, Variant>;
  readonly defaults: Defaults;
  /**
   * Call this often in any long loop. It throws once nobody is waiting for the job's result, which
   * stops the work.
   */
  readonly checkpoint: () => void;
  readonly split: Split;
  /** When the job left the queue, by `performance.now()`. It is set only on a background thread. */
  readonly startedAt?: number;
}
