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

/** What a controller works with, on any thread. */
export interface Services {
  readonly catalog: Catalog;
  readonly variants: ReadonlyMap<string, Variant>;
  readonly defaults: Defaults;
  /** Call often in work that may be long. It throws to stop work, or to move it to another thread. */
  readonly checkpoint: () => void;
  readonly split: Split;
  /** On a background thread: when the request's turn came, by `performance.now()`. */
  readonly startedAt?: number;
}

/** What only the HTTP thread knows. */
export interface WorkerServices extends Services {
  /** Throws the reason why the service should be sent no requests, if there is one. */
  readonly requireReady: () => void;
  /** Over all workers, in Prometheus's text format. */
  readonly gatherMetrics: () => Promise<string>;
}

export abstract class ServiceController<Given extends Services = Services> {
  constructor(protected readonly services: Given) {}
}
