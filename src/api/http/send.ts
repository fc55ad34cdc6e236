// Headers are names and values in turn, in one list, which is the form that Node writes fastest.
import type { Request, Response } from 'express';
import { printable } from '../../rules/wording';
import type { ProblemError } from '../shared/errors/problem';
import { encode, toJsonLine, type Encoded } from './encode';
import { prefersText, PROBLEM_TYPE, SVG_TYPE, TEXT_TYPE } from './media-types';

/** `fingerprint` changes with the lexicons. */
export function sendCacheable(response: Response, encoded: Encoded, fingerprint: string): void {
  const etag = `W/"${fingerprint}-${encoded.checksum}"`;
  const vary = varyOn(response, encoded.coding ? 'Accept, Accept-Encoding' : 'Accept');
  const headers = ['Cache-Control', 'public, max-age=300', 'Vary', vary, 'ETag', etag];
  const { req: request } = response;
  const isFresh = 'if-none-match' in request.headers && response.setHeader('ETag', etag).req.fresh;
  if (isFresh) response.writeHead(304, headers).end();
  else send(response, 200, headers, encoded);
}

export function sendUncached(response: Response, encoded: Encoded, status = 200): void {
  const headers = ['Cache-Control', 'no-store'];
  if (encoded.coding) headers.push('Vary', varyOn(response, 'Accept-Encoding'));
  send(response, status, headers, encoded);
}

export function sendProblem(response: Response, problem: ProblemError): void {
  const document = problem.toDocument();
  const [type, content] = wantsText(response.req, problem)
    ? [TEXT_TYPE, `${document.title}. ${printable(document.detail)}\n`]
    : [PROBLEM_TYPE, toJsonLine(document)];
  response.set(problem.extras.headers ?? {});
  sendUncached(
    response,
    encode(type, content, response.req.headers['accept-encoding']),
    problem.status,
  );
}

/** A client that lists the problem's own type can read it, whatever it wants of a good answer. */
function wantsText(
  { originalUrl, headers: { accept = '' } }: Request,
  { extras }: ProblemError,
): boolean {
  const format = extras.format ?? /[?&]format=([^&]+)/.exec(originalUrl)?.[1];
  if (format) return format.trim().toLowerCase() === 'text';
  return !accept.includes(PROBLEM_TYPE) && prefersText(accept);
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
