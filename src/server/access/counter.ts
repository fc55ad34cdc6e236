import cluster from 'node:cluster';
import { RateLimiterCluster, RateLimiterMemory } from 'rate-limiter-flexible';

export const WINDOW_SECONDS = 60;

/** Limits differ between callers, so the library only counts and `Quotas` applies the limit. */
export const COUNTER_OPTIONS = {
  keyPrefix: 'tilejudge:points',
  points: Number.MAX_SAFE_INTEGER,
  duration: WINDOW_SECONDS,
};

export interface Count {
  readonly consumedPoints: number;
  /** The milliseconds until the caller's minute ends. */
  readonly msBeforeNext: number;
}

/** Adds up each caller's points over a minute, which starts at their first request. */
export interface Counter {
  consume(id: string, points: number): Promise<Count>;
  /** Set only by the Redis counter. It is false while that counter is working without Redis. */
  readonly isShared?: boolean;
  close?(): void;
}

/** A counter that all the workers of this replica share. The primary process keeps its totals. */
export const createReplicaCounter = (): Counter =>
  cluster.isWorker
    ? new RateLimiterCluster(COUNTER_OPTIONS)
    : new RateLimiterMemory(COUNTER_OPTIONS);
