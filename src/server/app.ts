import cors from 'cors';
import express, { type Express, type RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { ApiDocument } from '../api/http/document';
import { answerFailure, notFound } from '../api/http/failures';
import { mountApi } from '../api/http/routes';
import type { Services } from '../api/services';
import type { Config } from './config';
import { mountDocs } from './docs';
import type { Metrics } from './metrics';
import { observe } from './observe';
import { mountPage } from './page';
import { securityHeaders } from './security';
import { addStandingHeaders, REQUEST_ID, requestIdOf } from './standing-headers';

export interface AppParts {
  readonly config: Config;
  readonly document: ApiDocument;
  readonly services: Services;
  readonly logger: Logger;
  readonly metrics: Metrics;
  readonly rateLimit?: RequestHandler;
}

export function createApp({
  config,
  document,
  services,
  logger,
  metrics,
  rateLimit,
}: AppParts): Express {
  const app = express();
  app.disable('x-powered-by');
  app.set('query parser', false);
  app.set('trust proxy', config.trustProxy);
  addStandingHeaders(app, securityHeaders());
  app.use(observe(logger, metrics));
  if (config.corsOrigins.length > 0) app.use(allowOrigins(config.corsOrigins));
  // Health checks, metrics and pages are never limited.
  if (rateLimit) app.use('/v1', rateLimit);
  mountApi(app, document, services);
  mountDocs(app, document);
  mountPage(app);
  app.use(notFound(Object.keys(document.paths)));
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
