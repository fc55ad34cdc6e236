import cors from 'cors';
import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { allowOnly, answerFailure, notFound } from '../api/http/failures';
import type { Runtime } from '../api/http/locals';
import { badRequest, fieldProblem } from '../api/shared/errors/problem';
import { RegisterRoutes } from '../generated/routes';
import { requireKey, requireKeyForBadPath, type Gate } from './access/gate';
import { callerOf } from './access/http-caller';
import type { Config } from './config';
import type { Metrics } from './metrics';
import { observe, REQUEST_ID } from './observe';
import { mountPages } from './pages';
import { securityHeaders } from './security';

export interface AppParts extends Omit<Runtime, 'callerOf'> {
  readonly logger: Logger;
  /** The in-process client (`tilejudge/local`) has no metrics and no gate. */
  readonly metrics?: Metrics;
  readonly gate?: Gate;
}

export function createApp(config: Config, { logger, metrics, ...locals }: AppParts): Express {
  const app = express();
  Object.assign(app.locals, locals, { callerOf });
  app.disable('x-powered-by');
  app.set('trust proxy', config.trustProxy);
  if (metrics) app.use(observe(logger, metrics));
  app.use(securityHeaders(), refuseBrokenHeaders);
  if (config.corsOrigins.length > 0) app.use(allowOrigins(config.corsOrigins));

  const routes = [...RegisterRoutes(app).routes.values()];
  // A request with an unknown path or method under these prefixes also needs a key, and counts
  // against the caller's limit.
  app.use(['/v1', '/metrics'], requireKey, requireKeyForBadPath);
  for (const path of new Set(routes.map((route) => route.path)))
    app.all(path, allowOnly(routes.flatMap((route) => (route.path === path ? route.method : []))));
  mountPages(app);
  app.use(notFound);
  app.use(
    answerFailure(routes, (err, response) =>
      logger.error({ err, requestId: response.get(REQUEST_ID) }, 'A request failed.'),
    ),
  );
  return app;
}

/** Refuses a bad Host or Expect header. Node would do so itself, but with no body to say why. */
const refuseBrokenHeaders: RequestHandler = ({ headers, httpVersion }, _response, next) => {
  if (httpVersion !== '1.1') return next();
  if (headers.host === undefined) throw badRequest('Host', 'HTTP/1.1 requires this header');
  if (headers.expect !== undefined && !/\b100-continue\b/i.test(headers.expect))
    throw fieldProblem(417, 'invalid-request', [
      { field: 'Expect', detail: 'leave it out, or send 100-continue' },
    ]);
  next();
};

function allowOrigins(origins: readonly string[]): RequestHandler {
  return cors({
    origin: origins.includes('*') ? '*' : [...origins],
    methods: ['GET', 'POST'],
    exposedHeaders: ['ETag', 'Retry-After', 'RateLimit', 'RateLimit-Policy', REQUEST_ID],
    maxAge: 3600,
  });
}
