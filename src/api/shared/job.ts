// A job is a named function with plain data in and out. A controller asks for one, and the scheduler
// runs it once: at once if it is cheap, and otherwise on a background thread.
import type { Cost } from './cost';
import type { Services } from './services';

/** How an output is written, if it is a route's answer. */
export interface AnswerKind<Output> {
  /** The lines that `format=text` gives. */
  readonly text?: (output: Output) => string[];
  /** Given if the output is a text of this type, and not data to be sent as JSON. */
  readonly mediaType?: string;
}

export interface Job<Input, Output> extends AnswerKind<Output> {
  /** A background thread finds the job by this name in `api/jobs.ts`. */
  readonly name: string;
  readonly run: (services: Services, input: Input) => Output | Promise<Output>;
  /** The milliseconds that it takes beyond reading its input, whose size the scheduler counts itself. */
  readonly cost?: (services: Services, input: Input) => Cost;
  /** The HTTP thread starts one search in each turn of its event loop, and only so many may wait in a lane. */
  readonly isSearch?: boolean;
  /**
   * For a job that calls `services.split`: makes, on a helper thread, the function that does one part.
   * It must be the function that `run` gives to `split` for the same input.
   */
  readonly parts?: (services: Services, input: Input) => (part: never) => unknown;
  /** A GET's answer may be cached, unless this returns false. */
  readonly isCacheable?: (input: Input) => boolean;
}

/** Lets the types of the input and the output be inferred from `run`. */
export const defineJob = <Input, Output>(job: Job<Input, Output>): Job<Input, Output> => job;
