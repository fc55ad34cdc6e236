import { Worker, type MessagePort } from 'node:worker_threads';
import { inPackage } from '../../../paths';
import type { HelpRequest, Order, Report, ThreadData } from './messages';

/** A thread cannot load TypeScript, so this is the built file even when the tests run from source. */
const THREAD_FILE = inPackage('dist', 'api', 'http', 'scheduler', 'thread.js');

/** A thread that exceeds these limits is ended, and only the request that it was running fails. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 192 };

const STOPPED: Report = { outcome: { isStopped: true }, worked: 0 };

interface Running {
  readonly resolve: (result: Report) => void;
  readonly reject: (error: unknown) => void;
  readonly onHelpWanted?: (ports: readonly MessagePort[]) => void;
}

/**
 * A thread that runs one job at a time. The thread starts when it is first needed. If `idleMs` is
 * given, the thread ends after that long without work.
 */
export class BackgroundThread {
  private worker?: Worker;
  private running?: Running;
  private isClosed = false;
  private idleTimer?: NodeJS.Timeout;
  /**
   * Shared with the thread, and set to ask the running job to stop. Terminating the thread would
   * also stop the job, but a new thread is slow to start, and the old one may be inside SQLite.
   */
  private readonly stopFlag = new Int32Array(new SharedArrayBuffer(4));

  constructor(
    private readonly data: Omit<ThreadData, 'stopFlag'>,
    private readonly idleMs?: number,
  ) {}

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  /** Rejects if the thread cannot start, or dies. The next job then gets a new thread. */
  async run(order: Order, onHelpWanted?: Running['onHelpWanted']): Promise<Report> {
    if (this.isClosed) return STOPPED;
    clearTimeout(this.idleTimer);
    Atomics.store(this.stopFlag, 0, 0);
    try {
      const result = await new Promise<Report>((resolve, reject) => {
        this.running = { resolve, reject, onHelpWanted };
        this.worker ??= this.start();
        this.worker.ref();
        this.worker.postMessage(order, order.owner ? [order.owner] : []);
      });
      // Replace the thread, since it may remember a temporary fault, such as a file that it could
      // not open.
      if ('bug' in result.outcome || isDamage(result)) void this.end();
      return result;
    } finally {
      this.running = undefined;
      this.worker?.unref();
      if (this.worker && this.idleMs !== undefined)
        this.idleTimer = setTimeout(() => void this.end(), this.idleMs).unref();
    }
  }

  /** Tells the running job to end at its next checkpoint. */
  stop(): void {
    Atomics.store(this.stopFlag, 0, 1);
  }

  /** Ends the thread permanently, so that jobs that are still waiting cannot start a new one. */
  close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.idleTimer);
    this.running?.resolve(STOPPED);
    return this.end();
  }

  private async end(): Promise<void> {
    const { worker } = this;
    this.worker = undefined;
    await worker?.terminate();
  }

  private start(): Worker {
    const worker = new Worker(THREAD_FILE, {
      workerData: { ...this.data, stopFlag: this.stopFlag } satisfies ThreadData,
      resourceLimits: HEAP_LIMITS,
      // The program that holds a local client may have flags that a thread refuses.
      execArgv: [],
    });
    const fail = (error: unknown): void => {
      if (this.worker !== worker) return;
      this.worker = undefined;
      this.running?.reject(error);
    };
    return worker
      .on('message', (message: Report | HelpRequest) => {
        if (this.worker !== worker) return;
        if ('ports' in message) this.running?.onHelpWanted?.(message.ports);
        else this.running?.resolve(message);
      })
      .on('error', fail)
      .on('exit', (code) => fail(new Error(`The thread ended with code ${code}.`)));
  }
}

const isDamage = ({ outcome }: Report): boolean =>
  'problem' in outcome && outcome.problem.code === 'damaged-lexicon';
