// The service without its server: a `fetch` that hands each request to the same scheduler and routes.
import { match } from 'path-to-regexp';
import { pino } from 'pino';
import { encodeProblem, type Encoded } from '../api/http/encode';
import { withHint } from '../api/http/hints';
import {
  bodyTooLarge,
  MAX_BODY_BYTES,
  noSuchRoute,
  unreadablePath,
  wrongMethod,
} from '../api/http/request-problems';
import type { Route } from '../api/http/route';
import { Scheduler } from '../api/http/scheduler/scheduler';
import { ProblemError, problemOf } from '../api/shared/errors/problem';
import { routes } from '../generated/routes';
import { readConfig } from './config';
import { keepFresh, openCatalog } from './open-catalog';
import { loadVariants } from './variant-files';

export interface InProcessService {
  readonly fetch: (request: Request) => Promise<Response>;
  readonly close: () => Promise<void>;
}

/** A program's own requests wait for as long as they must. */
const NO_LIMITS = { searchQueue: Infinity, searchSeconds: Infinity };

const ROUTES = Object.values(routes);
const MATCHERS = ROUTES.map((route) => ({ route, matches: match(route.path) }));

export function startInProcess(dataDir?: string): InProcessService {
  // The program's other variables, such as PORT, are its own.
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
    {
      catalog,
      variants,
      defaults: config.defaults,
      requireReady: () => undefined,
      gatherMetrics: () =>
        Promise.reject(new ProblemError(404, 'not-found', 'A local client keeps no metrics.')),
    },
    NO_LIMITS,
    (error) => process.emitWarning(error as Error),
  );
  return {
    fetch: async (request) => {
      if (refreshing.signal.aborted) throw new Error('The local client has been closed.');
      return respond(scheduler, request);
    },
    close: async () => {
      refreshing.abort();
      await scheduler.close();
      catalog.close();
    },
  };
}

async function respond(scheduler: Scheduler, request: Request): Promise<Response> {
  const { method, headers, signal } = request;
  signal.throwIfAborted();
  const { pathname, search } = new URL(request.url);
  const body = request.body ? Buffer.from(await request.arrayBuffer()) : undefined;
  const accept = headers.get('accept') ?? '';
  try {
    const { route, pathParameters } = findRoute(method, pathname);
    if (body && body.length > MAX_BODY_BYTES) throw bodyTooLarge();
    const contentType = headers.get('content-type') ?? '';
    const encoded = await scheduler.answer(
      route,
      { pathParameters, query: search.slice(1), body, contentType, accept, acceptEncoding: '' },
      { id: () => 'local', signal: () => signal, charge: () => undefined },
    );
    return toResponse(200, encoded);
  } catch (error) {
    const cause = problemOf(error);
    if (!cause) throw error;
    const url = pathname + search;
    const problem = withHint(cause, ROUTES, { method, url, body, hasBody: body !== undefined });
    return toResponse(problem.status, encodeProblem(problem, url, accept), problem.extras.headers);
  }
}

function findRoute(
  method: string,
  path: string,
): { route: Route; pathParameters: Record<string, unknown> } {
  const methods: string[] = [];
  try {
    for (const { route, matches } of MATCHERS) {
      const found = matches(path);
      if (found && route.method === method.toLowerCase())
        return { route, pathParameters: found.params };
      if (found) methods.push(route.method.toUpperCase());
    }
  } catch {
    throw unreadablePath();
  }
  throw methods.length > 0 ? wrongMethod(path, method, methods.sort()) : noSuchRoute(path);
}

const toResponse = (status: number, { mediaType, content }: Encoded, headers = {}): Response =>
  new Response(content, {
    status,
    headers: { ...headers, 'Content-Type': `${mediaType}; charset=utf-8` },
  });
