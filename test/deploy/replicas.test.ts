import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { useDeployment } from '../support/deployment';
import { addKey, bearer } from '../support/keys';
import { eventually, freePort, underLoad } from '../support/processes';
import { exchange, metricIn } from '../support/sockets';

const { scratch, processes, startRedis, deploy } = useDeployment();

/** For a test that makes Redis hang. Other tests wait as long as Redis takes. */
const IMPATIENT = { TILEJUDGE_REDIS_TIMEOUT_MS: '250' };

const workersInRedis = async ({ url }) =>
  metricIn(await (await fetch(`${url}/metrics`)).text(), 'tilejudge_redis_workers');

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
    const { url, replicas } = await deploy({ TILEJUDGE_RATE_LIMIT: '1000000' });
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
  const { url, replicas } = await deploy({ TILEJUDGE_RATE_LIMIT: '10' });
  const results = [];
  for (let at = 0; at < 14; at++)
    results.push(await call(url, at, { 'X-Forwarded-For': `192.0.2.${at}` }));
  expect(results).toEqual([...Array(10).fill('200 22'), ...Array(4).fill('429 rate-limited')]);
  await eventually(() => replicas.every((replica) => answered(replica) > 0));
  expect(Number((await fetch(`${url}/v1/rules`)).headers.get('retry-after'))).toBeGreaterThan(0);
});

test('requests are served while Redis hangs or is down, and it is used again when it is back', async () => {
  const settings = { ...IMPATIENT, TILEJUDGE_RATE_LIMIT: '1000000' };
  const { url, replicas, redis, redisPort } = await deploy(settings);
  const reach = async (workers, logged) => {
    for (const replica of replicas)
      await eventually(
        async () =>
          (await workersInRedis(replica)) === workers && replica.output().includes(logged),
      );
  };
  const results = await underLoad(
    8,
    (at) => call(url, at),
    async (more) => {
      redis.child.kill('SIGSTOP');
      await reach(0, 'Redis does not answer');
      await more(200);
      await redis.stop('SIGKILL');
      await more(200);
      await startRedis(redisPort);
      await reach(1, 'Redis is back');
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

describe('with one address for whichever Redis is the primary', () => {
  const command = async (port, line) => {
    const socket = connect(port, '127.0.0.1').end(`${line}\r\n`);
    return (await socket.toArray()).join('').trim();
  };
  let proxy;
  afterEach(() => void proxy.close());

  async function serveBehindProxy(settings = {}) {
    const primary = { port: await freePort() };
    const redis = await startRedis(primary.port);
    proxy = createServer((socket) =>
      pipeline(socket, connect(primary.port, '127.0.0.1'), socket, () => undefined),
    );
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    const service = await processes.serve({
      TILEJUDGE_DATA_DIR: scratch(),
      TILEJUDGE_WORKERS: '1',
      // Under this limit no points are taken in batches, so each request asks Redis.
      TILEJUDGE_RATE_LIMIT: '1999',
      TILEJUDGE_REDIS_URL: `redis://127.0.0.1:${proxy.address().port}`,
      ...settings,
    });
    const inRedis = () => workersInRedis(service);
    await eventually(async () => (await inRedis()) === 1);
    return { ...service, primary, redis, inRedis };
  }

  test('a failover that leaves the old connection open makes the service reconnect', async () => {
    const { url, primary, inRedis, output } = await serveBehindProxy();
    const [oldPort, newPort] = [primary.port, await freePort()];
    await startRedis(newPort);
    primary.port = newPort;
    expect(await command(oldPort, `REPLICAOF 127.0.0.1 ${newPort}`)).toBe('+OK');
    const results = new Set();
    await eventually(async () => {
      results.add(await call(url, 0));
      return (await command(newPort, 'KEYS *address*')).includes('127.0.0.1');
    });
    expect(results).toEqual(new Set(['200 22']));
    expect(output()).toContain('READONLY');
    await eventually(async () => (await inRedis()) === 1);
  });

  test.each([
    ['hangs', ({ redis }) => redis.child.kill('SIGSTOP')],
    ['only reads', ({ primary: { port } }) => command(port, `REPLICAOF 127.0.0.1 ${port}`)],
  ])(
    'the metrics show a Redis that %s as given up on, until another takes its place',
    async (_, spoil) => {
      const service = await serveBehindProxy(IMPATIENT);
      const { url, primary, redis, inRedis } = service;
      await spoil(service);
      expect(await call(url, 0)).toBe('200 22');
      expect(await inRedis()).toBe(0);
      // After a second the service is willing to try again, which does not make Redis work. A longer
      // wait changes nothing.
      await sleep(1500);
      expect(await inRedis()).toBe(0);
      await redis.stop('SIGKILL');
      await startRedis(primary.port);
      await eventually(async () => (await inRedis()) === 1);
    },
  );
});

describe("a key's quota", () => {
  const [GOOD, SPENT] = ['200 22', '429 rate-limited'];
  async function deployWithKeys() {
    const dataDir = scratch();
    const keys = [await addKey(dataDir, 'a', 10), await addKey(dataDir, 'b', 10)];
    const deployment = await deploy({ TILEJUDGE_DATA_DIR: dataDir, TILEJUDGE_WORKERS: '2' });
    const calls = async (key, count, url = deployment.url) => {
      const results = [];
      while (results.length < count) results.push(await call(url, results.length, bearer(key)));
      return results;
    };
    return { ...deployment, keys, calls };
  }

  test("is shared by the replicas, and is no other key's", async () => {
    const { keys, calls, replicas } = await deployWithKeys();
    expect(await calls(keys[0], 14)).toEqual([...Array(10).fill(GOOD), ...Array(4).fill(SPENT)]);
    await eventually(() => replicas.every((replica) => answered(replica) > 0));
    expect(await calls(keys[1], 1)).toEqual([GOOD]);
  });

  test('holds while Redis is down, with what was spent before still counted', async () => {
    const { keys, calls, replicas, redis } = await deployWithKeys();
    const [{ url }] = replicas;
    expect(await calls(keys[0], 10, url)).toEqual(Array(10).fill(GOOD));
    await redis.stop('SIGKILL');
    expect(await calls(keys[0], 1, url)).toEqual([SPENT]);
    expect(await calls(keys[1], 12, url)).toEqual([...Array(10).fill(GOOD), SPENT, SPENT]);
  });
});

test("nginx's own refusals are problem documents too, and odd requests end no worker", async () => {
  const { url, replicas } = await deploy({ TILEJUDGE_RATE_LIMIT: '0' });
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
