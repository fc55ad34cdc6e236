import { hash } from 'node:crypto';
import type { Request, Response } from 'express';
import type { ProblemError } from '../problem';
import { JSON_TYPE, PROBLEM_TYPE, TEXT_TYPE } from './document';
import type { Operation } from './operation';

interface Reply {
  readonly operation: Operation;
  readonly answer: unknown;
  readonly asText: boolean;
  /** Of the installed lexicons. */
  readonly fingerprint: string;
}

export const CACHE_CONTROL = 'public, max-age=300';

/** The line feed leaves the shell's prompt on a line of its own after curl. */
export const toJsonLine = (value: unknown): string => `${JSON.stringify(value)}\n`;

export function sendAnswer(
  request: Request,
  response: Response,
  { operation, answer, asText, fingerprint }: Reply,
): void {
  const { renderText, mediaType, cacheable } = operation;
  const text = asText ? renderText?.(answer) : undefined;
  const body = text ?? (mediaType === JSON_TYPE ? toJsonLine(answer) : String(answer));
  response.setHeader('Cache-Control', cacheable ? CACHE_CONTROL : 'no-store');
  if (cacheable) {
    if (response.hasHeader('Vary')) response.vary('Accept');
    else response.setHeader('Vary', 'Accept');
    response.setHeader('ETag', `W/"${hash('sha1', fingerprint + body, 'base64url')}"`);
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
  response.end(body);
}
