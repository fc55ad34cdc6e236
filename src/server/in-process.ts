// Runs the service inside the caller's process, for `tilejudge/local`. The `fetch` function here
// sends requests to the usual Express app over in-memory streams, so no port is opened.
import { Agent, request as httpRequest, type IncomingMessage, type Server } from 'node:http';
import { duplexPair, type Duplex } from 'node:stream';
import { pino } from 'pino';
import { Scheduler } from '../api/http/scheduler/scheduler';
import { ProblemError } from '../api/shared/errors/problem';
import { createApp } from './app';
import { readConfig } from './config';
import { createHttpServer } from './http-server';
import { keepFresh, openCatalog } from './open-catalog';
import { loadVariants } from './variant-files';

export interface InProcessService {
  readonly fetch: (request: Request) => Promise<Response>;
  readonly close: () => Promise<void>;
}

/** A program competes only with itself, so its requests are never refused or timed out. */
const NO_LIMITS = { searchQueue: Infinity, searchSeconds: Infinity };

export function startInProcess(dataDir?: string): InProcessService {
  // Only these variables are read. Others, such as PORT, are meant for the host program.
  const { XDG_DATA_HOME, TILEJUDGE_DATA_DIR, TILEJUDGE_LEXICON, TILEJUDGE_OFFENSIVE_WORDS } =
    process.env;
  const config = readConfig({
    XDG_DATA_HOME,
    TILEJUDGE_DATA_DIR: dataDir ?? TILEJUDGE_DATA_DIR,
    TILEJUDGE_LEXICON,
    TILEJUDGE_OFFENSIVE_WORDS,
  });
  const logger = pino({ enabled: false }, { write: () => undefined });
  const variants = loadVariants(config.dataDir);
  const catalog = openCatalog(config, logger);
  const refreshing = keepFresh(catalog, config.dataDir, logger);
  const scheduler = new Scheduler(
    { catalog, variants, defaults: config.defaults },
    NO_LIMITS,
    (error) => process.emitWarning(error as Error),
  );
  const app = createApp(config, {
    scheduler,
    logger,
    requireReady: () => undefined,
    readMetrics: () =>
      Promise.reject(new ProblemError(404, 'not-found', 'A local client keeps no metrics.')),
  });
  const server = createHttpServer(app, config);
  const agent = Object.assign(new Agent(), { createConnection: () => connectTo(server) });
  return {
    fetch: async (request) => {
      if (refreshing.signal.aborted) throw new Error('The local client has been closed.');
      return send(agent, request);
    },
    close: async () => {
      refreshing.abort();
      await scheduler.close();
      catalog.close();
    },
  };
}

function connectTo(server: Server): Duplex {
  const [near, far] = duplexPair();
  // Closing the client's end also closes the server's, so that an aborted request stops its work.
  near.once('close', () => far.destroy());
  server.emit('connection', far);
  return near;
}

async function send(agent: Agent, request: Request): Promise<Response> {
  const { method, signal } = request;
  signal.throwIfAborted();
  const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
  // Nothing is gained by compressing an answer that stays in memory.
  const headers = Object.assign(Object.fromEntries(request.headers), {
    'accept-encoding': 'identity',
  });
  const answer = await new Promise<IncomingMessage>((resolve, reject) =>
    httpRequest(request.url, { method, headers, agent, signal }, resolve)
      .on('error', reject)
      .end(body),
  ).catch((error: unknown) => {
    signal.throwIfAborted();
    throw error;
  });
  const content = Buffer.concat((await answer.toArray()) as Buffer[]);
  const { 'content-type': type, allow, 'retry-after': wait } = answer.headers;
  const kept = Object.entries({ 'Content-Type': type, Allow: allow, 'Retry-After': wait }).filter(
    ([, value]) => value,
  );
  return new Response(content.length > 0 ? content : null, {
    status: answer.statusCode,
    headers: kept as string[][],
  });
}
