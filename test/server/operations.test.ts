import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { homedir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { readConfig } from '../../src/server/config';
import { useApi } from '../support/api';
import { eventually, tilejudge, useProcesses } from '../support/processes';
import { useScratch } from '../support/scratch';
import { metricIn, socketTo } from '../support/sockets';

const plain = useApi();
const scratch = useScratch();
const processes = useProcesses();
const serve = (settings = {}) => processes.serve({ TILEJUDGE_DATA_DIR: scratch(), ...settings });

/** On a connection of its own, so that requests go round the workers. */
async function fresh(url, headers = {}) {
  const [response] = await once(get(url, { agent: false, headers }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

async function freshMany(count, url) {
  const responses = [];
  while (responses.length < count) responses.push(await fresh(url));
  return responses;
}

const workerPids = ({ logs }) => [
  ...new Set(
    logs()
      .filter(({ msg }) => msg === 'request')
      .map(({ pid }) => pid),
  ),
];

/** The system chooses a worker for each connection, and may choose the same one many times running. */
const reachWorkers = (service, count) =>
  eventually(async () => {
    await fresh(`${service.url}/healthz`);
    return workerPids(service).length === count && workerPids(service);
  });

/** A worker that is slow to report is counted as it last reported. */
const metricsWith = ({ url }, series, value) =>
  eventually(async () => {
    const { body } = await fresh(`${url}/metrics`);
    expect(metricIn(body, series)).toBe(value);
    return body;
  });

const LOOKUPS = 'tilejudge_http_requests_total{method="GET",route="/v1/words/:word",status="200"}';

describe('the service as processes', () => {
  test('spreads requests over its workers, logs each as JSON, and sums their metrics under bounded labels', async () => {
    const service = await processes.serve({ TILEJUDGE_WORKERS: '1' }, [
      '--workers',
      '2',
      '--host',
      '127.0.0.1',
      '--port',
      '0',
      '--data-dir',
      scratch(),
    ]);
    await freshMany(10, `${service.url}/v1/words/qi?lexicon=twl`);
    const mine = await fresh(`${service.url}/made/%0Aup`, { 'X-Request-Id': 'mine-1' });
    expect(mine.headers['x-request-id']).toBe('mine-1');
    expect(
      (await fresh(service.url + '/healthz', { 'X-Request-Id': '"x' })).headers['x-request-id'],
    ).toMatch(/^[\da-f-]{36}$/);

    expect(
      await eventually(() => service.logs().find(({ requestId }) => requestId === 'mine-1')),
    ).toMatchObject({ method: 'GET', path: '/made/%0Aup', status: 404 });
    await reachWorkers(service, 2);
    await metricsWith(service, 'tilejudge_workers', 2);
    const body = await metricsWith(service, LOOKUPS, 10);
    expect(body).not.toMatch(/made|qi/);
    expect([...body.matchAll(/^# TYPE (.*)/gm)].map(([, name]) => name)).toEqual(
      expect.arrayContaining([
        'tilejudge_http_requests_total counter',
        'tilejudge_http_request_duration_seconds histogram',
        'tilejudge_workers gauge',
        'tilejudge_searches gauge',
        'process_resident_memory_bytes gauge',
        'process_cpu_seconds_total counter',
      ]),
    );
  });

  test('replaces a dead worker, keeps its counts, and leaves no connection hanging', async () => {
    const service = await serve();
    const [victim] = await reachWorkers(service, 2);
    // The worker that will die must have a count to lose.
    let lookups = 0;
    await eventually(async () => {
      await fresh(`${service.url}/v1/words/qi`);
      lookups++;
      return service.logs().some(({ pid, path }) => pid === victim && path === '/v1/words/qi');
    });
    await metricsWith(service, LOOKUPS, lookups);
    // A stopped worker is as busy as can be, so the other worker takes every connection.
    process.kill(victim, 'SIGSTOP');
    const answers = await Promise.all(
      Array.from({ length: 4 }, () => fresh(`${service.url}/healthz`)),
    );
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200]);
    process.kill(victim, 'SIGKILL');
    await eventually(() => service.output().includes('being replaced'));
    await reachWorkers(service, 3);
    await metricsWith(service, LOOKUPS, lookups);
  });

  test('answers a request in hand after SIGTERM, then exits cleanly', async () => {
    const service = await serve();
    const socket = socketTo(service.url);
    socket.write(
      'POST /v1/moves/score HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 10\r\n\r\n',
    );
    await once(socket, 'data');
    socket.pause();
    const exited = service.stop();
    await eventually(() =>
      fresh(`${service.url}/readyz`).then(
        () => false,
        () => true,
      ),
    );
    socket.write('move=8H+QI');
    expect(await text(socket)).toMatch(/200 OK[^]*"score":22/);
    expect(await exited).toEqual([0, null]);
    expect(service.logs()).toContainEqual(
      expect.objectContaining({ path: '/v1/moves/score', status: 200 }),
    );
  });

  test('leaves no worker behind if its primary process is killed', async () => {
    const service = await serve({ TILEJUDGE_WORKERS: '1' });
    await reachWorkers(service, 1);
    service.child.kill('SIGKILL');
    // The worker holds the listening socket too, so a worker that lived on would still answer.
    await eventually(() =>
      fresh(`${service.url}/healthz`).then(
        () => false,
        ({ code }) => code === 'ECONNREFUSED',
      ),
    );
  });

  test('keeps one rate limit over all workers without Redis, and never limits health checks', async () => {
    const service = await serve({ TILEJUDGE_RATE_LIMIT: '5' });
    const { url } = service;
    const responses = [];
    // While one worker is stopped, the other takes every connection.
    for (const worker of await reachWorkers(service, 2)) {
      process.kill(worker, 'SIGSTOP');
      responses.push(...(await freshMany(4, `${url}/v1/words/qi`)));
      process.kill(worker, 'SIGCONT');
    }
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 200, 200, 200, 429, 429, 429]);
    expect(Number(responses[7].headers['retry-after'])).toBeGreaterThan(0);
    expect((await fresh(`${url}/v1/words/qi`, { 'X-Forwarded-For': '192.0.2.1' })).status).toBe(
      429,
    );
    expect((await fresh(`${url}/readyz`)).status).toBe(200);
  });

  test('does not start with a bad setting, a bad variant or a port that is taken', async () => {
    const dataDir = scratch();
    const failure = async (settings) => {
      const { code, stderr } = await tilejudge(['serve'], {
        PORT: '0',
        TILEJUDGE_DATA_DIR: dataDir,
        ...settings,
      });
      return `${code} ${stderr}`;
    };
    expect(await failure({ TILEJUDGE_WORKERS: 'many' })).toMatch(
      /^1 .*TILEJUDGE_WORKERS must be a whole number from 1 to 256, not "many"/,
    );
    expect(await failure({ PORT: new URL(plain.url()).port })).toMatch(/^1 .*The port is taken/);
    writeFileSync(path.join(dataDir, 'bad.json'), '{}');
    expect(await failure({})).toMatch(/^1 .*bad\.json cannot be used.*rackSize/);
  });
});

test.each([
  ['PORT', '70000'],
  ['HOST', 'http://x'],
  ['TILEJUDGE_DATA_DIR', __filename],
  ['TILEJUDGE_ANONYMOUS', 'yes'],
  ['TILEJUDGE_RATE_LIMIT', '-1'],
  ['TILEJUDGE_REDIS_URL', 'localhost:6379'],
  ['TILEJUDGE_TRUST_PROXY', '10.0.0.0/33'],
  ['TILEJUDGE_CORS_ORIGINS', 'https://example.com/page'],
  ['TILEJUDGE_LOG_LEVEL', 'loud'],
  ['TILEJUDGE_SEARCH_TIMEOUT', '0'],
  ['TILEJUDGE_WRITE_TIMEOUT', '1s'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readConfig({ [name]: value })).toThrow(`${name} must be`);
});

test('a Node that cannot require an ES module is told which versions can', async () => {
  const settings = { NODE_OPTIONS: '--no-experimental-require-module' };
  expect((await tilejudge(['lexicon', 'list'], settings)).stderr).toContain('>=22.12');
});

test('the data directory is where the release kept it', () => {
  expect(readConfig({}).dataDir).toBe(path.join(homedir(), '.local/share/tilejudge'));
  expect(readConfig({ XDG_DATA_HOME: '/data' }).dataDir).toBe('/data/tilejudge');
});

describe('one worker', () => {
  const hasty = useApi({ TILEJUDGE_HEADER_TIMEOUT: '1', TILEJUDGE_BODY_TIMEOUT: '1' });
  const open = useApi({
    TILEJUDGE_CORS_ORIGINS: 'https://a.example/, https://b.example',
    TILEJUDGE_RATE_LIMIT: '20',
    TILEJUDGE_TRUST_PROXY: 'loopback',
  });

  test('lets in only the origins that are listed', async () => {
    const from = async (api, origin) =>
      (await api.get('/v1/words/qi', undefined, { Origin: origin })).headers;
    expect(await from(open, 'https://a.example')).toMatchObject({
      'access-control-allow-origin': 'https://a.example',
      vary: 'Origin, Accept',
    });
    expect(await from(open, 'https://c.example')).not.toHaveProperty('access-control-allow-origin');
    expect(await from(plain, 'https://a.example')).not.toHaveProperty(
      'access-control-allow-origin',
    );
    const asking = {
      Origin: 'https://b.example',
      'Access-Control-Request-Method': 'POST',
      'Access-Control-Request-Headers': 'content-type',
    };
    expect(await open.send('options', '/v1/moves/score', undefined, asking)).toMatchObject({
      status: 204,
      headers: { 'access-control-allow-headers': 'content-type' },
    });
  });

  test('limits each client behind a trusted proxy apart', async () => {
    const as = (client) => open.get('/v1/words/qi', undefined, { 'X-Forwarded-For': client });
    for (let count = 0; count < 20; count++) await as('192.0.2.1');
    expect((await as('192.0.2.1')).body).toMatchObject({ status: 429, code: 'rate-limited' });
    expect((await as('192.0.2.2')).status).toBe(200);
  });

  test.each([
    ['an IPv4 address', (port) => `192.0.2.7:${port}`],
    ['an IPv6 address', (port) => `[2001:db8:0:1${port % 10}::${port}]:${port}`],
    ['a second proxy', (port) => `192.0.2.8:${port}, 127.0.0.2:${port}`],
  ])('keeps the limit when %s is forwarded with a port', async (_, forwarded) => {
    const as = (client) => open.get('/v1/words/qi', undefined, { 'X-Forwarded-For': client });
    const statuses = [];
    for (let port = 4000; port <= 4020; port++) statuses.push((await as(forwarded(port))).status);
    expect(statuses).toEqual([...Array(20).fill(200), 429]);
    expect((await as('192.0.2.9:1, 127.0.0.2:1')).status).toBe(200);
  });

  test('gives fetch a 304, although it adds Cache-Control: no-cache', async () => {
    const url = `${plain.url()}/v1/words/qi`;
    const etag = (await fetch(url)).headers.get('etag');
    const statusFor = async (held) =>
      (await fetch(url, { headers: { 'If-None-Match': held } })).status;
    expect([await statusFor(etag), await statusFor('W/"other"')]).toEqual([304, 200]);
  });

  test.each(['gzip', 'br', 'deflate'])('compresses large answers only, with %s', async (coding) => {
    const ask = (url) => plain.get(url, undefined, { 'Accept-Encoding': coding });
    const [large, small] = [await ask('/v1/words?limit=1000'), await ask('/v1/words/qi')];
    expect([large, small].map(({ headers }) => headers['content-encoding'])).toEqual([
      coding,
      undefined,
    ]);
    expect(large.body.words).toHaveLength(1000);
  });

  test.each([
    ['headers', 'GET /healthz HTTP/1.1\r\nHost: local'],
    ['a body', 'POST /v1/moves/score HTTP/1.1\r\nHost: localhost\r\nContent-Length: 10\r\n\r\nmo'],
  ])('gives up on %s that never end', async (_, start) => {
    const socket = socketTo(hasty.url());
    socket.write(start);
    expect(await text(socket)).toMatch(/^HTTP\/1.1 408[^]*"code":"timeout"/);
  });
});
