// An error for a guessed route or field ends in the request that would have worked, or points to the guide.
import { unescape } from 'node:querystring';
import { ProblemError } from '../shared/errors/problem';
import { guessRequest, type Attempt } from './guess-request';
import type { Route } from './route';
import { isJsonObject, type JsonObject } from './validate';

/** A longer request was not typed by hand, and would be too long to read back. */
const MAX_GUESSED_LENGTH = 2000;

const GUIDE = 'GET /v1 gives a short guide, and /docs describes every route.';

/** A request as it was sent. */
export interface SentRequest {
  readonly method: string;
  /** The path and the query. */
  readonly url: string;
  readonly body?: Buffer;
  readonly hasBody: boolean;
}

export function withHint(
  problem: ProblemError,
  routes: readonly Route[],
  request: SentRequest,
): ProblemError {
  if (!isWrongGuess(problem)) return problem;
  const { status, code, message, extras } = problem;
  const attempt = status === 405 ? undefined : readAttempt(request);
  const guess = attempt && guessRequest(routes, attempt);
  // No full stop follows the request, so that it can be copied.
  return new ProblemError(status, code, `${message} ${guess ? `Try ${guess}` : GUIDE}`, extras);
}

const isWrongGuess = ({ status, extras }: ProblemError): boolean =>
  status === 404 || status === 405 || extras.hasUnknownField === true;

function readAttempt({ method, url, body, hasBody }: SentRequest): Attempt | undefined {
  if (url.length + (body?.length ?? 0) > MAX_GUESSED_LENGTH) return undefined;
  const [path, ...query] = Buffer.from(url, 'latin1').toString().split('?');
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
    hasUnreadBody: hasBody && !body,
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
