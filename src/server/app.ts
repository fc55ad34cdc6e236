import cors from 'cors';
import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Dispatcher } from '../api/http/dispatcher';
import { allowOnly, answerFailure, notFound } from '../api/http/failures';
import { handle } from '../api/http/handle';
import { addHints } from '../api/http/hints';
import { RegisterRoutes, routes } from '../generated/routes';
import type { Config } from './config';
import { addDefaultHeaders, REQUEST_ID, requestIdOf } from './default-headers';
import { mountPages } from './pages';
import { securityHeaders } from './security';

export function createApp(
  config: Config,
  dispatcher: Dispatcher,
  logger: Logger,
  rateLimit?: RequestHandler,
): Express {
  const app = express();
  app.disable('x-powered-by');
  app.set('query parser', false);
  app.set('trust proxy', config.trustProxy);
  addDefaultHeaders(app, securityHeaders());
  if (config.corsOrigins.length > 0) app.use(allowOrigins(config.corsOrigins));
  // Health checks, metrics and pages are never limited.
  if (rateLimit) app.use('/v1', rateLimit);

  RegisterRoutes(app, (route) => handle(route, dispatcher));
  const all = Object.values(routes);
  const paths = [...new Set(all.map(({ path }) => path))];
  for (const path of paths)
    app.all(path, allowOnly(all.flatMap((route) => (route.path === path ? route.method : []))));
  mountPages(app);
  app.use(notFound);
  app.use(addHints(all));
  app.use(
    answerFailure((err, response) =>
      logger.error({ err, requestId: requestIdOf(response) }, 'A request failed.'),
    ),
  );
  return app;
}

function allowOrigins(origins: readonly string[]): RequestHandler {
  return cors({
    origin: origins.includes('*') ? '*' : [...origins],
    methods: ['GET', 'POST'],
    exposedHeaders: ['ETag', 'Retry-After', 'RateLimit', 'RateLimit-Policy', REQUEST_ID],
    maxAge: 3600,
  });
}
