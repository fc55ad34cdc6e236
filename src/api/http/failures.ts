import { ValidateError } from '@tsoa/runtime';
import type { ErrorRequestHandler, RequestHandler, Response } from 'express';
import { closest } from 'fastest-levenshtein';
import { messageOf, propertyOf } from '../../errors';
import { DamagedLexiconError } from '../../lexicon/lexicon';
import { printable, quoted } from '../../rules/wording';
import { PoolFullError } from '../../solver/pool';
import { fieldProblem, ProblemError, unreadable } from '../problem';
import { MAX_BODY_BYTES } from './body';
import { sendProblem } from './send';

export function notFound(paths: readonly string[]): RequestHandler {
  return ({ path }) => {
    const nearest = closest(path.slice(0, 100), paths);
    throw new ProblemError(
      404,
      'not-found',
      `There is no route ${quoted(path)}. The nearest is ${nearest}; /docs lists them all.`,
    );
  };
}

export function tooLarge(): ProblemError {
  const detail = `it is over the limit of 1 MiB (${MAX_BODY_BYTES} bytes); send it in parts`;
  return fieldProblem(413, 'too-large', [{ field: 'body', detail }]);
}

/** The problem that an error stands for, unless it is a fault of ours. */
function toProblem(error: unknown): ProblemError | undefined {
  if (error instanceof ProblemError) return error;
  if (error instanceof DamagedLexiconError)
    return new ProblemError(503, 'damaged-lexicon', error.message);
  if (error instanceof PoolFullError) {
    return new ProblemError(503, 'busy', 'The queue of searches is full. Try again in a second.', {
      headers: { 'Retry-After': '1' },
    });
  }
  if (error instanceof ValidateError) {
    const errors = Object.entries(error.fields).map(([field, { message }]) => ({
      field,
      detail: message,
    }));
    return fieldProblem(400, 'invalid-request', errors);
  }
  const status = propertyOf(error, 'status');
  if (status === 413) return tooLarge();
  if (typeof status !== 'number' || status < 400 || status >= 500) return undefined;
  if (propertyOf(error, 'name') === 'URIError') {
    return unreadable('path', 'it is not percent-encoded UTF-8; write a percent sign as %25');
  }
  if (status === 400 || status === 415)
    return unreadable('body', `it could not be read: ${printable(messageOf(error))}`);
  return new ProblemError(status, 'invalid-request', printable(messageOf(error)));
}

export function answerFailure(
  report: (error: unknown, response: Response) => void,
): ErrorRequestHandler {
  return (error: unknown, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const problem = toProblem(error);
    if (!problem || error instanceof DamagedLexiconError) report(error, response);
    sendProblem(
      response,
      problem ??
        new ProblemError(500, 'internal-error', 'The service failed; its log has the cause.'),
    );
  };
}
