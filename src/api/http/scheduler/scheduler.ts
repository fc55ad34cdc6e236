// Decides where and when each job runs. A cheap job runs at once on the HTTP thread. Any other job
// goes to one of three queues, called lanes, according to its cost. Each lane has its own
// background thread, so a short job never waits behind the jobs of a longer lane.
import { availableParallelism } from 'node:os';
import { setImmediate as nextLoopTurn } from 'node:timers/promises';
import { withoutHelpers } from '../../../solver/split';
import { sizeCost, sumOf, type CostRange } from '../../shared/cost';
import { ProblemError, tryAgainSoon } from '../../shared/errors/problem';
import type { Job } from '../../shared/job';
import type { Services } from '../../shared/services';
import { encodeOutput, type AnswerForm, type Encoded } from '../encode';
import { BackgroundThread } from './background-thread';
import type { Caller } from './caller';
import { Helpers } from './helpers';
import { Lane, type LaneLimits } from './lane';
import type { Order, Outcome } from './messages';

/**
 * The highest cost, in milliseconds, at which a job runs on the HTTP thread. A search gets the
 * lower limit while more than `CROWD` other searches are waiting for that thread, or while the
 * short lane is busy.
 */
const AT_ONCE_MS = { usually: 4, inACrowd: 1 };
const CROWD = 4;

/**
 * The short, medium and long lanes. A thread ends after `idleMs` without work, which frees its memory.
 * The medium lane's thread never ends, since a new one would spend most of a 1 s simulation starting.
 */
const LANES = [
  {
    niceness: 5,
    idleMs: 600_000,
    takes: ({ likely, most }: CostRange) => likely <= 100 && most <= 500,
  },
  // An easy endgame with a long time limit goes here too, so that it never waits behind a hard one.
  { niceness: 10, takes: ({ likely, most }: CostRange) => likely <= 100 || most <= 3000 },
  { niceness: 10, idleMs: 30_000, takes: () => true },
];
const HELPERS = { most: 3, niceness: 19 };

export class Scheduler {
  readonly services: Services;
  private readonly lanes: readonly Lane[];
  private readonly threads: readonly BackgroundThread[];
  private readonly helpers: Helpers;
  private lastSearchTurn: Promise<unknown> = Promise.resolve();
  private searchesInLine = 0;

  /** `report` is called with the error whenever a background thread fails. */
  constructor(
    given: Pick<Services, 'catalog' | 'variants' | 'defaults'>,
    limits: LaneLimits,
    private readonly report: (error: unknown) => void,
  ) {
    this.services = { ...given, checkpoint: () => undefined, split: withoutHelpers };
    const variants = [...given.variants.values()].map(({ definition }) => definition);
    const makeThread = ({
      niceness,
      idleMs,
    }: {
      niceness: number;
      idleMs?: number;
    }): BackgroundThread =>
      new BackgroundThread({ variants, defaults: given.defaults, niceness }, idleMs);
    this.lanes = LANES.map(() => new Lane(limits));
    this.threads = LANES.map(makeThread);
    const length = Math.min(HELPERS.most, availableParallelism() - 1);
    this.helpers = new Helpers(
      Array.from({ length }, () => makeThread(HELPERS)),
      report,
    );
  }

  /** The number of searches, simulations and reviews that are running or waiting in a lane. */
  get searches(): number {
    return this.lanes.reduce((sum, { searches }) => sum + searches, 0);
  }

  /** Runs the job and returns its output. */
  run<Input, Output>(job: Job<Input, Output>, input: Input, caller: Caller): Promise<Output> {
    return this.schedule(job, input, caller) as Promise<Output>;
  }

  /**
   * Runs the job and returns its output as an encoded response body. The thread that runs the job
   * also encodes the output, which keeps large responses off the HTTP thread.
   */
  answer<Input, Output>(
    job: Job<Input, Output>,
    input: Input,
    caller: Caller,
    form: AnswerForm,
  ): Promise<Encoded> {
    return this.schedule(job, input, caller, form) as Promise<Encoded>;
  }

  async close(): Promise<void> {
    await Promise.all([...this.threads, ...this.helpers.threads].map((thread) => thread.close()));
  }

  private async schedule<Input, Output>(
    job: Job<Input, Output>,
    input: Input,
    caller: Caller,
    form?: AnswerForm,
  ): Promise<unknown> {
    const cost = costOf(job, this.services, input);
    if (cost.most <= AT_ONCE_MS.usually && job.isSearch) await this.takeSearchTurn();
    const isCrowded = job.isSearch && (this.searchesInLine > CROWD || !this.lanes[0].isIdle);
    if (cost.most > (isCrowded ? AT_ONCE_MS.inACrowd : AT_ONCE_MS.usually))
      return this.runInLane(job, { job: job.name, input, form }, cost, caller);
    const started = performance.now();
    try {
      const output = await job.run(this.services, input);
      return form ? encodeOutput(job, output, form) : output;
    } finally {
      // Any time beyond the job's worst-case cost was a pause of the whole process, such as garbage
      // collection, so the caller is not charged for it.
      caller.charge(Math.min(performance.now() - started, 1 + cost.most));
    }
  }

  /**
   * Lets only one search run in each turn of the event loop, so that a word lookup never waits
   * behind many searches.
   */
  private takeSearchTurn(): Promise<unknown> {
    const before = this.lastSearchTurn;
    this.searchesInLine++;
    this.lastSearchTurn = before.then(() => nextLoopTurn()).then(() => this.searchesInLine--);
    return before;
  }

  private async runInLane(
    { isSearch = false, parts }: Pick<Job<never, never>, 'isSearch' | 'parts'>,
    work: Pick<Order, 'job' | 'input' | 'form'>,
    cost: CostRange,
    caller: Caller,
  ): Promise<unknown> {
    const at = LANES.findIndex(({ takes }) => takes(cost));
    const helpers = at > 0 && parts ? this.helpers.threads.length : 0;
    const outcome = await this.lanes[at].run({
      callerId: caller.id(),
      signal: caller.signal(),
      bytes: caller.bodyBytes(),
      cost,
      isSearch,
      start: () => this.start(this.threads[at], { ...work, helpers }, caller),
      stop: () => this.threads[at].stop(),
    });
    if ('output' in outcome) return outcome.output;
    if ('bug' in outcome) throw outcome.bug;
    if ('isStopped' in outcome) throw tryAgainSoon('busy', 'The service is stopping.');
    const { status, code, message, extras } = outcome.problem;
    throw new ProblemError(status, code, message, extras);
  }

  private async start(
    thread: BackgroundThread,
    work: Omit<Order, 'startedAt' | 'lexicons'>,
    caller: Caller,
  ): Promise<Outcome> {
    const charge = (worked: number): void => caller.charge(worked);
    const order = {
      ...work,
      startedAt: performance.now(),
      lexicons: this.services.catalog.share(),
    };
    let dismissHelpers: (() => void) | undefined;
    try {
      const { outcome, worked } = await thread.run(order, (ports) => {
        dismissHelpers = this.helpers.lend(order, ports, charge);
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

/**
 * A job's total cost: the cost that the job declares for this input, plus that of reading the
 * input.
 */
export const costOf = <Input>(
  job: Pick<Job<Input, never>, 'cost'>,
  services: Services,
  input: Input,
): CostRange => sumOf(sizeCost(input), job.cost?.(services, input) ?? 0);
