import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import { Scheduler } from '../api/http/scheduler/scheduler';
import { simulateMovesJob } from '../api/moves/strategy-jobs';
import { tryAgainSoon } from '../api/shared/errors/problem';
import { keyFile } from '../paths';
import type { Variant } from '../rules/variant';
import { createReplicaCounter, type Counter } from './access/counter';
import { createGate } from './access/gate';
import { callerOf } from './access/http-caller';
import { KeyRing } from './access/key-ring';
import { Quotas } from './access/quotas';
import { createApp } from './app';
import type { Config } from './config';
import { Connections } from './connections';
import { createHttpServer } from './http-server';
import { createWorkerLogger } from './log';
import { createMetrics, visibleTo } from './metrics';
import { keepFresh, openCatalog } from './open-catalog';
import { toUrl } from './url';
import { loadVariants } from './variant-files';

/** The service as one HTTP worker runs it. */
export interface Service {
  readonly url: string;
  readonly registry: Registry;
  /**
   * Runs a few simulations, so that their threads are running and optimised before a caller needs
   * them.
   */
  warmUp(): Promise<void>;
  /**
   * Finishes the requests in progress, then stops. New requests are still accepted for `graceMs`.
   */
  close(graceMs?: number): Promise<void>;
}

/**
 * The simulations that warm a worker up. One is not enough: the next simulation then completes
 * about a quarter fewer rollouts. The positions use only tiles that every built-in language has.
 */
const WARM_UPS = [
  { rack: 'AEINRST' },
  { rack: 'EILNRS?', onBoard: ['8H TEA'] },
  { rack: 'DEIOSTU', onBoard: ['8H TEA'] },
];

/**
 * `gatherMetrics` returns the metrics of all the workers. Without it, only this worker's are
 * served.
 */
export async function startService(
  config: Config,
  variants: ReadonlyMap<string, Variant> = loadVariants(config.dataDir),
  gatherMetrics?: () => Promise<string>,
): Promise<Service> {
  const logger = createWorkerLogger(config.logLevel);
  const catalog = openCatalog(config, logger);
  const keys = new KeyRing(keyFile(config.dataDir), logger);
  const counter = await openCounter(config, logger);
  const quotas = new Quotas(counter, logger);
  const scheduler = new Scheduler({ catalog, variants, defaults: config.defaults }, config, (err) =>
    logger.error({ err }, 'A background thread failed.'),
  );
  const metrics = createMetrics(() => scheduler.searches, counter);
  let isDraining = false;
  const app = createApp(config, {
    scheduler,
    logger,
    metrics,
    gate: createGate(config, keys, quotas, metrics),
    requireReady: () => {
      if (isDraining) throw tryAgainSoon('busy', 'The service is stopping.');
      keys.requireSound();
    },
    readMetrics: async (request) =>
      visibleTo(callerOf(request).key, await (gatherMetrics?.() ?? metrics.registry.metrics())),
  });
  const server = createHttpServer(app, config);
  const connections = new Connections(server, config.writeSeconds);
  await once(server.listen(config.port, config.host), 'listening');
  const refreshing = keepFresh(catalog, config.dataDir, logger);

  return {
    url: toUrl(server.address() as AddressInfo),
    registry: metrics.registry,
    warmUp: async () => {
      const nobody = {
        id: () => 'service',
        signal: () => refreshing.signal,
        bodyBytes: () => 0,
        charge: () => undefined,
      };
      for (const request of WARM_UPS)
        await scheduler
          .run(simulateMovesJob, request, nobody)
          .catch((err: unknown) => logger.debug({ err }, 'A warm-up failed.'));
    },
    close: async (graceMs = 0) => {
      isDraining = true;
      await connections.drain(graceMs);
      refreshing.abort();
      keys.close();
      quotas.close();
      await scheduler.close();
      catalog.close();
    },
  };
}

async function openCounter(
  { redisUrl, redisMilliseconds }: Config,
  logger: Logger,
): Promise<Counter> {
  const replica = createReplicaCounter();
  if (redisUrl === undefined) return replica;
  const { RedisCounter } = await import('./access/redis-counter.js');
  const shared = new RedisCounter(redisUrl, redisMilliseconds, replica, logger);
  await shared.firstAttempt;
  return shared;
}
