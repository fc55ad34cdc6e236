// The entry point of a background thread. The thread runs one job at a time, or helps with the
// parts of another thread's job.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { Catalog } from '../../../lexicon/catalog';
import { makeVariants } from '../../../rules/variant';
import { JOBS } from '../../jobs';
import { problemOf } from '../../shared/errors/problem';
import type { Services } from '../../shared/services';
import { encodeOutput } from '../encode';
import type { HelpRequest, Order, Outcome, Report, ThreadData } from './messages';
import { SplitOwner, takeParts } from './split';

const STOPPED = new Error('Nobody waits for the job any more.');

const { variants: definitions, defaults, niceness, stopFlag } = workerData as ThreadData;
const scheduler = parentPort as MessagePort;
const variants = makeVariants(definitions);
const catalog = new Catalog();

// Only on Linux does a thread have a priority of its own. Elsewhere this would slow the whole process.
if (process.platform === 'linux')
  setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + niceness));

async function carryOut(order: Order): Promise<Report> {
  const { input, form, lexicons, helpers, owner, startedAt } = order;
  const parts = new SplitOwner(helpers, (ports) =>
    scheduler.postMessage({ ports } satisfies HelpRequest, ports),
  );
  const services: Services = {
    catalog,
    variants,
    defaults,
    startedAt,
    split: (work) => (inputs) => parts.run(work, inputs),
    checkpoint: () => {
      if (Atomics.load(stopFlag, 0) !== 0) throw STOPPED;
      parts.checkpoint();
    },
  };
  catalog.mirror(lexicons);
  const started = performance.now();
  let helped = 0;
  const run = async (): Promise<unknown> => {
    const job = JOBS.get(order.job);
    if (!job) throw new Error(`The job ${order.job} is not listed in api/jobs.ts.`);
    if (owner && job.parts)
      return takeParts(
        owner,
        job.parts(services, input),
        (milliseconds) => (helped += milliseconds),
      );
    const output = await job.run(services, input);
    return form ? encodeOutput(job, output, form) : output;
  };
  const outcome = await run().then((output) => ({ output }), outcomeOf);
  parts.close();
  owner?.close();
  return { outcome, worked: owner ? helped : performance.now() - started };
}

function outcomeOf(error: unknown): Outcome {
  if (error === STOPPED) return { isStopped: true };
  const problem = problemOf(error);
  if (!problem) return { bug: error };
  const { status, code, message, extras } = problem;
  return { problem: { status, code, message, extras } };
}

scheduler.on('message', (order: Order) => {
  void carryOut(order).then((report) => scheduler.postMessage(report));
});
