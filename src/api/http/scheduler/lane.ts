import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import type { CostRange } from '../../shared/cost';
import { tryAgainSoon } from '../../shared/errors/problem';
import { FairQueue, type Queued } from './fair-queue';
import type { Outcome } from './messages';

/** A job, ready to run on a lane's thread. */
export interface Ticket extends Pick<Queued, 'callerId' | 'isSearch' | 'bytes'> {
  readonly cost: CostRange;
  readonly signal: AbortSignal;
  /** Runs the job, and resolves once the thread is free again. */
  readonly start: () => Promise<Outcome>;
  readonly stop: () => void;
}

/** A job in the queue. `cost` is its likely duration, and `most` is its longest. */
interface LaneJob extends Queued, Pick<Ticket, 'start' | 'stop'> {
  readonly most: number;
  /** When the request times out, on the clock of `performance.now()`. */
  readonly deadline: number;
  readonly resolve: (outcome: Outcome) => void;
  readonly reject: (error: unknown) => void;
  timer?: NodeJS.Timeout;
  hasStarted?: boolean;
}

export interface LaneLimits {
  readonly searchQueue: number;
  /**
   * The time that a request has to wait and run. With `Infinity`, no job is refused or timed out.
   */
  readonly searchSeconds: number;
}

/** A job with a time limit of its own also needs this long to start and to write its response. */
const OVERHEAD_MS = 1000;
/**
 * Once a job has run this long, the lane expects it to take its longest time, not its likely one.
 */
const HOPEFUL_MS = 1000;
/** A job is still accepted if it is expected to overrun the time limit by at most this fraction. */
const PLANNING_SLACK = 0.05;

/** A queue for jobs of similar duration. One job runs at a time, and the others wait their turn. */
export class Lane {
  private readonly queue: FairQueue<LaneJob>;
  private running?: LaneJob;
  /** When the running job is expected to end. */
  private endsAt = 0;

  constructor(private readonly limits: LaneLimits) {
    this.queue = new FairQueue(limits.searchQueue);
  }

  get isIdle(): boolean {
    return this.running === undefined;
  }

  /** The number of searches that are running or waiting. */
  get searches(): number {
    const waiting = this.queue.waiting.filter(({ isSearch }) => isSearch).length;
    return waiting + Number(this.running?.isSearch === true);
  }

  /**
   * Queues the job, and rejects as soon as it is clear that the job could not start in time.
   * Whether it is waiting or running, the job is dropped when its caller disconnects or its
   * deadline passes.
   */
  async run({ cost, signal, ...ticket }: Ticket): Promise<Outcome> {
    signal.throwIfAborted();
    const limit = this.limits.searchSeconds * 1000;
    const arrivedAt = performance.now();
    const most = Math.min(cost.most, limit);
    const times = {
      arrivedAt,
      cost: Math.min(cost.likely, limit),
      most,
      startBy: arrivedAt + (1 + PLANNING_SLACK) * limit - most,
      deadline: arrivedAt + limit,
    };
    let entry!: LaneJob;
    const outcome = new Promise<Outcome>(
      (resolve, reject) => (entry = { ...ticket, ...times, resolve, reject }),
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
      else if (!entry.hasStarted) this.queue.remove(entry);
    }
  }

  private async work(): Promise<void> {
    while ((this.running = this.queue.takeNext())) {
      const entry = this.running;
      const startedAt = performance.now();
      entry.hasStarted = true;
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
      // Let the event loop run between jobs. A job can be quicker than sending its response, and a
      // full queue would then starve other requests.
      await nextLoopTurn();
    }
  }

  private refuseHopeless(running: LaneJob): void {
    if (running.deadline === Infinity) return;
    const freeAt = Math.max(performance.now(), this.endsAt);
    const detail =
      'Too much long work is waiting for this request to start in time. Try again in a second, or ask for less.';
    for (const entry of this.queue.takeHopeless(running, freeAt))
      entry.reject(tryAgainSoon('busy', detail));
  }

  private stopAt(entry: LaneJob, time: number): void {
    if (time === Infinity) return;
    clearTimeout(entry.timer);
    entry.timer = setTimeout(() => {
      const detail = `The request was stopped after ${this.limits.searchSeconds} s. Try again, or ask for less.`;
      entry.reject(tryAgainSoon('timeout', detail));
    }, time - performance.now());
  }
}
