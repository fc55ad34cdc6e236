import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import { Dispatcher } from '../api/http/dispatcher';
import { isBuiltIn } from '../lexicon/built-in';
import { Catalog } from '../lexicon/catalog';
import { Lexicon } from '../lexicon/lexicon';
import type { Variant } from '../rules/variant';
import { listed, quoted } from '../rules/wording';
import { createApp } from './app';
import type { Config } from './config';
import { Connections } from './connections';
import { createHttpServer } from './http-server';
import { createWorkerLogger } from './log';
import { createMetrics } from './metrics';
import { createObserver } from './observe';
import { createRateLimiter } from './rate-limit';
import { toUrl } from './url';
import { loadVariants } from './variant-files';

/** The service as one HTTP worker runs it. */
export interface Service {
  readonly url: string;
  readonly registry: Registry;
  /** Answers what has been asked, then stops. For `graceMs` it also answers what is still on its way. */
  close(graceMs?: number): Promise<void>;
}

const REFRESH_MS = 500;

/** `gatherMetrics` gives the metrics of all workers; by default, of this one. */
export async function startService(
  config: Config,
  variants: ReadonlyMap<string, Variant> = loadVariants(config.dataDir),
  gatherMetrics?: () => Promise<string>,
): Promise<Service> {
  const logger = createWorkerLogger(config.logLevel);
  const catalog = openCatalog(config, logger);
  const limiter = config.rateLimit > 0 ? await createRateLimiter(config, logger) : undefined;
  const metrics = createMetrics(() => dispatcher.queued);
  let isDraining = false;
  const dispatcher: Dispatcher = new Dispatcher(
    {
      catalog,
      variants,
      defaults: config.defaults,
      isDraining: () => isDraining,
      gatherMetrics: gatherMetrics ?? (() => metrics.registry.metrics()),
    },
    config,
  );
  const app = createApp(config, dispatcher, logger, limiter?.handler);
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
      limiter?.close();
      await dispatcher.close();
      catalog.close();
    },
  };
}

function openCatalog({ dataDir, defaults }: Config, logger: Logger): Catalog {
  const catalog = new Catalog((content) => {
    if (!(content instanceof Lexicon)) logger.error({ file: content.file }, content.message);
    else if (!isBuiltIn(content))
      logger.info(
        { lexicon: content.id, sha256: content.metadata.sha256 },
        'A lexicon was opened.',
      );
  });
  // The graphs of today's built-in lists are loaded now, so that no first search has to wait.
  catalog.refresh(dataDir, 'graph');
  if (catalog.lexicons.length === 0)
    throw new Error('No lexicon can be opened. Run npm run build, or install the package again.');
  if (defaults.lexicon !== undefined && !catalog.find(defaults.lexicon)) {
    const damage = catalog.damaged.find(({ id }) => id === defaults.lexicon);
    const installed = listed(
      catalog.lexicons.map(({ id }) => id),
      'or',
    );
    catalog.close();
    throw new Error(
      `TILEJUDGE_LEXICON must be an installed lexicon (${installed}), not ${quoted(defaults.lexicon)}. ${damage?.message ?? ''}`.trim(),
    );
  }
  return catalog;
}

/** Polling, unlike watching, also works on network volumes and on folders that do not exist yet. */
function keepFresh(catalog: Catalog, dataDir: string, logger: Logger): AbortController {
  const stop = new AbortController();
  const refresh = async (): Promise<void> => {
    await catalog
      .refreshInBackground(dataDir, stop.signal)
      .catch((err: unknown) => logger.error({ err }, 'The lexicons were not refreshed.'));
    if (!stop.signal.aborted) timer.refresh();
  };
  const timer = setTimeout(() => void refresh(), REFRESH_MS).unref();
  stop.signal.addEventListener('abort', () => clearTimeout(timer));
  return stop;
}
