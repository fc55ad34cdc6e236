import { readFileSync } from 'node:fs';
import { inPackage } from '../../src/paths';
import { useApi } from '../support/api';

const api = useApi();
const GZIP = { 'Accept-Encoding': 'gzip' };

test.each([
  '/v1/words/qi',
  '/v1/words?limit=1000',
  '/v1/boards/image',
  '/openapi.json',
  '/',
  '/assets/main.js',
  '/docs/',
  '/docs/swagger-ui.css',
])('a 304 from %s varies as its 200 does', async (path) => {
  const { headers } = await api.get(path, undefined, GZIP);
  const again = await api.get(path, undefined, { ...GZIP, 'If-None-Match': headers.etag });
  expect([again.status, again.headers.vary]).toEqual([304, headers.vary]);
  if (headers['content-encoding']) expect(headers.vary).toContain('Accept-Encoding');
});

test('a range of a file is those bytes, not compressed', async () => {
  const response = await fetch(`${api.url()}/assets/main.js`, {
    headers: { ...GZIP, Range: 'bytes=10-9009' },
  });
  expect([response.status, response.headers.get('content-encoding')]).toEqual([206, null]);
  const file = readFileSync(inPackage('dist', 'web', 'main.js'));
  expect(Buffer.from(await response.arrayBuffer()).equals(file.subarray(10, 9010))).toBe(true);
});

test("/docs holds our reference, and none of Swagger's sample site", async () => {
  expect((await api.get('/docs/index.html')).text).toContain('<title>Tilejudge API</title>');
  for (const file of [
    'swagger-initializer.js',
    'oauth2-redirect.html',
    '%69ndex.html',
    'README.md',
  ])
    expect((await api.get(`/docs/${file}`)).status).toBe(404);
});

test("no answer speaks for the operator's other hosts", async () => {
  for (const path of ['/v1/words/qi', '/', '/nowhere'])
    expect((await api.get(path)).headers['strict-transport-security']).toMatch(/^max-age=\d+$/);
});
