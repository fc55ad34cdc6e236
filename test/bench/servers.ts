import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inPackage } from '../../dist/paths';

const CLI = inPackage('dist', 'cli.js');

/** Its log goes to a real file, as it would in use. `fillDataDir` may run commands, and return a key. */
async function start(args, fillDataDir?) {
  const folder = mkdtempSync(path.join(tmpdir(), 'tilejudge-bench-'));
  const command = (...words) =>
    execFileSync(process.execPath, [CLI, '--data-dir', folder, ...words], { stdio: 'pipe' });
  const key = fillDataDir?.(command);
  const headers = key ? { authorization: `Bearer ${key}` } : {};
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
    headers,
    metric: async (name, label = '') => {
      const lines = (await (await fetch(`${url}/metrics`, { headers })).text()).split('\n');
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

export const startPlain = () => start([path.join(__dirname, 'plain-server.mjs')]);
/** From the built checkout of another commit. */
export const startCheckout = (folder) => start([path.resolve(folder, 'dist', 'cli.js'), 'serve']);
export const startTilejudge = (fillDataDir?) => start([CLI, 'serve'], fillDataDir);

/** Its quota is counted, and is too large to run out. */
export const startWithKey = () =>
  startTilejudge((command) =>
    String(command('key', 'add', 'bench', '--per-minute', '100000000')).trim(),
  );
