import express, { type Express } from 'express';
import type { ApiDocument } from '../api/http/document';
import { answerFailure, notFound } from '../api/http/failures';
import { mountApi } from '../api/http/routes';
import type { Services } from '../api/services';
import { mountDocs } from './docs';
import { securityHeaders } from './security';

export function createApp(services: Services, document: ApiDocument): Express {
  const app = express();
  app.disable('x-powered-by');
  app.set('query parser', false);
  app.use(securityHeaders());
  mountApi(app, document, services);
  mountDocs(app, document);
  app.use(notFound(Object.keys(document.paths)));
  app.use(answerFailure(console.error));
  return app;
}
