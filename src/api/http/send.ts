import type { Request, Response } from 'express';
import fresh from 'fresh';
import type { ProblemError } from '../shared/errors/problem';
import { encodeProblem, type Encoded } from './encode';
import { SVG_TYPE } from './media-types';

/**
 * A response that is ready to send. `fingerprint` identifies the installed lexicons, for the ETag.
 * It is given only if the response may be cached.
 */
export class Reply {
  constructor(
    readonly encoded: Encoded,
    readonly fingerprint?: string,
  ) {}
}

/** The request's field `format`, once its query and body have been parsed. */
export const formatOf = ({ res }: Request): unknown => res?.locals.format;

export function sendReply(response: Response, { encoded, fingerprint }: Reply, status = 200): void {
  const { mediaType, content, checksum, coding = 'identity' } = encoded;
  const { authorization, 'if-none-match': held } = response.req.headers;
  if (fingerprint === undefined) response.setHeader('Cache-Control', 'no-store');
  else {
    // A shared cache would hand an answer that needed a key to callers who have none.
    const scope = authorization === undefined ? 'public' : 'private';
    response.setHeader('Cache-Control', `${scope}, max-age=300`);
    if (response.hasHeader('Vary')) response.vary('Accept');
    else response.setHeader('Vary', 'Accept');
  }
  if (encoded.coding) response.vary('Accept-Encoding');
  if (fingerprint !== undefined) {
    const etag = `W/"${fingerprint}-${checksum}"`;
    response.setHeader('ETag', etag);
    // Express's `request.fresh` is always false under `Cache-Control: no-cache`, which `fetch` adds
    // to any request that has If-None-Match.
    if (held !== undefined && fresh({ 'if-none-match': held }, { etag }))
      return void response.status(304).end();
  }
  // Helmet's default would stop other sites from showing a picture.
  if (mediaType === SVG_TYPE) response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
  if (coding !== 'identity') response.setHeader('Content-Encoding', coding);
  response.setHeader('Content-Type', `${mediaType}; charset=utf-8`);
  response.setHeader('Content-Length', Buffer.byteLength(content));
  response.statusCode = status;
  response.end(content);
}

export function sendProblem(response: Response, problem: ProblemError): void {
  const { req: request } = response;
  const { accept, 'accept-encoding': acceptEncoding } = request.headers;
  const parsed = request.res && formatOf(request);
  const format =
    typeof parsed === 'string'
      ? parsed
      : /[?&]format=([^&]+)/.exec(request.originalUrl ?? request.url)?.[1];
  // If a request for a compressed static file failed a precondition, the file's Content-Encoding is
  // still set, and would be wrong for the error.
  response.set(problem.extras.headers ?? {}).removeHeader('Content-Encoding');
  sendReply(
    response,
    new Reply(encodeProblem(problem, format, accept, acceptEncoding)),
    problem.status,
  );
}
