import { NotationError } from '../notation/notation-error';
import type { FieldError, Problem, Violation } from './types/common';

export const MAX_ERRORS = 20;

const TITLES = {
  'invalid-request': 'Invalid request',
  'ambiguous-blanks': 'Ambiguous blanks',
  'not-found': 'Not found',
  'method-not-allowed': 'Method not allowed',
  'too-large': 'Request too large',
  'rate-limited': 'Too many requests',
  busy: 'Service busy',
  'unknown-lexicon': 'Unknown lexicon',
  'unknown-variant': 'Unknown variant',
  'alphabet-mismatch': 'Lexicon does not fit the variant',
  'illegal-placement': 'Illegal placement',
  'illegal-action': 'Illegal action',
  'impossible-ending': 'Impossible ending',
  'invalid-game': 'Invalid game',
  'damaged-lexicon': 'Damaged lexicon',
  timeout: 'Request timed out',
  'internal-error': 'Internal error',
} as const;

export type ProblemCode = keyof typeof TITLES;

export const PROBLEM_CODES = Object.keys(TITLES);

interface Particulars {
  readonly errors?: FieldError[];
  readonly violations?: Violation[];
  readonly headers?: Readonly<Record<string, string>>;
}

/** Thrown to answer with an RFC 9457 document. */
export class ProblemError extends Error {
  constructor(
    readonly status: number,
    readonly code: ProblemCode,
    detail: string,
    readonly particulars: Particulars = {},
  ) {
    super(detail);
  }

  toDocument(): Problem {
    const { status, code, message: detail } = this;
    const { errors = [], violations } = this.particulars;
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
  const errors = all.slice(0, MAX_ERRORS);
  return new ProblemError(status, code, errors.map(sentence).join(' '), { errors, violations });
}

/** A field that cannot be read. */
export const unreadable = (field: string, detail: string): ProblemError =>
  fieldProblem(400, 'invalid-request', [{ field, detail }]);

/** A field that can be read but cannot be so. */
export const impossible = (
  field: string,
  detail: string,
  code: ProblemCode = 'invalid-request',
): ProblemError => fieldProblem(422, code, [{ field, detail }]);

/** Runs a parser, and blames its failure on a field. */
export function inField<T>(field: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof NotationError)
      throw fieldProblem(400, error.code, [{ field, detail: error.message }]);
    throw error;
  }
}
