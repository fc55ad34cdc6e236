import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { useApi } from '../support/api';
import { CLI, eventually, freePort, underLoad, useProcesses } from '../support/processes';
import { useScratch } from '../support/scratch';
import { askForHugeAnswer, metricIn, readAll, socketTo } from '../support/sockets';

const scratch = useScratch();
const processes = useProcesses();
const api = useApi({ TILEJUDGE_WRITE_TIMEOUT: '1' });

const wholeAnswersIn = (bytes) => bytes.toString().split('"noteCodes":[]}\n').length - 1;

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('a client that leaves its answer unread is cut off', async () => {
  const socket = askForHugeAnswer(api.url());
  const counted = 'tilejudge_http_requests_total{method="POST",route="/v1/word-checks"';
  await once(socket, 'readable');
  // The request is counted once its connection has closed.
  await eventually(async () => metricIn((await api.get('/metrics')).text, counted) > 0);
  expect(wholeAnswersIn(await readAll(socket))).toBeLessThan(2);
});

test('after SIGTERM a slow reader gets all of its answer, and no busy client is reset', async () => {
  const service = await processes.serve({ TILEJUDGE_DATA_DIR: scratch(), TILEJUDGE_WORKERS: '1' });
  const slow = askForHugeAnswer(service.url);
  await once(slow, 'readable');

  const agent = new Agent({ keepAlive: true });
  const call = () =>
    new Promise((resolve) => {
      const request = get(`${service.url}/v1/words/qi`, { agent }, (response) =>
        response.resume().on('end', () => resolve(response.statusCode)),
      );
      // A new connection may be refused, though never left hanging. One that is open must be answered.
      request.on('error', ({ code }) =>
        resolve(sleep(20, request.reusedSocket ? code : 'refused')),
      );
    });
  let exited;
  const results = await underLoad(8, call, async () => {
    exited = service.stop();
    await eventually(async () => (await call()) === 'refused');
    // The service looks for idle connections twice in this time. A longer wait changes nothing.
    await sleep(1300);
  });
  expect(new Set(results)).toEqual(new Set([200, 'refused']));
  expect(wholeAnswersIn(await readAll(slow))).toBe(2);
  expect(await exited).toEqual([0, null]);
});

test('with a log that nobody reads, a dead worker is replaced and SIGTERM stops the service', async () => {
  const port = await freePort();
  const env = { PORT: `${port}`, TILEJUDGE_WORKERS: '1', TILEJUDGE_DATA_DIR: scratch() };
  const child = spawn(process.execPath, [CLI, 'serve'], { env });
  try {
    const isServing = async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).ok;
    await eventually(isServing);
    const worker = await eventually(() =>
      Number(/"pid":(\d+).*"request"/.exec(String(child.stdout.read()))?.[1]),
    );

    // Half a megabyte of log, several times what a pipe holds.
    const request = `GET /${'x'.repeat(200)} HTTP/1.1\r\nHost: a\r\n\r\n`;
    await readAll(socketTo(`http://127.0.0.1:${port}`).end(request.repeat(1500)));
    await eventually(() => child.stdout.readableLength >= child.stdout.readableHighWaterMark);
    process.kill(worker, 'SIGKILL');
    await eventually(() => !isRunning(worker));
    await eventually(isServing);
    child.kill();
    await eventually(() => child.exitCode === 0);
  } finally {
    child.kill('SIGKILL');
    child.stdout.destroy();
  }
});
