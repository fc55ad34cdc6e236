// Setting a dozen headers one by one was a fifth of the cost of a word lookup. The headers that every
// answer has are instead added as its head is written, in one list if nothing else has been set.
import { ServerResponse } from 'node:http';
import type { Express, Response } from 'express';

export const REQUEST_ID = 'X-Request-Id';

export const requestIdOf = (response: Response): string => response.locals.requestId as string;

type WriteHead = (this: Response, status: number, ...rest: unknown[]) => Response;

/** `fixed` is names and values in turn. A header that a route has set for itself wins. */
export function addStandingHeaders(app: Express, fixed: readonly string[]): void {
  const writeHead = Reflect.get(ServerResponse.prototype, 'writeHead') as WriteHead;
  app.response.writeHead = function (this: Response, status: number, ...rest: unknown[]): Response {
    const standing = fixed.concat(REQUEST_ID, requestIdOf(this));
    if (Array.isArray(rest[0]) && this.getHeaderNames().length === 0)
      return writeHead.call(this, status, standing.concat(rest[0] as string[]));
    for (let at = 0; at < standing.length; at += 2) {
      if (!this.hasHeader(standing[at])) this.setHeader(standing[at], standing[at + 1]);
    }
    return writeHead.call(this, status, ...rest);
  };
}
