import type { Socket } from 'node:net';
import { Piscina } from 'piscina';
import { inPackage } from '../../paths';
import { takeOne } from '../../rules/tile';
import { ProblemError, tryAgainSoon } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import type { RawRequest } from './answer';
import type { Encoded } from './encode';
import type { Job, JobResult, ThreadData } from './job';
import { endOfLoopTurn } from './loop-turns';
import type { Route } from './route';

/** A thread cannot load TypeScript, so this is the built file even when the tests run from source. */
const THREAD_FILE = inPackage('dist', 'api', 'http', 'thread.js');

/** What nginx logs for a client that left before its answer. */
export const CALLER_LEFT = 499;

interface Entry {
  readonly route: string;
  readonly request: RawRequest;
  readonly resolve: (encoded: Encoded) => void;
  readonly reject: (error: unknown) => void;
}

/** One background thread, started when it is first needed, and the requests that wait for it. */
export class JobQueue {
  private readonly thread: Piscina<Job, JobResult>;
  /** In order of arrival. Not a Set, whose old tables would keep sent answers from the collector. */
  private readonly entries: Entry[] = [];
  private running?: Entry;
  /** Piscina's own way to stop a task ends the thread, which is slow to start and may be inside SQLite. */
  private readonly stopFlag = new Int32Array(new SharedArrayBuffer(4));

  constructor(
    private readonly services: Omit<Services, 'budget'>,
    private readonly mostWaiting: number,
    private readonly deadlineSeconds: number,
    threadOptions: { niceIncrement?: number; idleTimeout?: number },
  ) {
    const variants = [...services.variants.values()].map(({ definition }) => definition);
    this.thread = new Piscina({
      filename: THREAD_FILE,
      name: 'runJob',
      workerData: {
        variants,
        defaults: services.defaults,
        stopFlag: this.stopFlag,
      } satisfies ThreadData,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Infinity,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
      ...threadOptions,
    });
  }

  /** Requests that are running or waiting. */
  get size(): number {
    return this.entries.length;
  }

  /** The job is dropped, whether it waits or runs, when its socket closes or its deadline passes. */
  async run({ name: route }: Route, request: RawRequest, socket: Socket): Promise<Encoded> {
    const callerLeft = (): Error => {
      socket.destroy();
      return new ProblemError(CALLER_LEFT, 'timeout', 'The caller left.');
    };
    // A client that has closed only its own side looks just like one that has hung up.
    if (!socket.readable) throw callerLeft();
    if (this.size > this.mostWaiting)
      throw tryAgainSoon('busy', 'The queue of long requests is full. Try again in a second.');

    let entry!: Entry;
    const result = new Promise<Encoded>(
      (resolve, reject) => (entry = { route, request, resolve, reject }),
    );
    const onClose = (): void => entry.reject(callerLeft());
    const timer = setTimeout(() => {
      const detail = `The request was stopped after ${this.deadlineSeconds} s. Try again, or ask for less.`;
      entry.reject(tryAgainSoon('timeout', detail));
    }, this.deadlineSeconds * 1000);
    // A client may pipeline many requests on one socket.
    socket.setMaxListeners(0).once('end', onClose).once('close', onClose);
    this.entries.push(entry);
    if (!this.running) void this.work();
    try {
      return await result;
    } finally {
      clearTimeout(timer);
      socket.off('end', onClose).off('close', onClose);
      takeOne(this.entries, entry);
      if (this.running === entry) Atomics.store(this.stopFlag, 0, 1);
    }
  }

  close(): Promise<void> {
    return this.thread.destroy();
  }

  private async work(): Promise<void> {
    while ((this.running = this.entries.at(0))) {
      const { route, request, resolve, reject } = this.running;
      Atomics.store(this.stopFlag, 0, 0);
      await this.thread
        .run({ route, request, lexicons: this.services.catalog.share() })
        .then((result) => {
          if ('content' in result) resolve(result);
          else reject(new ProblemError(result.status, result.code, result.message, result.extras));
        }, reject);
      // A job can be quicker than sending its answer, and a full queue would then starve other requests.
      await endOfLoopTurn();
    }
  }
}
