// Jest loads this file once in each worker, outside the sandbox, so its state lasts from one test file
// to the next.
const { fork } = require('node:child_process');
const { on } = require('node:events');
const { mkdtempSync } = require('node:fs');
const { tmpdir } = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { TestEnvironment } = require('jest-environment-node');

let host;

/** The process in which `useApi` runs its services. It does not keep the worker alive. */
function startHost() {
  const folder = mkdtempSync(path.join(tmpdir(), 'tilejudge-'));
  const child = fork(path.join(__dirname, 'service-host.mjs'), [folder], { execArgv: [] });
  child.on('exit', () => (host = undefined)).unref();
  child.channel.unref();
  let lastId = 0;
  async function ask(command, argument) {
    const id = ++lastId;
    child.send({ id, command, argument });
    for await (const [reply] of on(child, 'message', { close: ['exit'] })) {
      if (reply.id !== id) continue;
      if (reply.error) throw new Error(reply.error);
      return reply.result;
    }
    throw new Error('The process that hosts the services has ended.');
  }
  return { folder, ask, idle: [] };
}

/** The kinds of the timers, sockets and processes that keep this worker alive, beyond those in `before`. */
function openedSince(before) {
  const open = process.getActiveResourcesInfo();
  for (const kind of before) if (open.includes(kind)) open.splice(open.indexOf(kind), 1);
  return open;
}

/** Gives `useApi` its host, and fails a test file that leaves anything open. */
module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.serviceHost = () => (host ??= startHost());
    // A module that is loaded this way is not loaded again for each test file.
    this.global.requireOutside = require;
    // Node opens these two streams when they are first used, and keeps them open.
    void [process.stdout, process.stderr];
    this.openBefore = process.getActiveResourcesInfo();
  }

  async teardown() {
    // What has been told to close may need a moment.
    for (let tries = 0; tries < 1000 && openedSince(this.openBefore).length > 0; tries++)
      await sleep(10);
    const open = openedSince(this.openBefore);
    await super.teardown();
    if (open.length > 0) throw new Error(`The test file left open: ${open.join(', ')}.`);
  }
};
