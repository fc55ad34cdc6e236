import type { MessagePort } from 'node:worker_threads';
import type { BackgroundThread } from './background-thread';
import type { Order, Report } from './messages';

/**
 * Helpers join a job only after this delay. A thread takes longer than this to start, so a job that
 * ends sooner would gain nothing.
 */
const WORTH_HELP_MS = 50;

/**
 * Threads that do parts of another thread's job. Their priority is low, so they use only idle
 * cores.
 */
export class Helpers {
  constructor(
    readonly threads: readonly BackgroundThread[],
    private readonly report: (error: unknown) => void,
  ) {}

  /**
   * Lends the job one free thread for each of its ports. Returns a function that stops those
   * threads.
   */
  lend(order: Order, ports: readonly MessagePort[], charge: (worked: number) => void): () => void {
    const lent = new Set<BackgroundThread>();
    const help = async (thread: BackgroundThread, owner: MessagePort): Promise<Report> => {
      lent.add(thread);
      return thread.run({ ...order, helpers: 0, owner }).finally(() => lent.delete(thread));
    };
    const timer = setTimeout(() => {
      for (const port of ports) {
        const thread = this.threads.find(({ isBusy }) => !isBusy);
        // If a helper fails, the job's own thread does the parts that the helper left unfinished.
        if (thread) help(thread, port).then(({ worked }) => charge(worked), this.report);
      }
    }, WORTH_HELP_MS);
    return () => {
      clearTimeout(timer);
      for (const thread of lent) thread.stop();
    };
  }
}
