import { crc32 } from 'node:zlib';
import compression from 'compression';
import type { Request, Response } from 'express';
import type { ProblemError } from '../problem';
import { Written } from '../written';
import { JSON_TYPE, PROBLEM_TYPE, SVG_TYPE, TEXT_TYPE } from './document';
import type { Operation } from './operation';

interface Reply {
  readonly operation: Operation;
  readonly answer: unknown;
  readonly asText: boolean;
  /** Of the installed lexicons. */
  readonly fingerprint: string;
}

export const CACHE_CONTROL = 'public, max-age=300';

const COMPRESS_FROM = 4096;

export const compress = compression({ threshold: COMPRESS_FROM });

/** The line feed leaves the shell's prompt on a line of its own after curl. */
export const toJsonLine = (value: unknown): string =>
  `${value instanceof Written ? value.json : JSON.stringify(value)}\n`;

export function sendAnswer(
  request: Request,
  response: Response,
  { operation, answer, asText, fingerprint }: Reply,
): void {
  const { renderText, mediaType, cacheable } = operation;
  const text = asText
    ? renderText?.(answer instanceof Written ? JSON.parse(answer.json) : answer)
    : undefined;
  const body = text ?? (mediaType === JSON_TYPE ? toJsonLine(answer) : String(answer));
  response.setHeader('Cache-Control', cacheable ? CACHE_CONTROL : 'no-store');
  // Helmet's default would stop other sites from showing a picture.
  if (mediaType === SVG_TYPE) response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
  if (cacheable) {
    if (response.hasHeader('Vary')) response.vary('Accept');
    else response.setHeader('Vary', 'Accept');
    // An ETag is compared only with others of its own URL, so a checksum is hash enough.
    response.setHeader('ETag', `W/"${fingerprint}-${crc32(body).toString(36)}"`);
    if (request.headers['if-none-match'] !== undefined && request.fresh) {
      response.status(304).end();
      return;
    }
  }
  sendBody(response, text === undefined ? mediaType : TEXT_TYPE, body);
}

export function sendProblem(response: Response, problem: ProblemError): void {
  response.statusCode = problem.status;
  response.setHeader('Cache-Control', 'no-store');
  for (const [name, value] of Object.entries(problem.particulars.headers ?? {}))
    response.setHeader(name, value);
  sendBody(response, PROBLEM_TYPE, toJsonLine(problem.toDocument()));
}

export function sendBody(response: Response, mediaType: string, body: string): void {
  response.setHeader('Content-Type', `${mediaType}; charset=utf-8`);
  response.setHeader('Content-Length', Buffer.byteLength(body));
  // The middleware costs every answer that passes through it, so only large ones do.
  if (body.length < COMPRESS_FROM) response.end(body);
  else void compress(response.req, response, () => response.end(body));
}
