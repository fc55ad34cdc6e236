import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import { readDocument, type ApiDocument } from '../api/http/document';
import type { Services } from '../api/services';
import { Catalog, isBuiltIn } from '../lexicon/catalog';
import { Lexicon } from '../lexicon/lexicon';
import { OPENAPI_FILE, SEARCH_THREAD_FILE } from '../paths';
import { SearchPool } from '../solver/pool';
import { createApp } from './app';
import type { Config } from './config';
import { createHttpServer } from './http-server';
import { createLogger } from './log';
import { createMetrics } from './metrics';
import { createRateLimiter } from './rate-limit';
import { toUrl } from './url';
import { loadVariants } from './variant-files';

/** One HTTP worker's worth of service. */
export interface Service {
  readonly url: string;
  readonly registry: Registry;
  /** Answers what has been asked, then stops. For `graceMs` it also answers what is still on its way. */
  close(graceMs?: number): Promise<void>;
}

export interface ServiceOptions {
  readonly document?: ApiDocument;
  /** The metrics of all workers; by default, of this one. */
  readonly gatherMetrics?: () => Promise<string>;
}

const REFRESH_MS = 500;

export async function startService(config: Config, options: ServiceOptions = {}): Promise<Service> {
  const logger = createLogger(config.logLevel, true);
  const variants = loadVariants(config.dataDir);
  const catalog = openCatalog(config.dataDir, logger);
  const searches = new SearchPool(SEARCH_THREAD_FILE, config.searchQueue);
  const metrics = createMetrics(searches);
  const limiter = config.rateLimit > 0 ? await createRateLimiter(config, logger) : undefined;
  let isDraining = false;
  const services: Services = {
    catalog,
    variants,
    searches,
    isDraining: () => isDraining,
    gatherMetrics: options.gatherMetrics ?? (() => metrics.registry.metrics()),
  };
  const document = options.document ?? readDocument(OPENAPI_FILE);
  const server = createHttpServer(
    createApp({ config, document, services, logger, metrics, rateLimit: limiter?.handler }),
    config,
  );
  await once(server.listen(config.port, config.host), 'listening');
  const refreshing = keepFresh(catalog, logger);

  return {
    url: toUrl(server.address() as AddressInfo),
    registry: metrics.registry,
    close: async (graceMs = 0) => {
      isDraining = true;
      await drain(server, graceMs);
      clearInterval(refreshing);
      limiter?.close();
      await searches.close();
      catalog.close();
    },
  };
}

function openCatalog(dataDir: string, logger: Logger): Catalog {
  const catalog = new Catalog(dataDir, (content) => {
    if (!(content instanceof Lexicon)) logger.error({ file: content.file }, content.message);
    else if (!isBuiltIn(content))
      logger.info(
        { lexicon: content.id, sha256: content.metadata.sha256 },
        'A lexicon was opened.',
      );
  });
  if (catalog.lexicons.length === 0)
    throw new Error('No lexicon can be opened. Run npm run build, or install the package again.');
  return catalog;
}

/** Polling, unlike watching, also works on network volumes and on folders that do not exist yet. */
function keepFresh(catalog: Catalog, logger: Logger): NodeJS.Timeout {
  return setInterval(() => {
    try {
      catalog.refresh();
    } catch (err) {
      logger.error({ err }, 'The lexicons were not refreshed.');
    }
  }, REFRESH_MS).unref();
}

async function drain(server: Server, graceMs: number): Promise<void> {
  // A busy client is told to hang up, rather than find its kept-alive connection closed under a request.
  server.prependListener('request', (_request: IncomingMessage, response: ServerResponse) => {
    response.setHeader('Connection', 'close');
  });
  await sleep(graceMs);
  const sweeping = setInterval(() => server.closeIdleConnections(), 50);
  await once(server.close(), 'close');
  clearInterval(sweeping);
}
