import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import { Scheduler } from '../api/http/scheduler/scheduler';
import { tryAgainSoon } from '../api/shared/errors/problem';
import { keyFile } from '../paths';
import type { Variant } from '../rules/variant';
import { createReplicaCounter, type Counter } from './access/counter';
import { createGate } from './access/gate';
import { KeyRing } from './access/key-ring';
import { Quotas } from './access/quotas';
import { createApp } from './app';
import type { Config } from './config';
import { Connections } from './connections';
import { createHttpServer } from './http-server';
import { createWorkerLogger } from './log';
import { createMetrics } from './metrics';
import { createObserver } from './observe';
import { keepFresh, openCatalog } from './open-catalog';
import { toUrl } from './url';
import { loadVariants } from './variant-files';

/** The service as one HTTP worker runs it. */
export interface Service {
  readonly url: string;
  readonly registry: Registry;
  /** Answers what has been asked, then stops. For `graceMs` it also answers what is still on its way. */
  close(graceMs?: number): Promise<void>;
}

/** `gatherMetrics` gives the metrics of all workers; by default, of this one. */
export async function startService(
  config: Config,
  variants: ReadonlyMap<string, Variant> = loadVariants(config.dataDir),
  gatherMetrics?: () => Promise<string>,
): Promise<Service> {
  const logger = createWorkerLogger(config.logLevel);
  const catalog = openCatalog(config, logger);
  const keys = new KeyRing(keyFile(config.dataDir), logger);
  const quotas = new Quotas(await openCounter(config, logger), logger);
  const metrics = createMetrics(() => scheduler.searches);
  let isDraining = false;
  const scheduler: Scheduler = new Scheduler(
    {
      catalog,
      variants,
      defaults: config.defaults,
      requireReady: () => {
        if (isDraining) throw tryAgainSoon('busy', 'The service is stopping.');
        keys.requireSound();
      },
      gatherMetrics: gatherMetrics ?? (() => metrics.registry.metrics()),
    },
    config,
    (err) => logger.error({ err }, 'A background thread failed.'),
  );
  const app = createApp(config, scheduler, logger, createGate(config, keys, quotas, metrics));
  const server = createHttpServer(app, config, createObserver(logger, metrics));
  const connections = new Connections(server, config.writeSeconds);
  await once(server.listen(config.port, config.host), 'listening');
  const refreshing = keepFresh(catalog, config.dataDir, logger);

  return {
    url: toUrl(server.address() as AddressInfo),
    registry: metrics.registry,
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

async function openCounter({ redisUrl }: Config, logger: Logger): Promise<Counter> {
  const replica = createReplicaCounter();
  if (redisUrl === undefined) return replica;
  const { RedisCounter } = await import('./access/redis-counter.js');
  const shared = new RedisCounter(redisUrl, replica, logger);
  await shared.firstAttempt;
  return shared;
}
