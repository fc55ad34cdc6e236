import { randomUUID } from 'node:crypto';
import type { Request, RequestHandler } from 'express';
import type { Logger } from 'pino';
import type { Metrics } from './metrics';

const PLAIN_ID = /^[\w.:-]{1,128}$/;
const LOGGED_PATH_LENGTH = 200;
/** What nginx logs for a client that left before its answer. */
const CLIENT_LEFT = 499;

/** Gives each request an id, then a log line and a place in the metrics. */
export function observe(logger: Logger, { countRequest }: Metrics): RequestHandler {
  return (request, response, next) => {
    const started = performance.now();
    const given = request.headers['x-request-id'];
    const requestId = typeof given === 'string' && PLAIN_ID.test(given) ? given : randomUUID();
    response.locals.requestId = requestId;
    response.on('close', () => {
      const elapsed = performance.now() - started;
      const { method, originalUrl } = request;
      const status = response.writableEnded ? response.statusCode : CLIENT_LEFT;
      countRequest(method, routeOf(request), status, elapsed / 1000);
      // The query is left out: it may hold a game or a seed.
      const mark = originalUrl.indexOf('?');
      const path = originalUrl.slice(
        0,
        mark < 0 ? LOGGED_PATH_LENGTH : Math.min(mark, LOGGED_PATH_LENGTH),
      );
      logger.info(
        { requestId, method, path, status, ms: Math.round(elapsed * 100) / 100 },
        'request',
      );
    });
    next();
  };
}

function routeOf(request: Request): string {
  const path = (request.route as { path?: string } | undefined)?.path;
  return path ?? 'other';
}
