import fc from 'fast-check';
import { SEED } from '../support/fixtures';
import { eventually, useProcesses } from '../support/processes';
import { useScratch } from '../support/scratch';
import { exchange } from '../support/sockets';

const scratch = useScratch();
const processes = useProcesses();

const oneOf = (...values) => fc.constantFrom(...values);
const noise = fc
  .uint8Array({ maxLength: 12 })
  .map((bytes) => Buffer.from(bytes).toString('latin1'));
const mostly = (usual, rare) =>
  fc.oneof({ arbitrary: usual, weight: 9 }, { arbitrary: rare, weight: 1 });

const TARGETS = [
  ...[
    '/healthz',
    '/metrics',
    '/',
    '/docs/',
    '/docs/index.html',
    '/openapi.json',
    '/assets/main.js',
  ],
  ...['/v1/words/qi', '/v1/words?letters=cat', '/v1/moves/score', '/v1/moves/best?rack=QI'],
  ...['/v1/games/audit', '/v1/word-checks?words=\xe9', '/healthz?format=\xa0json'],
];
const ODD_TARGETS = [
  '*',
  '//',
  '/%',
  '/assets/%00',
  '/assets/../..',
  '/docs/%ff',
  'http://[/',
  'http://localhost',
  'localhost:1',
  '/?#?',
  '',
];
const HEADERS = [
  ...['Host:', 'Host: a', 'Expect: foo', 'Expect: 100-continue', 'Connection: close'],
  ...[
    'Connection: upgrade\r\nUpgrade: websocket',
    'Transfer-Encoding: chunked',
    'Transfer-Encoding: gzip',
  ],
  ...['Content-Length: 0', 'Content-Length: -1', 'Content-Length: 99999999999'],
  ...[
    'Content-Encoding: gzip',
    'Content-Encoding: br',
    'Content-Encoding: x',
    'Content-Encoding: constructor',
  ],
  ...[
    'Content-Type: multipart/form-data',
    'Content-Type: multipart/form-data; boundary=b',
    'Content-Type: ;;',
  ],
  ...[
    'Accept: text/;q=x',
    'Accept: text/plain',
    'Accept-Encoding: *;q=0',
    'Accept-Encoding: br, __proto__',
  ],
  ...[
    'Range: bytes=9-1',
    'Range: bytes=99999999-',
    'If-Match: "x"',
    'If-None-Match: *',
    'If-Modified-Since: x',
  ],
  ...[
    'X-Request-Id: \xff',
    'X-Forwarded-For: ,,x',
    'Origin: \xe9',
    'Access-Control-Request-Headers: \xe9',
    ' folded',
  ],
];
const BODIES = [
  '',
  'move=8H+QI',
  '{"move":"-"}',
  '0\r\n\r\n',
  '5\r\nmo',
  '--b--',
  '\0{\0',
  'GET / HTTP/1.1\r\n\r\n',
];

const requests = fc
  .record({
    method: mostly(
      oneOf('GET', 'POST'),
      oneOf('HEAD', 'OPTIONS', 'CONNECT', 'TRACE', 'PRI', 'get'),
    ),
    target: mostly(oneOf(...TARGETS), fc.oneof(oneOf(...ODD_TARGETS), noise)),
    version: mostly(oneOf('HTTP/1.1', 'HTTP/1.0'), oneOf('HTTP/2.0', 'HTTP/0.9', 'HTTP/1.', '')),
    host: mostly(oneOf(['Host: localhost']), oneOf([])),
    headers: fc.array(mostly(oneOf(...HEADERS), noise), { maxLength: 3 }),
    body: mostly(oneOf(...BODIES), noise),
    hasLength: fc.boolean(),
  })
  .map(({ method, target, version, host, headers, body, hasLength }) => {
    const length = hasLength ? [`Content-Length: ${body.length}`] : [];
    return [
      `${method} ${target} ${version}`,
      ...host,
      ...headers,
      ...length,
      '',
      hasLength ? body : '',
    ].join('\r\n');
  });

test('raw, odd HTTP gets an answer or a problem document, and never ends the worker', async () => {
  const settings = {
    TILEJUDGE_WORKERS: '1',
    TILEJUDGE_CORS_ORIGINS: '*',
    TILEJUDGE_RATE_LIMIT: '99999',
    TILEJUDGE_TRUST_PROXY: 'true',
  };
  const service = await processes.serve({ TILEJUDGE_DATA_DIR: scratch(), ...settings });

  for (const [request, status, field] of [
    ['GET /healthz HTTP/1.1\r\n\r\n', 400, 'Host'],
    ['POST /v1/moves/score HTTP/1.1\r\nHost: a\r\nExpect: foo\r\n\r\n', 417, 'Expect'],
    ['CONNECT localhost:1 HTTP/1.1\r\nHost: a\r\n\r\n', 400],
    ['GET http://[/ HTTP/1.1\r\nHost: a\r\n\r\n', 400],
  ]) {
    const problem = JSON.parse((await exchange(service.url, request)).body);
    expect([request, problem.status, problem.errors[0]?.field]).toEqual([request, status, field]);
  }
  expect((await exchange(service.url, 'GET /v1/words/qi HTTP/1.0\r\n\r\n')).status).toBe(200);

  const statuses = new Set();
  const property = fc.asyncProperty(requests, async (request) => {
    // The client closes its side, so a request that is cut short, or needs a thread, may get no answer.
    const { status, head } = await exchange(service.url, request);
    statuses.add(status);
    expect(status >= 500).toBe(false);
    if (status >= 400 && !/text\/plain|format=text/.test(request))
      expect(head).toContain('application/problem+json');
  });
  await fc.assert(property, { seed: SEED, numRuns: 1000 });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 304, 400, 404, 405, 416, 417]));

  await fetch(`${service.url}/healthz`, { headers: { 'X-Request-Id': 'last' } });
  await eventually(() => service.logs().some(({ requestId }) => requestId === 'last'));
  expect(service.logs().filter(({ level, status }) => level >= 50 || status >= 500)).toEqual([]);
});
