// An error for a guessed route or field ends in the request that would have worked, or points to the guide.
import { unescape } from 'node:querystring';
import type { ErrorRequestHandler, Request } from 'express';
import { ProblemError } from '../shared/errors/problem';
import { guessRequest, type Attempt } from './guess-request';
import type { Route } from './route';
import { isJsonObject, type JsonObject } from './validate';

/** A longer request was not typed by hand, and would be too long to read back. */
const MAX_GUESSED_LENGTH = 2000;

const GUIDE = 'GET /v1 gives a short guide, and /docs describes every route.';

export function addHints(routes: readonly Route[]): ErrorRequestHandler {
  return (error: unknown, request, _response, next) => {
    if (!(error instanceof ProblemError && isWrongGuess(error))) return next(error);
    const { status, code, message, extras } = error;
    const attempt = status === 405 ? undefined : readAttempt(request);
    const guess = attempt && guessRequest(routes, attempt);
    // No full stop follows the request, so that it can be copied.
    next(new ProblemError(status, code, `${message} ${guess ? `Try ${guess}` : GUIDE}`, extras));
  };
}

const isWrongGuess = ({ status, extras }: ProblemError): boolean =>
  status === 404 || status === 405 || extras.hasUnknownField === true;

function readAttempt(request: Request): Attempt | undefined {
  const { method, originalUrl, headers } = request;
  const body = Buffer.isBuffer(request.body) ? request.body : undefined;
  if (originalUrl.length + (body?.length ?? 0) > MAX_GUESSED_LENGTH) return undefined;
  const [path, ...query] = Buffer.from(originalUrl, 'latin1').toString().split('?');
  const text = body?.toString().trim() ?? '';
  const json = readJson(text);
  return {
    method: method === 'POST' ? 'post' : 'get',
    segments: path
      .split('/')
      .filter(Boolean)
      .map((segment) => unescape(segment)),
    query: [...new URLSearchParams(query.join('?'))],
    form: json ? [] : [...new URLSearchParams(text)],
    json,
    hasUnreadBody:
      !body && ('transfer-encoding' in headers || Number(headers['content-length']) > 0),
  };
}

function readJson(text: string): JsonObject | undefined {
  try {
    const json: unknown = JSON.parse(text);
    return isJsonObject(json) ? json : undefined;
  } catch {
    return undefined;
  }
}
