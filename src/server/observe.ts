import { randomUUID } from 'node:crypto';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { CALLER_LEFT, callerOf } from './access/http-caller';
import { withoutKeys } from './access/key-file';
import type { Metrics } from './metrics';

export const REQUEST_ID = 'X-Request-Id';

const PLAIN_ID = /^[\w.:-]{1,128}$/;
const LOGGED_PATH_LENGTH = 200;

/**
 * Gives each request an id, logs the request and counts it in the metrics. The id is the caller's
 * X-Request-Id if that matches `PLAIN_ID` and contains no API key.
 */
export function observe(logger: Logger, { countRequest }: Metrics): RequestHandler {
  return (request, response, next) => {
    const started = performance.now();
    const { method, url, headers } = request;
    const given = headers['x-request-id'];
    const isPlain =
      typeof given === 'string' && PLAIN_ID.test(given) && withoutKeys(given) === given;
    const requestId = isPlain ? given : randomUUID();
    response.setHeader(REQUEST_ID, requestId);
    response.on('close', () => {
      const elapsed = performance.now() - started;
      const status = response.writableEnded ? response.statusCode : CALLER_LEFT;
      const route = request.route as { path: string } | undefined;
      const key = callerOf(request).key?.name;
      countRequest(method, route?.path ?? 'other', status, elapsed / 1000, key);
      // The query is not logged, because it may hold a secret such as a saved game or a seed.
      const path = withoutKeys(url.slice(0, LOGGED_PATH_LENGTH).split('?', 1)[0]);
      const ms = Math.round(elapsed * 100) / 100;
      logger.info({ requestId, method, path, status, ms, key }, 'request');
    });
    next();
  };
}
