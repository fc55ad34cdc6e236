// What a background thread runs: the same routes as the HTTP thread, under a larger allowance.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { routes } from '../../../generated/routes';
import { Catalog } from '../../../lexicon/catalog';
import { makeVariants } from '../../../rules/variant';
import { problemOf } from '../../shared/errors/problem';
import type { Split } from '../../../solver/split';
import type { Services, WorkerServices } from '../../shared/services';
import { answer } from '../answer';
import { Meter, Postponed } from './allowance';
import type { HelpRequest, Job, JobResult, Outcome, ThreadData } from './job';
import { ReachedSplit, SplitOwner, takeParts } from './split';

const STOPPED = new Error('Nobody waits for the job any more.');

const { variants: definitions, defaults, niceness, stopFlag } = workerData as ThreadData;
const scheduler = parentPort as MessagePort;
const variants = makeVariants(definitions);
const meter = new Meter();
const catalog = new Catalog();
catalog.beforeGraphLoad = meter.beforeGraphLoad;

// Only on Linux does a thread have a priority of its own. Elsewhere this would slow the whole process.
if (process.platform === 'linux')
  setPriority(Math.min(constants.priority.PRIORITY_LOW, getPriority() + niceness));

async function runJob(job: Job): Promise<JobResult> {
  const { route, request, lexicons, allowance, helpers, owner, startedAt } = job;
  const parts = new SplitOwner(helpers, (ports) =>
    scheduler.postMessage({ ports } satisfies HelpRequest, ports),
  );
  const split: Split = (work) => {
    if (owner) throw new ReachedSplit(work);
    return (inputs) => parts.run(work, inputs);
  };
  const checkpoint = (): void => {
    if (Atomics.load(stopFlag, 0) !== 0) throw STOPPED;
    meter.checkpoint();
    parts.checkpoint();
  };
  const services: Services = { catalog, variants, defaults, checkpoint, split, startedAt };
  catalog.mirror(lexicons);
  meter.start(allowance);
  const started = performance.now();
  let helped = 0;
  const outcome = await answer(
    routes[route as keyof typeof routes],
    // A Buffer arrives as a plain Uint8Array.
    { ...request, body: request.body && Buffer.from(request.body) },
    services as WorkerServices,
    meter.declare,
  )
    .then((encoded): Outcome => ({ answer: encoded }))
    .catch(async (error: unknown) => {
      if (!owner || !(error instanceof ReachedSplit)) throw error;
      await takeParts(owner, error.work, (milliseconds) => (helped += milliseconds));
      throw STOPPED;
    })
    .catch(outcomeOf);
  parts.close();
  owner?.close();
  return { outcome, worked: owner ? helped : performance.now() - started };
}

function outcomeOf(error: unknown): Outcome {
  if (error === STOPPED) return { isStopped: true };
  if (error instanceof Postponed)
    return { postponed: { cost: error.cost, isOverrun: error.isOverrun, text: error.text } };
  const problem = problemOf(error);
  if (!problem) return { bug: error };
  const { status, code, message, extras } = problem;
  return { problem: { status, code, message, extras } };
}

scheduler.on('message', (job: Job) => {
  void runJob(job).then((result) => scheduler.postMessage(result));
});
