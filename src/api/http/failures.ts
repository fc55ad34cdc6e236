import type { ErrorRequestHandler, Request, RequestHandler, Response } from 'express';
import { messageOf, propertyOf } from '../../errors';
import { printable, quoted } from '../../rules/wording';
import { badRequest, fieldProblem, ProblemError, problemOf } from '../shared/errors/problem';
import { hasBody } from './handle';
import { withHint } from './hints';
import {
  allowHeader,
  bodyTooLarge,
  noSuchRoute,
  unreadablePath,
  wrongMethod,
} from './request-problems';
import type { Route } from './route';
import { sendProblem } from './send';

export const notFound: RequestHandler = ({ path }) => {
  throw noSuchRoute(path);
};

/** Answers the methods that a path has no handler for. */
export function allowOnly(given: readonly string[]): RequestHandler {
  const methods = given.map((method) => method.toUpperCase()).sort();
  return ({ method, path }, response) => {
    if (method !== 'OPTIONS') throw wrongMethod(path, method, methods);
    response.status(204).setHeader('Allow', allowHeader(methods)).end();
  };
}

/** The problem that an error of Express or its middleware stands for, if the fault is the caller's. */
function expressProblemOf(error: unknown, request: Request): ProblemError | undefined {
  const status = propertyOf(error, 'status');
  if (typeof status !== 'number' || status < 400 || status >= 500) return undefined;
  if (status === 413) return bodyTooLarge();
  if (status === 415) {
    const coding = quoted(request.headers['content-encoding'] ?? '');
    const detail = `its Content-Encoding is ${coding}; use gzip, br, deflate or none`;
    return fieldProblem(415, 'invalid-request', [{ field: 'body', detail }]);
  }
  if (propertyOf(error, 'name') === 'URIError') return unreadablePath();
  const message = printable(messageOf(error));
  if (status === 400) return badRequest('body', `it could not be read: ${message}`);
  return new ProblemError(status, 'invalid-request', message);
}

/** `report` hears of each failure that is the service's own. */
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
    const body = Buffer.isBuffer(request.body) ? request.body : undefined;
    sendProblem(
      response,
      withHint(problem, routes, { method, url, body, hasBody: hasBody(request) }),
    );
  };
}
