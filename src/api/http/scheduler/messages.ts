// The messages between the scheduler and a background thread.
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
  /**
   * Becomes non-zero when the running job should stop, because nobody is waiting for it any more.
   */
  readonly stopFlag: Int32Array;
}

export interface Order {
  /** The job's name. */
  readonly job: string;
  readonly input: unknown;
  /** If this is given, the thread returns the output already encoded as a response body. */
  readonly form?: AnswerForm;
  /**
   * When the job left the queue, by `performance.now()`. Starting the thread may take time after
   * that.
   */
  readonly startedAt: number;
  readonly lexicons: SharedCatalog;
  /** How many helper threads the job may ask for. */
  readonly helpers: number;
  /** Given only to a helper thread: the port that connects it to the thread that owns the job. */
  readonly owner?: MessagePort;
}

export type Outcome =
  | { readonly output: unknown }
  | { readonly problem: Pick<ProblemError, 'status' | 'code' | 'message' | 'extras'> }
  | { readonly bug: unknown }
  | { readonly isStopped: true };

export interface Report {
  readonly outcome: Outcome;
  /** The milliseconds that the job took, not counting the time to start its thread. */
  readonly worked: number;
}

/** Sent by a job's thread, to ask the scheduler for one helper thread on each port. */
export interface HelpRequest {
  readonly ports: readonly MessagePort[];
}
