import cors from 'cors';
import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import { allowOnly, answerFailure, notFound } from '../api/http/failures';
import { handle } from '../api/http/handle';
import type { Scheduler } from '../api/http/scheduler/scheduler';
import { RegisterRoutes, routes } from '../generated/routes';
import { callerOf } from './access/http-caller';
import type { Config } from './config';
import { addDefaultHeaders, REQUEST_ID, requestIdOf } from './default-headers';
import { mountPages } from './pages';
import { securityHeaders } from './security';

export function createApp(
  config: Config,
  scheduler: Scheduler,
  logger: Logger,
  gate: RequestHandler,
): Express {
  const app = express();
  app.disable('x-powered-by');
  app.set('query parser', false);
  app.set('trust proxy', config.trustProxy);
  addDefaultHeaders(app, securityHeaders());
  if (config.corsOrigins.length > 0) app.use(allowOrigins(config.corsOrigins));
  app.use(gate);

  RegisterRoutes(app, (route) => handle(route, scheduler, callerOf));
  const all = Object.values(routes);
  const paths = [...new Set(all.map(({ path }) => path))];
  for (const path of paths)
    app.all(path, allowOnly(all.flatMap((route) => (route.path === path ? route.method : []))));
  mountPages(app);
  app.use(notFound);
  app.use(
    answerFailure(all, (err, response) =>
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
