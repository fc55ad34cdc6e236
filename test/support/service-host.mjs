// Runs the built service for the test files of one Jest worker, and ends when that worker does.
// Inside Jest's sandbox, each test file would have to load and warm up the whole service again.
import { rmSync } from 'node:fs';
import { BackgroundThread } from '../../dist/api/http/scheduler/background-thread.js';
import { readConfig } from '../../dist/server/config.js';
import { startService } from '../../dist/server/service.js';
import { clock, steadyThreads } from './threads.js';

steadyThreads(BackgroundThread);

/** Holds the data directory of every service. */
const [folder] = process.argv.slice(2);
const running = new Map();

const commands = {
  async start(settings) {
    const service = await startService(readConfig(settings));
    running.set(service.url, service);
    return service.url;
  },
  async stopClock(isStopped) {
    clock.isStopped = isStopped;
  },
  async close(url) {
    await running.get(url).close();
    running.delete(url);
  },
};

process.on('message', ({ id, command, argument }) =>
  commands[command](argument).then(
    (result) => process.send({ id, result }),
    (error) => process.send({ id, error: error.stack }),
  ),
);
process.on('disconnect', () => {
  rmSync(folder, { recursive: true, force: true });
  process.exit();
});
