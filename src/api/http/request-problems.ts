// What can be wrong with a request before it reaches its route, over HTTP and in a local client alike.
import { listed, quoted } from '../../rules/wording';
import { badRequest, fieldProblem, ProblemError } from '../shared/errors/problem';

export const MAX_BODY_BYTES = 1024 * 1024;

export const noSuchRoute = (path: string): ProblemError =>
  new ProblemError(404, 'not-found', `There is no route ${quoted(path)}.`);

/** The `Allow` header of a path that has these methods, in capitals and sorted. */
export const allowHeader = (methods: readonly string[]): string =>
  [...methods, ...(methods.includes('GET') ? ['HEAD'] : []), 'OPTIONS'].join(', ');

export function wrongMethod(path: string, given: string, methods: readonly string[]): ProblemError {
  const detail = `${quoted(path)} takes ${listed(methods, 'or')}, not ${given}.`;
  const headers = { Allow: allowHeader(methods) };
  return new ProblemError(405, 'method-not-allowed', detail, { headers });
}

export function bodyTooLarge(): ProblemError {
  const detail = `it is over the limit of 1 MiB (${MAX_BODY_BYTES} bytes); send it in parts`;
  return fieldProblem(413, 'too-large', [{ field: 'body', detail }]);
}

export const unreadablePath = (): ProblemError =>
  badRequest('path', 'it is not percent-encoded UTF-8; write a percent sign as %25');
