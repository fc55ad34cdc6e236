// What a background thread runs: the same routes as the HTTP thread, with no limit but the stop flag.
import { workerData } from 'piscina';
import { routes } from '../../generated/routes';
import { Catalog } from '../../lexicon/catalog';
import { makeVariants } from '../../rules/variant';
import { problemOf } from '../shared/errors/problem';
import type { Services, WorkerServices } from '../shared/services';
import { answer } from './answer';
import type { Job, JobResult, ThreadData } from './job';

const { variants, defaults, stopFlag } = workerData as ThreadData;

const services: Services = {
  catalog: new Catalog(),
  variants: makeVariants(variants),
  defaults,
  budget: {
    expectLongWork: () => undefined,
    expectSomeWork: () => undefined,
    expectTimedWork: () => undefined,
    checkpoint: () => {
      if (Atomics.load(stopFlag, 0) !== 0) throw new Error('The job was dropped.');
    },
  },
};

export async function runJob({ route, request, lexicons }: Job): Promise<JobResult> {
  services.catalog.mirror(lexicons);
  // A Buffer arrives as a plain Uint8Array.
  const body = request.body && Buffer.from(request.body);
  try {
    return await answer(
      routes[route as keyof typeof routes],
      { ...request, body },
      services as WorkerServices,
    );
  } catch (error) {
    const problem = problemOf(error);
    if (!problem) throw error;
    const { status, code, message, extras } = problem;
    return { status, code, message, extras };
  }
}
