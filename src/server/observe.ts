import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Request } from 'express';
import type { Logger } from 'pino';
import { CALLER_LEFT, callerOf } from './access/http-caller';
import { withoutKeys } from './access/key-file';
import { requestIdOf } from './default-headers';
import type { Metrics } from './metrics';

const LOGGED_PATH_LENGTH = 200;

export type Observer = (request: IncomingMessage, response: ServerResponse) => void;

/** Gives each request a log line and a place in the metrics. */
export function createObserver(logger: Logger, { countRequest }: Metrics): Observer {
  return (request, response) => {
    const started = performance.now();
    const { method = '', url = '' } = request;
    response.on('close', () => {
      const elapsed = performance.now() - started;
      const status = response.writableEnded ? response.statusCode : CALLER_LEFT;
      const route = (request as Request).route as { path: string } | undefined;
      const key = callerOf(response).key?.name;
      countRequest(method, route?.path ?? 'other', status, elapsed / 1000, key);
      // The query is left out: it may hold a game or a seed.
      const path = withoutKeys(url.slice(0, LOGGED_PATH_LENGTH).split('?', 1)[0]);
      const ms = Math.round(elapsed * 100) / 100;
      logger.info({ requestId: requestIdOf(response), method, path, status, ms, key }, 'request');
    });
  };
}
