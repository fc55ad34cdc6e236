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

/** Names and values in turn, which is the form that Node writes fastest. */
type HeaderList = string[];

export const CACHE_CONTROL = 'public, max-age=300';

const COMPRESS_FROM = 4096;

export const compress = compression({ threshold: COMPRESS_FROM });

/** The line feed leaves the shell's prompt on a line of its own after curl. */
export const toJsonLine = (value: unknown): string =>
  `${value instanceof Written ? value.json : JSON.stringify(value)}\n`;

/** FNV-1a. An ETag is compared only with others of its own URL, so a checksum is hash enough. */
function checksum(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 1;
}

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
  const headers = ['Cache-Control', cacheable ? CACHE_CONTROL : 'no-store'];
  // Helmet's default would stop other sites from showing a picture.
  if (mediaType === SVG_TYPE) response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
  if (cacheable) {
    const etag = `W/"${fingerprint}-${checksum(body)}"`;
    headers.push(
      'Vary',
      response.hasHeader('Vary') ? `${String(response.getHeader('Vary'))}, Accept` : 'Accept',
      'ETag',
      etag,
    );
    if (
      request.headers['if-none-match'] !== undefined &&
      response.setHeader('ETag', etag).req.fresh
    ) {
      response.writeHead(304, headers).end();
      return;
    }
  }
  sendBody(response, 200, headers, text === undefined ? mediaType : TEXT_TYPE, body);
}

export function sendProblem(response: Response, problem: ProblemError): void {
  const headers = [
    'Cache-Control',
    'no-store',
    ...Object.entries(problem.particulars.headers ?? {}).flat(),
  ];
  sendBody(response, problem.status, headers, PROBLEM_TYPE, toJsonLine(problem.toDocument()));
}

export function sendBody(
  response: Response,
  status: number,
  headers: HeaderList,
  mediaType: string,
  body: string,
): void {
  headers.push(
    'Content-Type',
    `${mediaType}; charset=utf-8`,
    'Content-Length',
    `${Buffer.byteLength(body)}`,
  );
  const send = (): void => void response.writeHead(status, headers).end(body);
  // The middleware costs every answer that passes through it, so only large ones do.
  if (body.length < COMPRESS_FROM) send();
  else void compress(response.req, response, send);
}
