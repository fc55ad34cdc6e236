import type { Catalog } from '../../lexicon/catalog';
import type { Variant } from '../../rules/variant';
import type { Split } from '../../solver/split';

/** What the operator has chosen for requests that do not say. */
export interface Defaults {
  /** The id or the edition of the default lexicon. */
  readonly lexicon?: string;
  /** For searches in which the caller asks for all words, or for the best. */
  readonly offensiveWords: 'hide' | 'show';
}

/** What a job works with, on any thread. */
export interface Services {
  readonly catalog: Catalog;
  readonly variants: ReadonlyMap<string, Variant>;
  readonly defaults: Defaults;
  /** Call it often in any long loop. It throws once nobody waits for the job. */
  readonly checkpoint: () => void;
  readonly split: Split;
  /** On a background thread: when the job's turn came, by `performance.now()`. */
  readonly startedAt?: number;
}
