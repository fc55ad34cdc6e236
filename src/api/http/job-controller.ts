import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import { Controller } from '@tsoa/runtime';
import type { Request } from 'express';
import { badRequest } from '../shared/errors/problem';
import type { AnswerKind, Job } from '../shared/job';
import { encodeOutput, type AnswerForm } from './encode';
import { runtimeOf, type Runtime } from './locals';
import { JSON_TYPE, prefersText, TEXT_TYPE } from './media-types';
import { formatOf, Reply } from './send';
import { FORMAT } from './validate';

/**
 * tsoa's `iocModule`. It creates a controller for each request, and passes the request to the
 * constructor of a `JobController`.
 */
export const iocContainer = (
  request: Request,
): { get: <T>(Kind: new (request: never) => T) => T } => ({
  get: (Kind) => new Kind((Kind.prototype instanceof JobController ? request : undefined) as never),
});

let turnEnd: Promise<void> | undefined;

/**
 * Resolves when the current turn of the event loop ends. Responses that wait for this are sent
 * together, so the receiving process wakes only once. Under load, that makes a lookup a quarter
 * cheaper.
 */
const endOfLoopTurn = (): Promise<void> =>
  (turnEnd ??= nextLoopTurn().then(() => (turnEnd = undefined)));

/** A controller whose methods hand their work to jobs. */
export abstract class JobController extends Controller {
  protected readonly runtime: Runtime;

  constructor(protected readonly request: Request) {
    super();
    this.runtime = runtimeOf(request);
  }

  /**
   * Runs the job. The controller must return the result unchanged. The result is typed as `Output`
   * for tsoa's OpenAPI document, but is really a `Reply`, which the thread that ran the job has
   * already serialised and compressed.
   */
  protected async answer<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Output> {
    const { request } = this;
    const { scheduler, callerOf } = this.runtime;
    const encoded = await scheduler.answer(job, input, callerOf(request), this.formOf(job));
    await endOfLoopTurn();
    const isCacheable = request.method !== 'POST' && job.isCacheable?.(input) !== false;
    return new Reply(
      encoded,
      isCacheable ? scheduler.services.catalog.fingerprint : undefined,
    ) as Output;
  }

  /**
   * Like `answer`, for an output that the controller already has. The response is not cacheable.
   */
  protected reply<Output>(kind: AnswerKind<Output>, output: Output): Output {
    return new Reply(encodeOutput(kind, output, this.formOf(kind))) as Output;
  }

  private formOf(kind: AnswerKind<never>): AnswerForm {
    return {
      isText: this.wantsTextForm(kind),
      acceptEncoding: this.request.headers['accept-encoding'] ?? '',
    };
  }

  /**
   * Whether the caller wants text, according to the `format` field or else the Accept header.
   * Throws if `format` names a form that the route does not offer.
   */
  private wantsTextForm({ text, mediaType = JSON_TYPE }: AnswerKind<never>): boolean {
    const format = formatOf(this.request);
    if (format === undefined || format === null || format === '')
      return text !== undefined && prefersText(this.request.headers.accept ?? '');
    const chosen = typeof format === 'string' ? format.trim().toLowerCase() : '';
    if (text && (chosen === 'text' || chosen === 'json')) return chosen === 'text';
    if (chosen === 'text' && mediaType === TEXT_TYPE) return false;
    throw badRequest(
      FORMAT,
      text ? 'it must be json or text' : `leave it out; this route answers only in ${mediaType}`,
    );
  }
}
