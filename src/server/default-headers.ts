// Setting a dozen headers one by one was a fifth of the cost of a word lookup. The headers that every
// answer has are instead added as its head is written, in one list if nothing else has been set.
import { randomUUID } from 'node:crypto';
import { ServerResponse } from 'node:http';
import type { Express, Response } from 'express';
import { withoutKeys } from './access/key-file';

export const REQUEST_ID = 'X-Request-Id';

const PLAIN_ID = /^[\w.:-]{1,128}$/;

/** The caller's own id if it is plain text, or else a new one. */
export function requestIdOf(response: ServerResponse & { requestId?: string }): string {
  const given = response.req.headers['x-request-id'];
  return (response.requestId ??=
    typeof given === 'string' && PLAIN_ID.test(given) && withoutKeys(given) === given
      ? given
      : randomUUID());
}

type WithHeaders = Response & { addedHeaders?: readonly string[] };

/** Names and values in turn, for this answer alone. It is quicker than `setHeader`. */
export function addHeaders(response: WithHeaders, headers: readonly string[]): void {
  response.addedHeaders = headers;
}

type WriteHead = (this: Response, status: number, ...rest: unknown[]) => Response;

/** `fixed` is names and values in turn. A header that a route has set for itself wins. */
export function addDefaultHeaders(app: Express, fixed: readonly string[]): void {
  const writeHead = Reflect.get(ServerResponse.prototype, 'writeHead') as WriteHead;
  app.response.writeHead = function (
    this: WithHeaders,
    status: number,
    ...rest: unknown[]
  ): Response {
    const defaults = fixed.concat(REQUEST_ID, requestIdOf(this), this.addedHeaders ?? []);
    if (Array.isArray(rest[0]) && this.getHeaderNames().length === 0)
      return writeHead.call(this, status, defaults.concat(rest[0] as string[]));
    for (let at = 0; at < defaults.length; at += 2) {
      if (!this.hasHeader(defaults[at])) this.setHeader(defaults[at], defaults[at + 1]);
    }
    return writeHead.call(this, status, ...rest);
  };
}
