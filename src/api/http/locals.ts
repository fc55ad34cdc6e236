// What the server gives to every route, in Express's `app.locals`.
import type { Request } from 'express';
import type { Caller } from './scheduler/caller';
import type { Scheduler } from './scheduler/scheduler';

export interface Runtime {
  readonly scheduler: Scheduler;
  readonly callerOf: (request: Request) => Caller;
  /** Throws the reason why the service should be sent no requests, if there is one. */
  readonly requireReady: () => void;
  /** Those that the request's key may see, over all workers, in Prometheus's text format. */
  readonly readMetrics: (request: Request) => Promise<string>;
}

export const runtimeOf = ({ app }: Request): Runtime => app.locals as Runtime;
