import type { Catalog } from '../../lexicon/catalog';
import type { Variant } from '../../rules/variant';

/**
 * Keeps long work off the HTTP thread. There, each call throws when it must, and the request starts
 * again on a background thread. That is safe because no request changes any state.
 */
export interface Budget {
  /** Call before work that is known to be long. */
  readonly expectLongWork: () => void;
  /** Call before a search of a few milliseconds, which moves only if searches are crowding in. */
  readonly expectSomeWork: () => void;
  /** Call, before any of the others, before work that runs for as long as it is allowed to. */
  readonly expectTimedWork: () => void;
  /** Call often in work that may be long. It also stops work that nobody is waiting for. */
  readonly checkpoint: () => void;
}

/** What the operator has chosen for requests that do not say. */
export interface Defaults {
  /** The id or the edition of the default lexicon. */
  readonly lexicon?: string;
  /** For searches in which the caller asks for all words, or for the best. */
  readonly offensiveWords: 'hide' | 'show';
}

/** What a controller works with, on any thread. */
export interface Services {
  readonly catalog: Catalog;
  readonly variants: ReadonlyMap<string, Variant>;
  readonly defaults: Defaults;
  readonly budget: Budget;
}

/** What only the HTTP thread knows. */
export interface WorkerServices extends Services {
  readonly isDraining: () => boolean;
  /** Over all workers, in Prometheus's text format. */
  readonly gatherMetrics: () => Promise<string>;
}

export abstract class ServiceController<Given extends Services = Services> {
  constructor(protected readonly services: Given) {}
}
