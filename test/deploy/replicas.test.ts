import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inPackage } from '../../src/paths';
import { eventually, freePort, underLoad, useProcesses } from '../support/processes';
import { useScratch } from '../support/scratch';
import { exchange } from '../support/sockets';

const scratch = useScratch();
const processes = useProcesses();

async function startRedis(port) {
  const redis = processes.start('redis-server', [
    '--bind',
    '127.0.0.1',
    '--port',
    `${port}`,
    '--save',
    '',
    '--dir',
    scratch(),
  ]);
  await eventually(() => redis.output().includes('Ready to accept'));
  return redis;
}

/** Two replicas and Redis behind the shipped configuration, with only its addresses and folders changed. */
async function deploy(rateLimit) {
  const [redisPort, nginxPort, folder] = [await freePort(), await freePort(), scratch()];
  const redis = await startRedis(redisPort);
  const settings = {
    TILEJUDGE_WORKERS: '1',
    TILEJUDGE_DATA_DIR: scratch(),
    TILEJUDGE_RATE_LIMIT: `${rateLimit}`,
    TILEJUDGE_REDIS_URL: `redis://127.0.0.1:${redisPort}`,
    TILEJUDGE_TRUST_PROXY: '1',
  };
  const replicas = await Promise.all([processes.serve(settings), processes.serve(settings)]);
  const configuration = readFileSync(inPackage('deploy', 'nginx.conf'), 'utf8')
    .replace(/replica(\d):3000/g, (_, number) => new URL(replicas[number - 1].url).host)
    .replace('listen 8080', `listen 127.0.0.1:${nginxPort}`)
    .replaceAll('/tmp/', `${folder}/`);
  chmodSync(folder, 0o755);
  writeFileSync(path.join(folder, 'nginx.conf'), configuration);
  processes.start('nginx', ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf', '-g', 'daemon off;']);
  const url = `http://127.0.0.1:${nginxPort}`;
  await eventually(async () => (await fetch(`${url}/readyz`)).ok);
  return { url, replicas, redis, redisPort };
}

/** A GET or a POST whose right answer is 22. */
async function call(url, at, headers = {}) {
  const request =
    at % 2
      ? fetch(`${url}/v1/moves/score?move=8H+QI`, { headers })
      : fetch(`${url}/v1/moves/score`, { method: 'POST', body: '{"move":"8H QI"}', headers });
  const response = await request;
  const { score, code } = await response.json();
  return `${response.status} ${score ?? code}`;
}

const answered = (replica) =>
  replica.logs().filter(({ path }) => path === '/v1/moves/score').length;

test.each(['SIGTERM', 'SIGKILL'])(
  'no request fails when a replica gets %s under load',
  async (signal) => {
    const { url, replicas } = await deploy(1_000_000);
    const results = await underLoad(
      16,
      (at) => call(url, at),
      async (more) => {
        await eventually(() => replicas.every((replica) => answered(replica) > 100));
        await replicas[0].stop(signal);
        await more(1000);
      },
    );
    expect(new Set(results)).toEqual(new Set(['200 22']));
  },
);

test('the replicas share one rate limit, which a forged address does not escape', async () => {
  const { url, replicas } = await deploy(10);
  const results = [];
  for (let at = 0; at < 14; at++)
    results.push(await call(url, at, { 'X-Forwarded-For': `192.0.2.${at}` }));
  expect(results).toEqual([...Array(10).fill('200 22'), ...Array(4).fill('429 rate-limited')]);
  await eventually(() => replicas.every((replica) => answered(replica) > 0));
  expect(Number((await fetch(`${url}/v1/rules`)).headers.get('retry-after'))).toBeGreaterThan(0);
});

test('requests are served while Redis hangs or is down, and it is used again when it is back', async () => {
  const { url, replicas, redis, redisPort } = await deploy(1_000_000);
  const logged = (text) =>
    eventually(() => replicas.every((replica) => replica.output().includes(text)));
  const results = await underLoad(
    8,
    (at) => call(url, at),
    async (more) => {
      redis.child.kill('SIGSTOP');
      await logged('Redis does not answer');
      await more(200);
      await redis.stop('SIGKILL');
      await more(200);
      await startRedis(redisPort);
      await logged('Redis is back');
    },
  );
  expect(new Set(results)).toEqual(new Set(['200 22']));
});

test('a replica starts without its Redis, and keeps the limit itself', async () => {
  const settings = {
    TILEJUDGE_DATA_DIR: scratch(),
    TILEJUDGE_RATE_LIMIT: '2',
    TILEJUDGE_REDIS_URL: `redis://127.0.0.1:${await freePort()}`,
  };
  const { url } = await processes.serve(settings);
  expect([await call(url, 0), await call(url, 1), await call(url, 2)]).toEqual([
    '200 22',
    '200 22',
    '429 rate-limited',
  ]);
});

test("nginx's own refusals are problem documents too, and odd requests end no worker", async () => {
  const { url, replicas } = await deploy(0);
  const ask = async (line, headers = 'Host: a') => {
    const request = `${line}\r\n${headers}\r\nConnection: close\r\n\r\n`;
    const { status, head, body } = await exchange(url, request, { halfClose: false });
    expect(head).toContain('application/problem+json');
    expect(JSON.parse(body)).toMatchObject({
      status,
      title: expect.any(String),
      errors: expect.any(Array),
    });
    return `${status} ${JSON.parse(body).code}`;
  };
  const post = 'POST /v1/word-checks HTTP/1.1';
  expect(await ask(post, 'Host: a\r\nContent-Length: 1048577')).toBe('413 too-large');
  expect(await ask(post, 'Host: a\r\nTransfer-Encoding: x')).toBe('501 invalid-request');
  expect(await ask('GET /metrics HTTP/1.1')).toBe('404 not-found');
  expect(await ask('GET /.problem HTTP/1.1')).toBe('404 not-found');
  expect(await ask('GET /v1/moves/score?move=8H QI HTTP/1.1')).toBe('400 invalid-request');
  expect(await ask('GET /v1/words/%zz HTTP/1.1')).toBe('400 invalid-request');
  expect(await ask('GET / HTTP/1.1', 'X: 1')).toBe('400 invalid-request');
  expect(await ask('GET / HTTP/1.0', 'X: 1')).toBe('400 invalid-request');
  expect(await ask('TRACE / HTTP/1.1')).toBe('405 method-not-allowed');
  expect(await ask(`GET /${'a'.repeat(40_000)} HTTP/1.1`)).toBe('431 too-large');
  expect(await ask('GET / HTTP/1.1', `Host: a\r\nX: ${'a'.repeat(40_000)}`)).toBe('431 too-large');
  await Promise.all(replicas.map((replica) => replica.stop()));
  expect(replicas.map((replica) => replica.output()).join()).not.toContain('A worker died');
  expect(await ask('GET /v1/words/qi HTTP/1.1')).toBe('502 busy');
});
