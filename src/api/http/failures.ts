import { ValidateError } from '@tsoa/runtime';
import type { ErrorRequestHandler, Request, RequestHandler, Response } from 'express';
import { messageOf, propertyOf } from '../../errors';
import { listed, printable, quoted } from '../../rules/wording';
import { badRequest, fieldProblem, ProblemError, problemOf } from '../shared/errors/problem';
import { withHint } from './hints';
import { MAX_BODY_BYTES } from './parse-input';
import { hasBody } from './route-service';
import type { Route } from './route-shapes';
import { sendProblem } from './send';

export const notFound: RequestHandler = ({ path }) => {
  throw new ProblemError(404, 'not-found', `There is no route ${quoted(path)}.`);
};

/** Answers OPTIONS, and gives a 405 for any other method that the path has no handler for. */
export function allowOnly(given: readonly string[]): RequestHandler {
  const methods = given.map((method) => method.toUpperCase()).sort();
  const implied = methods.includes('GET') ? ['HEAD', 'OPTIONS'] : ['OPTIONS'];
  const allow = [...new Set([...methods, ...implied])].join(', ');
  return ({ method, path }, response) => {
    if (method === 'OPTIONS') return void response.status(204).setHeader('Allow', allow).end();
    const detail = `${quoted(path)} takes ${listed(methods, 'or')}, not ${method}.`;
    throw new ProblemError(405, 'method-not-allowed', detail, { headers: { Allow: allow } });
  };
}

/**
 * Converts an error from Express, its middleware or tsoa to a problem, if the caller is at fault.
 */
function expressProblemOf(error: unknown, request: Request): ProblemError | undefined {
  if (error instanceof ValidateError) {
    const errors = Object.entries(error.fields).map(([field, { message }]) => ({
      field,
      detail: printable(message),
    }));
    return fieldProblem(400, 'invalid-request', errors);
  }
  const status = propertyOf(error, 'status');
  if (typeof status !== 'number' || status < 400 || status >= 500) return undefined;
  if (status === 413) {
    const detail = `it is over the limit of 1 MiB (${MAX_BODY_BYTES} bytes); send it in parts`;
    return fieldProblem(413, 'too-large', [{ field: 'body', detail }]);
  }
  if (status === 415) {
    const coding = quoted(request.headers['content-encoding'] ?? '');
    const detail = `its Content-Encoding is ${coding}; use gzip, br, deflate or none`;
    return fieldProblem(415, 'invalid-request', [{ field: 'body', detail }]);
  }
  if (propertyOf(error, 'name') === 'URIError')
    return badRequest('path', 'it is not percent-encoded UTF-8; write a percent sign as %25');
  const message = printable(messageOf(error));
  if (status === 400) return badRequest('body', `it could not be read: ${message}`);
  return new ProblemError(status, 'invalid-request', message);
}

/** The app's error handler. `report` is called for each failure that is the service's own fault. */
export function answerFailure(
  routes: readonly Route[],
  report: (error: unknown, response: Response) => void,
): ErrorRequestHandler {
  return (error: unknown, request, response, next) => {
    if (response.headersSent) return next(error);
    const problem = problemOf(error) ?? expressProblemOf(error, request);
    if (!problem || problem.code === 'damaged-lexicon') report(error, response);
    const detail = 'The service failed; its log has the cause.';
    if (!problem) return sendProblem(response, new ProblemError(500, 'internal-error', detail));
    const { method, originalUrl: url } = request;
    const bytes = response.locals.bytes as Buffer | undefined;
    const body = hasBody(request) ? (bytes?.toString('utf8', 0, 1000) ?? '') : undefined;
    sendProblem(response, withHint(problem, routes, { method, url, body }));
  };
}
