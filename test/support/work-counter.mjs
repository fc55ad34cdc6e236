// Serves the built app with every job on this thread. Each message from the parent is answered with the
// work done since the last one. Work is counted in blocks of the project's code that V8 ran, not timed.
import { Session } from 'node:inspector/promises';

const session = new Session();
session.connect();
await session.post('Profiler.enable');
// Only code that is compiled after this call is counted.
await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

const { encodeOutput } = await import('../../dist/api/http/encode.js');
const { costOf, Scheduler } = await import('../../dist/api/http/scheduler/scheduler.js');
const { readConfig } = await import('../../dist/server/config.js');
const { startService } = await import('../../dist/server/service.js');

// The clock moves only when it is read, so a search with a time limit does the same work on any machine.
const TICK_MS = 1;
let time = 0;
performance.now = () => (time += TICK_MS);

let declaredMs = 0;
Scheduler.prototype.schedule = async function (job, input, _caller, form) {
  declaredMs += costOf(job, this.services, input).most;
  const output = await job.run(this.services, input);
  return form ? encodeOutput(job, output, form) : output;
};

process.on('message', async () => {
  const { result } = await session.post('Profiler.takePreciseCoverage');
  const blocks = result
    .filter(({ url }) => url.includes('/dist/') && !url.includes('/node_modules/'))
    .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
    .reduce((sum, { count }) => sum + count, 0);
  process.send({ blocks, declaredMs });
  declaredMs = 0;
});
process.on('disconnect', () => process.exit());
process.send((await startService(readConfig(process.env))).url);
