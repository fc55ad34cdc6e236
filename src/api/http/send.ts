// Headers are names and values in turn, in one list, which is the form that Node writes fastest.
import type { Response } from 'express';
import fresh from 'fresh';
import type { ProblemError } from '../shared/errors/problem';
import { encodeProblem, type Encoded } from './encode';
import { SVG_TYPE } from './media-types';

/** `fingerprint` changes with the lexicons. */
export function sendCacheable(response: Response, encoded: Encoded, fingerprint: string): void {
  const etag = `W/"${fingerprint}-${encoded.checksum}"`;
  const vary = varyOn(response, encoded.coding ? 'Accept, Accept-Encoding' : 'Accept');
  const { authorization, 'if-none-match': held } = response.req.headers;
  // A shared cache would hand an answer that needed a key to callers who have none.
  const cache = authorization === undefined ? 'public, max-age=300' : 'private, max-age=300';
  const headers = ['Cache-Control', cache, 'Vary', vary, 'ETag', etag];
  // Express's own check never passes under `Cache-Control: no-cache`, which fetch adds to such requests.
  if (held !== undefined && fresh({ 'if-none-match': held }, { etag }))
    response.writeHead(304, headers).end();
  else send(response, 200, headers, encoded);
}

export function sendUncached(response: Response, encoded: Encoded, status = 200): void {
  const headers = ['Cache-Control', 'no-store'];
  if (encoded.coding) headers.push('Vary', varyOn(response, 'Accept-Encoding'));
  send(response, status, headers, encoded);
}

export function sendProblem(response: Response, problem: ProblemError): void {
  const { originalUrl, headers } = response.req;
  response.set(problem.extras.headers ?? {});
  const encoded = encodeProblem(problem, originalUrl, headers.accept, headers['accept-encoding']);
  sendUncached(response, encoded, problem.status);
}

/** CORS may have put `Origin` there already. */
const varyOn = (response: Response, names: string): string =>
  response.hasHeader('Vary') ? `${String(response.getHeader('Vary'))}, ${names}` : names;

function send(response: Response, status: number, headers: string[], encoded: Encoded): void {
  const { mediaType, content, coding = 'identity' } = encoded;
  // Helmet's default would stop other sites from showing a picture.
  if (mediaType === SVG_TYPE) response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
  if (coding !== 'identity') headers.push('Content-Encoding', coding);
  headers.push('Content-Type', `${mediaType}; charset=utf-8`);
  headers.push('Content-Length', `${Buffer.byteLength(content)}`);
  response.writeHead(status, headers).end(content);
}
