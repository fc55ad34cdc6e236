// Every job, by its name, which is all that a background thread is told of it.
import * as games from './games/jobs';
import { parseInput } from './http/parse-input';
import * as moves from './moves/jobs';
import * as strategy from './moves/strategy-jobs';
import * as reference from './reference/jobs';
import * as rulings from './rulings/jobs';
import type { Job } from './shared/job';
import * as words from './words/jobs';

const all = [words, moves, strategy, rulings, games, reference, { parseInput }].flatMap(
  (module) => Object.values(module) as Job<unknown, unknown>[],
);

export const JOBS: ReadonlyMap<string, Job<unknown, unknown>> = new Map(
  all.map((job) => [job.name, job]),
);
