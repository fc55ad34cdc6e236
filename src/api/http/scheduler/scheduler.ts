// Decides where and when each request runs. Quick work stays on the calling thread. Other work goes to
// the lane for its cost, and each lane has a thread of its own, so short work never waits behind long.
import { availableParallelism } from 'node:os';
import { withoutHelpers } from '../../../solver/split';
import { asRange, type Cost, type CostRange } from '../../shared/cost';
import { ProblemError, tryAgainSoon } from '../../shared/errors/problem';
import type { WorkerServices } from '../../shared/services';
import { answer, readingCost, type RawRequest } from '../answer';
import type { Encoded } from '../encode';
import type { Route } from '../route';
import { Meter, Postponed, type Allowance } from './allowance';
import { BackgroundThread } from './background-thread';
import type { Caller } from './caller';
import { Helpers } from './helpers';
import type { Job, Outcome } from './job';
import { Lane, type LaneLimits } from './lane';
import { countWaitingSearches, queueSearch } from './loop-turns';

const AT_ONCE: Allowance = { cost: 4, slice: 20 };
/** While searches crowd in, the calling thread keeps only the quickest, so that it is free for lookups. */
const AT_ONCE_IN_A_CROWD: Allowance = { cost: 1, slice: 20 };
const CROWD = 4;

/** From short to long. An idle thread ends, which frees the solver's tables. */
const LANES = [
  { allowance: { cost: 100, slice: 500 }, niceness: 5, idleMs: 600_000 },
  { allowance: { cost: 3000, slice: 5000 }, niceness: 10, idleMs: 30_000 },
  { allowance: { cost: Infinity, slice: Infinity }, niceness: 10, idleMs: 30_000 },
] as const;
const HELPERS = { most: 3, niceness: 19, idleMs: 30_000 };

/** A declared time is a limit, and most endgames end far sooner. So one whose lane is busy gets a short try. */
const TRIAL: Allowance = { cost: Infinity, slice: 50 };
/** After a refusal, only that caller's likely short work is tried, so that more refusals come at once. */
const NO_TRIALS_MS = 1000;
/** How far a plan may be out, as a share of the time limit, before a job is refused. */
const PLANNING_SLACK = 0.05;

/** A request that did not fit on the calling thread. */
interface Task {
  readonly route: Route;
  readonly caller: Caller;
  readonly callerId: string;
  readonly signal: AbortSignal;
  readonly arrivedAt: number;
  request: RawRequest;
}

export class Scheduler {
  readonly services: WorkerServices;
  private readonly meter = new Meter();
  private readonly lanes: readonly Lane[];
  private readonly threads: readonly BackgroundThread[];
  private readonly helpers: Helpers;
  private readonly justRefused = new Set<string>();

  /** `report` hears of each thread that fails. */
  constructor(
    services: Omit<WorkerServices, 'checkpoint' | 'split'>,
    private readonly limits: LaneLimits,
    private readonly report: (error: unknown) => void,
  ) {
    this.services = { ...services, checkpoint: this.meter.checkpoint, split: withoutHelpers };
    services.catalog.beforeGraphLoad = this.meter.beforeGraphLoad;
    const variants = [...services.variants.values()].map(({ definition }) => definition);
    const makeThread = ({
      niceness,
      idleMs,
    }: {
      niceness: number;
      idleMs: number;
    }): BackgroundThread =>
      new BackgroundThread({ variants, defaults: services.defaults, niceness }, idleMs);
    this.lanes = LANES.map(() => new Lane(limits));
    this.threads = LANES.map(makeThread);
    const length = Math.min(HELPERS.most, availableParallelism() - 1);
    this.helpers = new Helpers(
      Array.from({ length }, () => makeThread(HELPERS)),
      report,
    );
  }

  /** Searches, endgames and reviews that are running or waiting. */
  get searches(): number {
    return this.lanes.reduce((sum, { searches }) => sum + searches, 0);
  }

  async answer(route: Route, request: RawRequest, caller: Caller): Promise<Encoded> {
    // Health checks and metrics are about this thread, so they stay on it.
    let cost: Cost = route.path.startsWith('/v1/') ? readingCost(route, request) : 0;
    if (cost <= AT_ONCE.cost) {
      const turn = route.isSearch ? queueSearch() : undefined;
      if (turn) await turn;
      const isCrowded = countWaitingSearches() > CROWD || !this.lanes[0].isIdle;
      try {
        this.meter.start(isCrowded ? AT_ONCE_IN_A_CROWD : AT_ONCE);
        return await answer(route, request, this.services, this.meter.declare);
      } catch (error) {
        if (!(error instanceof Postponed)) throw error;
        cost = error.cost;
      }
    }
    const task = {
      route,
      request,
      caller,
      callerId: caller.id(),
      signal: caller.signal(),
      arrivedAt: performance.now(),
    };
    return this.answerInBackground(task, asRange(cost));
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads, ...this.helpers.threads].map((thread) => thread.close()));
  }

  private async answerInBackground(task: Task, firstCost: CostRange): Promise<Encoded> {
    let [cost, mayTry] = [firstCost, true];
    for (;;) {
      const at = LANES.findIndex(({ allowance }) => cost.most <= allowance.cost);
      const isTrial: boolean =
        mayTry && at > 0 && !this.lanes[at].isIdle && this.mayTry(task, cost);
      const outcome = isTrial
        ? await this.runOn(0, task, cost, TRIAL)
        : await this.runOn(at, task, cost, LANES[at].allowance);
      if (outcome && 'postponed' in outcome) {
        const { postponed } = outcome;
        if (postponed.text !== undefined)
          task.request = { ...task.request, body: undefined, text: postponed.text };
        if (asRange(postponed.cost).most > cost.most) cost = asRange(postponed.cost);
        mayTry &&= !isTrial && !postponed.isOverrun;
      } else if (outcome) return unwrap(outcome);
      else if (isTrial) mayTry = false;
      else throw this.refuse(task);
    }
  }

  private mayTry({ callerId }: Task, { likely }: CostRange): boolean {
    return likely <= LANES[0].allowance.cost || !this.justRefused.has(callerId);
  }

  private refuse({ callerId }: Task): ProblemError {
    if (!this.justRefused.has(callerId)) {
      this.justRefused.add(callerId);
      setTimeout(() => this.justRefused.delete(callerId), NO_TRIALS_MS).unref();
    }
    const detail =
      'Too much long work is waiting for this request to start in time. Try again in a second, or ask for less.';
    return tryAgainSoon('busy', detail);
  }

  private runOn(
    at: number,
    task: Task,
    cost: CostRange,
    allowance: Allowance,
  ): Promise<Outcome | undefined> {
    const { route, request, callerId, signal, arrivedAt } = task;
    const limit = this.limits.searchSeconds * 1000;
    const deadline = arrivedAt + limit;
    const isTrial = allowance === TRIAL;
    const { likely, most } = isTrial ? asRange(TRIAL.slice) : cost;
    return this.lanes[at].run({
      callerId,
      arrivedAt,
      cost: Math.min(likely, limit),
      most: Math.min(most, limit),
      startBy: deadline + PLANNING_SLACK * limit - Math.min(most, limit),
      deadline,
      signal,
      isTrial,
      isSearch: route.isSearch === true,
      bytes: request.body?.length ?? request.text?.length ?? 0,
      start: async () =>
        isTrial && !this.mayTry(task, cost)
          ? { postponed: { cost: most, isOverrun: true } }
          : this.start(at, task, allowance),
      stop: () => this.threads[at].stop(),
    });
  }

  private async start(at: number, task: Task, allowance: Allowance): Promise<Outcome> {
    const charge = (worked: number): void => task.caller.charge(worked);
    const job: Job = {
      startedAt: performance.now(),
      route: task.route.name,
      request: task.request,
      lexicons: this.services.catalog.share(),
      allowance,
      helpers: at === 0 ? 0 : this.helpers.threads.length,
    };
    let dismissHelpers: (() => void) | undefined;
    try {
      const { outcome, worked } = await this.threads[at].run(job, (ports) => {
        dismissHelpers = this.helpers.lend(job, ports, charge);
      });
      charge(worked);
      return outcome;
    } catch (error) {
      this.report(error);
      throw tryAgainSoon(
        'busy',
        'A thread of the service failed; its log has the cause. Try again.',
      );
    } finally {
      dismissHelpers?.();
    }
  }
}

function unwrap(outcome: Exclude<Outcome, { postponed: unknown }>): Encoded {
  if ('answer' in outcome) return outcome.answer;
  if ('bug' in outcome) throw outcome.bug;
  if ('isStopped' in outcome) throw tryAgainSoon('busy', 'The service is stopping.');
  const { status, code, message, extras } = outcome.problem;
  throw new ProblemError(status, code, message, extras);
}
