// What the server gives to every route, in Express's `app.locals`.
import type { Request } from 'express';
import type { Caller } from './scheduler/caller';
import type { Scheduler } from './scheduler/scheduler';

export interface Runtime {
  readonly scheduler: Scheduler;
  readonly callerOf: (request: Request) => Caller;
  /** Throws a 503 if the service is not ready for requests. */
  readonly requireReady: () => void;
  /**
   * The metrics that the request's key may see, summed over all workers, in Prometheus's format.
   */
  readonly readMetrics: (request: Request) => Promise<string>;
}

export const runtimeOf = ({ app }: Request): Runtime => app.locals as Runtime;
