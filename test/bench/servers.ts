import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inPackage } from '../../dist/paths';

/** Its log goes to a real file, as it would in use. */
async function start(...args) {
  const folder = mkdtempSync(path.join(tmpdir(), 'tilejudge-bench-'));
  const log = path.join(folder, 'log');
  const env = {
    PATH: process.env.PATH,
    NODE_ENV: 'production',
    PORT: '0',
    TILEJUDGE_WORKERS: '1',
    TILEJUDGE_DATA_DIR: folder,
  };
  const child = spawn(process.execPath, args, {
    env,
    stdio: ['ignore', openSync(log, 'a'), 'inherit'],
  });
  const exited = once(child, 'exit');
  let url;
  while (url === undefined) {
    if (child.exitCode !== null) throw new Error(`${args[0]} did not start.`);
    await sleep(100);
    url = /"url":"([^"]+)"/.exec(readFileSync(log, 'utf8'))?.[1];
  }
  return {
    url,
    metric: async (name, label = '') => {
      const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n');
      return lines
        .filter((line) => line.startsWith(name) && line.includes(label))
        .reduce((sum, line) => sum + Number(line.split(' ').pop()), 0);
    },
    stop: async () => {
      child.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}

export const startPlain = () => start(path.join(__dirname, 'plain-server.mjs'));
export const startTilejudge = () => start(inPackage('dist', 'cli.js'), 'serve');
