import cluster from 'node:cluster';
import { ClusterMemoryStoreWorker } from '@express-rate-limit/cluster-memory-store';
import type { RequestHandler } from 'express';
import { MemoryStore, rateLimit, type Store } from 'express-rate-limit';
import type { Logger } from 'pino';
import { ProblemError } from '../api/shared/errors/problem';
import type { Config } from './config';

export interface RateLimiter {
  readonly handler: RequestHandler;
  close(): void;
}

const WINDOW_MS = 60_000;

export async function createRateLimiter(
  { rateLimit: limit, redisUrl }: Config,
  logger: Logger,
): Promise<RateLimiter> {
  // Without Redis, the primary process keeps one count for all the workers.
  const local = cluster.isWorker ? (new ClusterMemoryStoreWorker() as Store) : new MemoryStore();
  const shared =
    redisUrl === undefined
      ? undefined
      : new (await import('./redis-store.js')).RedisWithFallback(redisUrl, local, logger);
  const handler = rateLimit({
    windowMs: WINDOW_MS,
    limit,
    store: shared ?? local,
    standardHeaders: 'draft-7',
    legacyHeaders: false,
    passOnStoreError: true,
    // Its checks of the set-up print to the console, and ours is validated at start.
    validate: false,
    logger: {
      warn: (err) => logger.warn({ err }),
      error: (err) => logger.error({ err }, 'A request was not counted.'),
    },
    handler: (_request, response, next) => {
      const seconds = Math.max(1, Number(response.getHeader('Retry-After') ?? 1));
      const detail = `A client may make ${limit} requests a minute. Try again in ${seconds} s.`;
      next(
        new ProblemError(429, 'rate-limited', detail, {
          headers: { 'Retry-After': String(seconds) },
        }),
      );
    },
  });
  await shared?.firstAttempt;
  return {
    handler,
    close: () => {
      shared?.close();
      void local.shutdown?.();
    },
  };
}
