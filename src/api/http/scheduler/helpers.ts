import type { MessagePort } from 'node:worker_threads';
import type { BackgroundThread } from './background-thread';
import type { Order, Report } from './messages';

/** A thread takes longer than this to start, so a job that ends sooner is not worth helping. */
const WORTH_HELP_MS = 50;

/** Threads that take parts of a job that has been split. Their low priority leaves them only idle cores. */
export class Helpers {
  constructor(
    readonly threads: readonly BackgroundThread[],
    private readonly report: (error: unknown) => void,
  ) {}

  /** Lends each free thread to the job, on one of its ports. Returns the function that takes them back. */
  lend(order: Order, ports: readonly MessagePort[], charge: (worked: number) => void): () => void {
    const lent = new Set<BackgroundThread>();
    const help = async (thread: BackgroundThread, owner: MessagePort): Promise<Report> => {
      lent.add(thread);
      return thread.run({ ...order, helpers: 0, owner }).finally(() => lent.delete(thread));
    };
    const timer = setTimeout(() => {
      for (const port of ports) {
        const thread = this.threads.find(({ isBusy }) => !isBusy);
        // The job's own thread does the parts that a failed helper leaves.
        if (thread) help(thread, port).then(({ worked }) => charge(worked), this.report);
      }
    }, WORTH_HELP_MS);
    return () => {
      clearTimeout(timer);
      for (const thread of lent) thread.stop();
    };
  }
}
