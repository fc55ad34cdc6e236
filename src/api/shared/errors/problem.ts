import { DamagedLexiconError } from '../../../lexicon/lexicon';
import { RepeatedKeyError } from '../../../notation/json';
import { NotationError } from '../../../notation/notation-error';
import type { FieldError, Problem, Violation } from '../types/common';

export const MAX_ERRORS = 20;
/**
 * The name of an unknown field is the caller's own text, so an error repeats only this much of it.
 */
export const MAX_FIELD_LENGTH = 100;

const TITLES = {
  'invalid-request': 'Invalid request',
  'ambiguous-blanks': 'Ambiguous blanks',
  unauthorized: 'Key needed',
  'not-found': 'Not found',
  'method-not-allowed': 'Method not allowed',
  'too-large': 'Request too large',
  'rate-limited': 'Too many requests',
  busy: 'Service busy',
  'unknown-lexicon': 'Unknown lexicon',
  'unknown-variant': 'Unknown variant',
  'alphabet-mismatch': 'Lexicon does not fit the variant',
  'language-mismatch': 'Lexicon is in another language',
  'lexicon-needed': 'Lexicon needed',
  'illegal-placement': 'Illegal placement',
  'illegal-action': 'Illegal action',
  'impossible-ending': 'Impossible ending',
  'invalid-game': 'Invalid game',
  'damaged-lexicon': 'Damaged lexicon',
  'damaged-keys': 'Damaged key file',
  timeout: 'Request timed out',
  'internal-error': 'Internal error',
} as const;

export type ProblemCode = keyof typeof TITLES;

export const PROBLEM_CODES = Object.keys(TITLES);

interface ProblemExtras {
  readonly errors?: FieldError[];
  readonly violations?: Violation[];
  /** Whether the request has a field that its route does not accept. */
  hasUnknownField?: boolean;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Throwing this error sends an error response in the "problem details" format of RFC 9457. */
export class ProblemError extends Error {
  constructor(
    readonly status: number,
    readonly code: ProblemCode,
    detail: string,
    readonly extras: ProblemExtras = {},
  ) {
    super(detail);
  }

  toDocument(): Problem {
    const { status, code, message: detail } = this;
    const { errors = [], violations } = this.extras;
    return {
      type: `urn:tilejudge:problem:${code}`,
      title: TITLES[code],
      status,
      detail,
      code,
      errors,
      violations,
    };
  }
}

const sentence = ({ field, detail }: FieldError): string =>
  `${field}: ${detail}${/[.?]$/.test(detail) ? '' : '.'}`;

export function fieldProblem(
  status: number,
  code: ProblemCode,
  all: FieldError[],
  violations?: Violation[],
): ProblemError {
  const errors = all.slice(0, MAX_ERRORS).map(({ field, detail, summary }) => ({
    field: field.slice(0, MAX_FIELD_LENGTH),
    detail,
    summary,
  }));
  return new ProblemError(status, code, errors.map(sentence).join(' '), { errors, violations });
}

/** A 400, for a field that cannot be read. */
export const badRequest = (field: string, detail: string, summary?: string): ProblemError =>
  fieldProblem(400, 'invalid-request', [{ field, detail, summary }]);

/** A 422, for a field that can be read but describes something impossible. */
export const unprocessable = (
  field: string,
  detail: string,
  code: ProblemCode = 'invalid-request',
  summary?: string,
): ProblemError => fieldProblem(422, code, [{ field, detail, summary }]);

export const tryAgainSoon = (code: 'busy' | 'timeout', detail: string): ProblemError =>
  new ProblemError(503, code, detail, { headers: { 'Retry-After': '1' } });

/** The problem to send for an error that a controller threw, or undefined if the error is a bug. */
export function problemOf(error: unknown): ProblemError | undefined {
  if (error instanceof DamagedLexiconError)
    return new ProblemError(503, 'damaged-lexicon', error.message);
  return error instanceof ProblemError ? error : undefined;
}

/** Runs a parser, and turns its failure into a 400 that names the field. */
export function inField<T>(field: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof RepeatedKeyError) throw badRequest(error.key, error.message);
    if (error instanceof NotationError)
      throw fieldProblem(400, error.code, [
        { field, detail: error.message, summary: error.summary },
      ]);
    throw error;
  }
}
