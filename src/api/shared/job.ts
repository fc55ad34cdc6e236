// A job is a named function whose input and output are plain data. A controller hands a job to the
// scheduler, which runs a cheap job at once and any other job on a background thread.
import type { Cost } from './cost';
import type { Services } from './services';

/** How a job's output is written when it is sent as a route's answer. */
export interface AnswerKind<Output> {
  /** The lines that `format=text` gives. */
  readonly text?: (output: Output) => string[];
  /** Set if the output is text of this media type, rather than data to send as JSON. */
  readonly mediaType?: string;
}

export interface Job<Input, Output> extends AnswerKind<Output> {
  /** A background thread finds the job by this name in `api/jobs.ts`. */
  readonly name: string;
  readonly run: (services: Services, input: Input) => Output | Promise<Output>;
  /**
   * Estimates the job's time in milliseconds. Leave out the time to read the input, which the
   * scheduler adds itself from the input's size.
   */
  readonly cost?: (services: Services, input: Input) => Cost;
  /**
   * Marks a search. The HTTP thread starts only one search in each turn of its event loop, and only
   * a limited number of searches may wait for a background thread.
   */
  readonly isSearch?: boolean;
  /**
   * Needed by a job that shares its work through `services.split`. A helper thread calls this to
   * make the function that does one part of the work. For the same input, that function must do the
   * same as the one that `run` passes to `split`.
   */
  readonly parts?: (services: Services, input: Input) => (part: never) => unknown;
  /** A GET's answer may be cached, unless this returns false. */
  readonly isCacheable?: (input: Input) => boolean;
}

/** Lets the types of the input and the output be inferred from `run`. */
export const defineJob = <Input, Output>(job: Job<Input, Output>): Job<Input, Output> => job;
