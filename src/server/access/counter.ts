import cluster from 'node:cluster';
import { RateLimiterCluster, RateLimiterMemory } from 'rate-limiter-flexible';

export const WINDOW_SECONDS = 60;

/** Each caller has a limit of their own, so the library only counts. */
export const COUNTER_OPTIONS = {
  keyPrefix: 'tilejudge:points',
  points: Number.MAX_SAFE_INTEGER,
  duration: WINDOW_SECONDS,
};

export interface Count {
  readonly consumedPoints: number;
  /** Until the caller's minute ends. */
  readonly msBeforeNext: number;
}

/** Adds up each caller's points over a minute, which starts at their first request. */
export interface Counter {
  consume(id: string, points: number): Promise<Count>;
  /** Only for Redis: false while it has been given up on. */
  readonly isShared?: boolean;
  close?(): void;
}

/** One count for all the workers of this replica, which the primary process keeps. */
export const createReplicaCounter = (): Counter =>
  cluster.isWorker
    ? new RateLimiterCluster(COUNTER_OPTIONS)
    : new RateLimiterMemory(COUNTER_OPTIONS);
