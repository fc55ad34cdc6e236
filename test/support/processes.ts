import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { inPackage } from '../../src/paths';

export const CLI = inPackage('dist', 'cli.js');

/** Only a test that sets a time limit of its own can reach one, however busy the machine is. */
export const LONG_TIME_LIMITS = {
  TILEJUDGE_HEADER_TIMEOUT: '3600',
  TILEJUDGE_BODY_TIMEOUT: '3600',
  TILEJUDGE_SEARCH_TIMEOUT: '3600',
  TILEJUDGE_WRITE_TIMEOUT: '3600',
  TILEJUDGE_REDIS_TIMEOUT_MS: '60000',
};

/** Ends only what hangs. It is under Jest's own limit, so that the failure names its cause. */
export const PATIENCE_MS = 120_000;
const RETRY_MS = 50;

/** Only what a test sets, so that no setting of the person who runs it gets in. */
const envWith = (settings) => ({ PATH: `${process.env.PATH}:/usr/sbin`, ...settings });

/** Runs the command to its end. */
export function tilejudge(args, settings = {}): Promise<{ code; stdout; stderr }> {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [CLI, ...args],
      { env: envWith(settings), timeout: PATIENCE_MS, maxBuffer: Infinity },
      (error, stdout, stderr) => resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Retries until `check` returns something truthy without throwing. */
export async function eventually(check) {
  for (let tries = 0; ; tries++) {
    const isLastTry = tries * RETRY_MS >= PATIENCE_MS;
    try {
      const result = await check();
      if (result) return result;
      if (isLastTry) throw new Error(`It never came true: ${check}`);
    } catch (error) {
      if (isLastTry) throw error;
    }
    await sleep(RETRY_MS);
  }
}

/**
 * Each process takes ports from its own block, below the ports that the system hands out. No other
 * test can then take a port between this call and the start of the program that is to use the port.
 */
let nextPort = 10_000 + (process.pid % 400) * 50;

export async function freePort() {
  const port = nextPort++;
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch {
    return freePort();
  }
  await once(server.close(), 'close');
  return port;
}

/** Starts processes, and stops any that still run after each test. */
export function useProcesses() {
  const running = [];
  afterEach(() => Promise.all(running.splice(0).map(({ stop }) => stop())));

  function start(command, args, settings = {}) {
    const child = spawn(command, args, { env: envWith(settings) });
    const exited = once(child, 'close');
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => (output += chunk));
    const stop = (signal = 'SIGTERM') => {
      child.kill(signal);
      child.kill('SIGCONT');
      return exited;
    };
    running.push({ stop });
    return { child, exited, stop, output: () => output };
  }

  async function serve(settings, flags = [], command = CLI) {
    const started = start(process.execPath, [command, 'serve', ...flags], {
      PORT: '0',
      TILEJUDGE_WORKERS: '2',
      ...LONG_TIME_LIMITS,
      ...settings,
    });
    const logs = () =>
      started
        .output()
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line));
    const { url } = await eventually(() => logs().find((line) => line.url));
    return { ...started, url, logs };
  }
  return { start, serve };
}

/** Keeps `count` callers busy until `meanwhile` is done, and returns what each call gave. */
export async function underLoad(count, call, meanwhile) {
  const results = [];
  let busy = true;
  const callers = Array.from({ length: count }, async () => {
    while (busy && results.length < 200_000)
      results.push(await call(results.length).catch((error) => `${error} ${error.cause}`));
  });
  const more = (calls) =>
    ((target) => eventually(() => results.length >= target))(results.length + calls);
  try {
    await more(50);
    await meanwhile(more);
    await more(50);
  } finally {
    busy = false;
    await Promise.all(callers);
  }
  return results;
}
