import type { Express, RequestHandler, Router } from 'express';
import { RegisterRoutes } from '../../generated/routes';
import { listed, quoted } from '../../rules/wording';
import { ProblemError } from '../problem';
import type { Services } from '../services';
import { admit } from './admit';
import type { ApiDocument } from './document';
import { readOperations } from './operation';

const toExpressPath = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1');

/** tsoa's handlers, by method and path, so that each can be mounted behind its guard. */
function collectHandlers(): Map<string, RequestHandler[]> {
  const handlers = new Map<string, RequestHandler[]>();
  const collect =
    (method: string) =>
    (path: string, ...chain: RequestHandler[]): void =>
      void handlers.set(`${method} ${path}`, chain);
  RegisterRoutes({ get: collect('get'), post: collect('post') } as unknown as Router);
  return handlers;
}

export function mountApi(app: Express, document: ApiDocument, services: Services): void {
  app.locals.services = services;
  const handlers = collectHandlers();
  const operations = readOperations(document);
  for (const path of Object.keys(document.paths)) {
    const here = operations.filter((operation) => operation.path === path);
    const route = app.route(toExpressPath(path));
    for (const operation of here) {
      const chain = handlers.get(`${operation.method} ${toExpressPath(path)}`);
      if (!chain)
        throw new Error(
          `The OpenAPI document is stale: nothing handles ${path}. Run npm run build.`,
        );
      route[operation.method](admit(operation, services), ...chain);
    }
    route.all(allowOnly(here.map(({ method }) => method.toUpperCase())));
  }
}

/** Answers the methods that a path has no handler for. */
export function allowOnly(methods: readonly string[]): RequestHandler {
  const allow = [
    ...methods.toSorted(),
    ...(methods.includes('GET') ? ['HEAD'] : []),
    'OPTIONS',
  ].join(', ');
  return (request, response) => {
    if (request.method !== 'OPTIONS') {
      const detail = `${quoted(request.path)} takes ${listed(methods.toSorted(), 'or')}, not ${request.method}.`;
      throw new ProblemError(405, 'method-not-allowed', detail, { headers: { Allow: allow } });
    }
    response.status(204).setHeader('Allow', allow).end();
  };
}
