import { tryAgainSoon } from '../../shared/errors/problem';
import { FairQueue, type Queued } from './fair-queue';
import type { Outcome } from './job';
import { endOfLoopTurn } from './loop-turns';

/** A job, ready to run on a lane's thread. */
export interface Ticket extends Queued {
  /** What it may take, if its `cost` proves too hopeful. */
  readonly most: number;
  /** When the request has had all its time, by `performance.now()`. */
  readonly deadline: number;
  readonly signal: AbortSignal;
  /** Runs it, and resolves once the thread is free. */
  readonly start: () => Promise<Outcome>;
  readonly stop: () => void;
}

interface Entry extends Ticket {
  readonly resolve: (outcome: Outcome | undefined) => void;
  readonly reject: (error: unknown) => void;
  timer?: NodeJS.Timeout;
}

export interface LaneLimits {
  readonly searchQueue: number;
  /** For a request to wait and run. */
  readonly searchSeconds: number;
}

/** A job that runs for a stated time also needs a moment to start and to answer. */
const OVERHEAD_MS = 1000;
/** A job that has run this long is expected to take all that it may. */
const HOPEFUL_MS = 1000;

/** The jobs of one length: one runs, and the others wait their turn. */
export class Lane {
  private readonly queue: FairQueue<Entry>;
  private running?: Entry;
  /** When the running job is expected to end. */
  private endsAt = 0;

  constructor(private readonly limits: LaneLimits) {
    this.queue = new FairQueue(limits.searchQueue);
  }

  get isIdle(): boolean {
    return this.running === undefined;
  }

  /** Those that are running or waiting. */
  get searches(): number {
    const waiting = this.queue.waiting.filter(({ isSearch }) => isSearch).length;
    return waiting + Number(this.running?.isSearch === true);
  }

  /**
   * Resolves to undefined as soon as it is clear that the job could not start in time. The job is
   * dropped, whether it waits or runs, when its caller leaves or its deadline passes.
   */
  async run(ticket: Ticket): Promise<Outcome | undefined> {
    const { signal } = ticket;
    signal.throwIfAborted();
    let entry!: Entry;
    const outcome = new Promise<Outcome | undefined>(
      (resolve, reject) => (entry = { ...ticket, resolve, reject }),
    );
    const onAbort = (): void => entry.reject(signal.reason);
    signal.addEventListener('abort', onAbort);
    this.stopAt(entry, entry.deadline);
    this.queue.add(entry);
    if (this.running) this.refuseHopeless(this.running);
    else void this.work();
    try {
      return await outcome;
    } finally {
      clearTimeout(entry.timer);
      signal.removeEventListener('abort', onAbort);
      if (this.running === entry) entry.stop();
      else this.queue.remove(entry);
    }
  }

  private async work(): Promise<void> {
    while ((this.running = this.queue.takeNext())) {
      const entry = this.running;
      const startedAt = performance.now();
      const done = entry.start().then(entry.resolve, entry.reject);
      const needs = Math.min(entry.most + OVERHEAD_MS, this.limits.searchSeconds * 1000);
      if (startedAt + needs > entry.deadline) this.stopAt(entry, startedAt + needs);
      this.endsAt = startedAt + entry.cost;
      this.refuseHopeless(entry);
      const doubt = setTimeout(() => {
        this.endsAt = startedAt + entry.most;
        this.refuseHopeless(entry);
      }, HOPEFUL_MS);
      await done;
      clearTimeout(doubt);
      this.queue.account(entry.callerId, performance.now() - startedAt);
      this.endsAt = 0;
      // A job can be quicker than sending its answer, and a full queue would then starve other requests.
      await endOfLoopTurn();
    }
  }

  private refuseHopeless(running: Entry): void {
    const freeAt = Math.max(performance.now(), this.endsAt);
    for (const entry of this.queue.takeHopeless(running, freeAt)) entry.resolve(undefined);
  }

  private stopAt(entry: Entry, time: number): void {
    if (time === Infinity) return;
    clearTimeout(entry.timer);
    entry.timer = setTimeout(() => {
      const detail = `The request was stopped after ${this.limits.searchSeconds} s. Try again, or ask for less.`;
      entry.reject(tryAgainSoon('timeout', detail));
    }, time - performance.now());
  }
}
