import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { pino } from 'pino';
import { inPackage, keyFile } from '../../src/paths';
import { createReplicaCounter } from '../../src/server/access/counter';
import { createGate } from '../../src/server/access/gate';
import { callerOf } from '../../src/server/access/http-caller';
import { KeyRing } from '../../src/server/access/key-ring';
import { Quotas } from '../../src/server/access/quotas';
import { listOperations } from '../../src/tools/document';
import { useApi } from '../support/api';
import { document } from '../support/contract';
import { addKey, bearer } from '../support/keys';
import { eventually, tilejudge, useProcesses } from '../support/processes';
import { useScratch } from '../support/scratch';
import { exchange, metricIn } from '../support/sockets';
import { hardEndgame } from '../support/table';

const [scratch, processes] = [useScratch(), useProcesses()];
const silent = pino({ enabled: false });
const LOOKUP = '/v1/words/qi';
const statusOf = async (api, headers?, path = LOOKUP) =>
  (await api.get(path, undefined, headers)).status;
const removeKey = (dataDir, name) => tilejudge(['--data-dir', dataDir, 'key', 'remove', name]);

afterEach(() => jest.useRealTimers());

describe('once a key has been made', () => {
  const keys = {};
  const api = useApi({}, async (dataDir) => {
    for (const name of ['good', 'removed']) keys[name] = await addKey(dataDir, name);
    await removeKey(dataDir, 'removed');
  });

  const spellingsOf = (path) => [
    path,
    `${path}/`,
    path.toUpperCase(),
    `${path}?format=text`,
    `${path}#x`,
    `http://localhost${path}`,
    `HTTP://user@localhost:1${path}`,
    `${path.replace('/v1/', '/v1\\')}#`,
  ];
  const send = (method, target, authorization) =>
    exchange(
      api.url(),
      `${method} ${target} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n${authorization ? `Authorization: ${authorization}\r\n` : ''}\r\n`,
      { halfClose: false },
    );

  test.each(listOperations(document))(
    '$method $path needs a key in every spelling, unless it is a health check',
    async ({ path, method, operation }) => {
      const isOpen = ['/healthz', '/readyz'].includes(path);
      expect(operation.security).toEqual(isOpen ? undefined : [{ key: [] }, {}]);
      const wrong = keys.good.slice(0, -1) + (keys.good.endsWith('0') ? '1' : '0');
      for (const verb of method === 'get' ? ['GET', 'HEAD'] : ['POST'])
        for (const target of spellingsOf(path.replace('{word}', 'qi'))) {
          const { status } = await send(verb, target, `Bearer ${keys.good}`);
          // The spelling does reach the route, which may then miss its fields.
          expect(`${target} ${status}`).toMatch(/ (200|400|422)$/);
          for (const key of [undefined, wrong, keys.removed]) {
            const refused = await send(verb, target, key && `Bearer ${key}`);
            expect([target, refused.status]).toEqual([target, isOpen ? status : 401]);
          }
        }
    },
  );

  test('so does all else under /v1, and no other spelling reaches a route', async () => {
    for (const target of ['/v1', '/v1/', '/v1/nothing', '/v1/words/%zz', '/v1/../v1/words/qi'])
      expect((await send('GET', target)).status).toBe(401);
    for (const target of ['//v1/words/qi', '/%761/words/qi', '/./v1/words/qi', '/x/../metrics'])
      expect((await send('GET', target)).status).toBe(404);
    for (const target of ['/', '/help', '/docs/', '/openapi.json'])
      expect((await send('GET', target)).status).toBe(200);
  });

  test('a refusal says what to send, and an answer is kept from shared caches', async () => {
    expect(await api.get(LOOKUP)).toMatchObject({
      headers: { 'www-authenticate': 'Bearer realm="tilejudge"' },
      body: { code: 'unauthorized', detail: expect.stringContaining('Authorization: Bearer KEY') },
    });
    for (const header of [keys.good, `Basic ${keys.good}`, 'Bearer', `Bearer ${keys.good} x`])
      expect(await statusOf(api, { Authorization: header })).toBe(401);
    expect(
      await api.get(LOOKUP, undefined, { Authorization: `bearer  ${keys.good}` }),
    ).toMatchObject({
      status: 200,
      headers: { 'cache-control': 'private, max-age=300' },
    });
  });
});

describe('a running service', () => {
  const api = useApi();

  test('ignores keys until one is made, then sees each change, and stays locked', async () => {
    expect(await statusOf(api, bearer('anything'))).toBe(200);
    const key = await addKey(api.dataDir, 'app');
    await eventually(async () => (await statusOf(api)) === 401);
    expect(await statusOf(api, bearer(key))).toBe(200);
    await removeKey(api.dataDir, 'app');
    await eventually(async () => (await statusOf(api, bearer(key))) === 401);
    expect(await statusOf(api)).toBe(401);
  });

  test('sees each change within a second', async () => {
    jest.useFakeTimers({ doNotFake: ['nextTick'] });
    const dataDir = scratch();
    const ring = new KeyRing(keyFile(dataDir), silent);
    const key = await addKey(dataDir, 'app');
    jest.advanceTimersByTime(1000);
    expect(ring.find(key).name).toBe('app');
    await removeKey(dataDir, 'app');
    jest.advanceTimersByTime(1000);
    expect(ring.find(key)).toBeUndefined();
  });
});

describe('with anonymous callers allowed', () => {
  const STORED_KEY = `tjk_${'0'.repeat(48)}`;
  const restore = (dataDir) => {
    mkdirSync(`${dataDir}/keys`, { recursive: true });
    copyFileSync(inPackage('test', 'stored', 'keys-version-1.json'), keyFile(dataDir));
  };
  const api = useApi({ TILEJUDGE_ANONYMOUS: 'allow', TILEJUDGE_RATE_LIMIT: '3' }, restore);

  test("they have their address's limit and no metrics, a key of version 1 has its own, and a wrong key fails", async () => {
    const statuses = [await statusOf(api, { Authorization: 'Basic YTpi' })];
    while (statuses.length < 4) statuses.push(await statusOf(api));
    expect(statuses).toEqual([200, 200, 200, 429]);
    expect(await statusOf(api, {}, '/metrics')).toBe(401);
    expect(await statusOf(api, bearer('wrong'))).toBe(401);
    expect((await api.get(LOOKUP, undefined, bearer(STORED_KEY))).headers.ratelimit).toMatch(
      /^limit=500, remaining=499, reset=\d+$/,
    );
  });

  test.each([
    ['empty', () => '', 'not JSON'],
    ['cut short', (text) => text.slice(0, -20), 'not JSON'],
    ['of a later version', (text) => text.replace('"version": 1', '"version": 3'), 'version'],
    ['without a hash', (text) => text.replace('sha256', 'sha'), 'keys[0].sha256'],
    ['with a quota that is no number', (text) => text.replace('500', '"5"'), 'perMinute'],
    ['gone', undefined, 'has gone'],
  ])('a key file that is %s lets nobody in, until it is restored', async (_, damage, cause) => {
    const file = keyFile(api.dataDir);
    if (damage) writeFileSync(file, damage(readFileSync(file, 'utf8')));
    else rmSync(file);
    await eventually(async () => (await api.get('/readyz')).body.detail?.includes(cause));
    for (const headers of [{}, bearer(STORED_KEY)])
      expect((await api.get(LOOKUP, undefined, headers)).body).toMatchObject({
        status: 503,
        code: 'damaged-keys',
        detail: expect.not.stringContaining(api.dataDir),
      });
    restore(api.dataDir);
    await eventually(async () => (await statusOf(api, bearer(STORED_KEY))) === 200);
  });
});

describe('a quota', () => {
  const keys = {};
  const api = useApi({}, async (dataDir) => {
    for (const [name, quota] of Object.entries({ small: 20, light: 100, roomy: 1000 }))
      keys[name] = bearer(await addKey(dataDir, name, quota));
  });

  test('counts a point for each 10 ms of background work', async () => {
    await api.post('/v1/endgame/solve', hardEndgame(300), keys.roomy);
    const { headers } = await api.get(LOOKUP, undefined, keys.roomy);
    const { text } = await api.get('/metrics', undefined, keys.roomy);
    const work = metricIn(text, 'tilejudge_key_work_seconds_total{key="roomy"}');
    expect(work).toBeGreaterThanOrEqual(0.3);
    // Each job's first millisecond is free, and the last lookup's work came after its header.
    const paid = 1000 - 2 - Number(/remaining=(\d+)/.exec(headers.ratelimit)[1]);
    expect([0, 1, 2]).toContain(Math.floor(work * 100) - paid);

    expect((await api.post('/v1/endgame/solve', hardEndgame(300), keys.small)).status).toBe(200);
    expect(await api.get(LOOKUP, undefined, keys.small)).toMatchObject({
      headers: { 'retry-after': expect.stringMatching(/^\d+$/) },
      body: { code: 'rate-limited', detail: expect.stringContaining('20 points a minute') },
    });
  });

  test('counts the work of a lookup, which never leaves the HTTP thread', async () => {
    const workAfterLookup = async () => {
      await api.get(LOOKUP, undefined, keys.light);
      const { text } = await api.get('/metrics', undefined, keys.light);
      return metricIn(text, 'tilejudge_key_work_seconds_total{key="light"}');
    };
    expect(await workAfterLookup()).toBeLessThan(await workAfterLookup());
  });

  test('adds up pieces of work that are each too short for a point', async () => {
    let points = 0;
    const gate = createGate(
      { rateLimit: 0 },
      { isLocked: true, requireSound() {}, find: () => ({ name: 'app', perMinute: 100 }) },
      { spend: () => ({ isAllowed: true }), charge: (_, more) => (points += more) },
      { countWork() {} },
    );
    for (let count = 0; count < 10; count++) {
      const res = { locals: {}, setHeader: () => res };
      const request = { baseUrl: '', path: LOOKUP, headers: { authorization: 'Bearer a' }, res };
      await gate(request);
      callerOf(request).charge(4);
    }
    // A request's own point pays for the first of its 4 ms.
    expect(points).toBe(3);
  });

  test('that is taken in batches lets exactly that many requests in', async () => {
    // The minute must not end meanwhile.
    jest.useFakeTimers({ doNotFake: ['nextTick'] });
    const quotas = new Quotas(createReplicaCounter(), silent);
    let allowed = 0;
    const call = async () => {
      for (let count = 0; count < 160; count++)
        if ((await quotas.spend('key:large', 2500)).isAllowed) allowed++;
    };
    await Promise.all(Array.from({ length: 16 }, call));
    expect(allowed).toBe(2500);
  });
});

test('logs and metrics name the key and never hold it, wherever a caller puts it', async () => {
  const dataDir = scratch();
  const key = await addKey(dataDir, 'my-app');
  const service = await processes.serve({ TILEJUDGE_DATA_DIR: dataDir, TILEJUDGE_WORKERS: '1' });
  const headers = { ...bearer(key), 'X-Request-Id': key };
  await fetch(`${service.url}/v1/words/${key}?key=${key}`, { headers });
  await fetch(service.url + LOOKUP, { headers });
  const metrics = await (await fetch(`${service.url}/metrics`, { headers })).text();
  await service.stop();
  expect(metrics).toContain('tilejudge_key_requests_total{key="my-app",status="200"} 1');
  expect(service.logs()).toContainEqual(expect.objectContaining({ path: LOOKUP, key: 'my-app' }));
  expect(metrics + service.output()).not.toContain(key.slice(4, 20));
});

test("a key sees only its own series in the metrics, and an operator sees every key's", async () => {
  const dataDir = scratch();
  mkdirSync(`${dataDir}/keys`);
  copyFileSync(inPackage('test', 'stored', 'keys-version-2.json'), keyFile(dataDir));
  const made = await tilejudge(['--data-dir', dataDir, 'key', 'add', 'ops', '--operator']);
  const keys = {
    ops: made.stdout.trim(),
    store: await addKey(dataDir, 'store'),
    stored: `tjk_${'0'.repeat(48)}`,
    watcher: `tjk_${'1'.repeat(48)}`,
  };
  const { url } = await processes.serve({ TILEJUDGE_DATA_DIR: dataDir });
  const read = async (path, key) => (await fetch(url + path, { headers: bearer(key) })).text();
  for (const key of Object.values(keys)) await read(LOOKUP, key);
  const all = Object.keys(keys);
  const expected = { ops: all, store: ['store'], stored: ['stored'], watcher: all };
  const namesIn = (text) => [...new Set(text.match(/(?<=key=")[^"]*/g))].sort();
  // A worker that is slow to report is counted as it last reported.
  await eventually(async () => namesIn(await read('/metrics', keys.ops)).length === all.length);
  const seen = {};
  for (const [name, key] of Object.entries(keys)) {
    const text = await read('/metrics', key);
    expect(text).toContain('tilejudge_http_requests_total{');
    seen[name] = namesIn(text);
  }
  expect(seen).toEqual(expected);
});

test('the document declares the headers of a quota and of a refusal', () => {
  const { responses: shared } = document.components;
  const guarded = listOperations(document).filter(({ path }) => path.startsWith('/v1/'));
  for (const { operation } of guarded) {
    const headersOf = (status) => {
      const response = operation.responses[status];
      return Object.keys((shared[response.$ref?.split('/').pop()] ?? response).headers);
    };
    for (const status of [200, 429])
      expect(headersOf(status)).toEqual(expect.arrayContaining(['RateLimit', 'RateLimit-Policy']));
    expect(headersOf(401)).toContain('WWW-Authenticate');
  }
});
