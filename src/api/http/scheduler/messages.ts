// What passes between the scheduler and a background thread.
import type { MessagePort } from 'node:worker_threads';
import type { SharedCatalog } from '../../../lexicon/catalog';
import type { VariantDefinition } from '../../../rules/variant';
import type { ProblemError } from '../../shared/errors/problem';
import type { Defaults } from '../../shared/services';
import type { AnswerForm } from '../encode';

export interface ThreadData {
  readonly variants: readonly VariantDefinition[];
  readonly defaults: Defaults;
  /** Added to the thread's nice value. */
  readonly niceness: number;
  /** Set when nobody waits for the running job any more. */
  readonly stopFlag: Int32Array;
}

export interface Order {
  /** The job's name. */
  readonly job: string;
  readonly input: unknown;
  /** Given if the output is to come back encoded, as an answer. */
  readonly form?: AnswerForm;
  /** When its turn came, by `performance.now()`. The thread may then have had to start. */
  readonly startedAt: number;
  readonly lexicons: SharedCatalog;
  /** How many helper threads it may ask for. */
  readonly helpers: number;
  /** Only for a helper: its line to the thread that owns the job. */
  readonly owner?: MessagePort;
}

export type Outcome =
  | { readonly output: unknown }
  | { readonly problem: Pick<ProblemError, 'status' | 'code' | 'message' | 'extras'> }
  | { readonly bug: unknown }
  | { readonly isStopped: true };

export interface Report {
  readonly outcome: Outcome;
  /** The milliseconds that the job took, without the start of its thread. */
  readonly worked: number;
}

/** Asks for a helper on each port. */
export interface HelpRequest {
  readonly ports: readonly MessagePort[];
}
