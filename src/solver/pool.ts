import { setImmediate as nextTurn } from 'node:timers/promises';
import { Piscina } from 'piscina';

export class PoolFullError extends Error {}

const ignore = (): void => undefined;

/** Runs heavy searches on a thread of their own, so that lookups stay fast meanwhile. */
export class SearchPool {
  private readonly piscina: Piscina;
  private running = 0;
  private last: Promise<unknown> = Promise.resolve();

  /** The thread runs the exports of `filename`. `queueLimit` searches may wait behind the one that runs. */
  constructor(
    filename: string,
    private readonly queueLimit: number,
  ) {
    this.piscina = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Infinity,
      // On Linux, the searching thread gives way to those that answer requests.
      niceIncrement: 10,
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
  }

  /** Searches that are running or waiting. */
  get load(): number {
    return this.running;
  }

  /** A word graph in `task` is shared with the thread, not copied. */
  async run(name: string, task: object): Promise<string> {
    if (this.running > this.queueLimit) throw new PoolFullError();
    this.running++;
    // A search can be quicker than sending its answer, and then a full queue would keep the main thread
    // from every other request. So each waits for the one before it, and for a turn of the event loop.
    const result = this.last.then(() => this.piscina.run(task, { name })).finally(nextTurn);
    this.last = result.then(ignore, ignore);
    try {
      return (await result) as string;
    } finally {
      this.running--;
    }
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
