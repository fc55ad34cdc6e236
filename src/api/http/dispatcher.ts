// Decides where a request is answered. The HTTP thread is cheapest, so a small request starts there,
// and moves to a background thread only if it turns out to be long.
import type { Socket } from 'node:net';
import type { Budget, WorkerServices } from '../shared/services';
import { answer, type RawRequest } from './answer';
import type { Encoded } from './encode';
import { JobQueue } from './job-queue';
import { countWaitingSearches, queueSearch } from './loop-turns';
import type { Route } from './route';

/** Apart from searches and saved games, the work of a request follows its size. */
const SMALL_REQUEST_BYTES = 4096;
/** How long a request may run on the HTTP thread before a checkpoint moves it. */
const TIME_SLICE_MS = 20;
/** With more searches than this waiting their turn, the HTTP thread is never idle for a lookup. */
const CROWD = 4;
/** The bulk thread takes long work that is not a long search, so that no such search holds it up. */
const BULK_QUEUE = 256;
const BULK_IDLE_MS = 30_000;

const LONG_WORK = new Error('This is known to be too long for the HTTP thread.');
const TIMED_WORK = new Error('This runs for seconds, and nothing else must wait behind it.');
const OUT_OF_TIME = new Error('This has had its time on the HTTP thread.');

export interface DispatchLimits {
  readonly searchQueue: number;
  readonly searchSeconds: number;
}

export class Dispatcher {
  readonly services: WorkerServices;
  private readonly searches: JobQueue;
  private readonly bulk: JobQueue;
  /** Endgames and reviews. Its thread ends when idle, which frees the solver's tables. */
  private readonly timed: JobQueue;
  private sliceEnd = 0;

  constructor(
    services: Omit<WorkerServices, 'budget'>,
    { searchQueue, searchSeconds }: DispatchLimits,
  ) {
    const budget: Budget = {
      expectLongWork: () => {
        throw LONG_WORK;
      },
      expectSomeWork: () => {
        if (countWaitingSearches() > CROWD || this.searches.size > 0) throw LONG_WORK;
      },
      expectTimedWork: () => {
        throw TIMED_WORK;
      },
      checkpoint: () => {
        if (performance.now() > this.sliceEnd) throw OUT_OF_TIME;
      },
    };
    this.services = { ...services, budget };
    // On Linux, the searching thread gives way to those that answer requests.
    this.searches = new JobQueue(services, searchQueue, searchSeconds, { niceIncrement: 10 });
    this.bulk = new JobQueue(services, BULK_QUEUE, searchSeconds, { idleTimeout: BULK_IDLE_MS });
    this.timed = new JobQueue(services, searchQueue, searchSeconds, {
      niceIncrement: 15,
      idleTimeout: BULK_IDLE_MS,
    });
  }

  /** Searches, endgames and reviews that are running or waiting. */
  get queued(): number {
    return this.searches.size + this.timed.size;
  }

  async answer(route: Route, request: RawRequest, socket: Socket): Promise<Encoded> {
    const size = request.query.length + (request.body?.length ?? 0);
    if (route.mayBeTimed && (route.body === 'file' || size > SMALL_REQUEST_BYTES))
      return this.timed.run(route, request, socket);
    // The detector of a file's encoding is large, so it is kept to the threads that end when idle.
    if (route.body === 'file') return this.bulk.run(route, request, socket);
    // Health checks and metrics are about this thread, so they stay on it.
    if (size <= SMALL_REQUEST_BYTES || !route.path.startsWith('/v1/')) {
      const turn = route.isSearch ? queueSearch() : undefined;
      if (turn) await turn;
      try {
        this.sliceEnd = performance.now() + TIME_SLICE_MS;
        if (!socket.destroyed) return await answer(route, request, this.services);
      } catch (error) {
        // A short search can overrun on a busy machine, and must not then wait behind long ones.
        if (error === OUT_OF_TIME) return this.queueForBulk().run(route, request, socket);
        if (error === TIMED_WORK) return this.timed.run(route, request, socket);
        if (error !== LONG_WORK) throw error;
      }
    }
    return (route.isSearch ? this.searches : this.queueForBulk()).run(route, request, socket);
  }

  /** A thread takes 30 MB, so the second one starts only if the first is busy. */
  private queueForBulk(): JobQueue {
    return this.searches.size === 0 ? this.searches : this.bulk;
  }

  async close(): Promise<void> {
    await Promise.all([this.searches.close(), this.bulk.close(), this.timed.close()]);
  }
}
