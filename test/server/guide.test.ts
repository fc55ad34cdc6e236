import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { useApi } from '../support/api';

const api = useApi();

/** How each answer starts, worked out by hand. SQUIZ from K8 is 23 × 2, and CATS 6. */
const RULINGS = [
  'QI is valid',
  'QI is valid',
  /^\d+ words/,
  '8H CAT scores 10.',
  'C3 HAT is legal and scores 6.',
  'The play is acceptable.',
  /^K8 SQUIZ +52/,
  'Ann wins.',
  /^1 fault found[^]*should be \+10/,
];

test('the guide fits one screen, and each of its curl lines gives its ruling', async () => {
  const { text, type } = await api.get('/v1');
  expect(type).toBe('text/plain');
  expect(text.split('\n').length).toBeLessThanOrEqual(24);
  const commands = text.match(/curl .*/g);
  expect(commands).toHaveLength(RULINGS.length);
  for (const [at, command] of commands.entries()) {
    const options = { env: { ...process.env, no_proxy: '*' } };
    const { stdout } = await promisify(execFile)('sh', ['-c', `${command} --fail`], options);
    expect(stdout).toMatch(RULINGS[at]);
  }
});

test.each([
  ['/help', 'Mozilla/5.0', 'text/plain'],
  ['/v1/', 'Mozilla/5.0', 'text/plain'],
  ['/', 'curl/8.5.0', 'text/plain'],
  ['/', 'Wget/1.21', 'text/plain'],
  ['/', 'HTTPie/3.2.2', 'text/plain'],
  ['/', 'Mozilla/5.0', 'text/html'],
])('%s gives %s %s', async (path, agent, type) => {
  const response = await api.get(path, undefined, { 'User-Agent': agent });
  expect([response.status, response.type]).toEqual([200, type]);
  expect(/User-Agent/.test(response.headers.vary)).toBe(path === '/');
});

test("the guide has the caller's host, unless a shell could run it", async () => {
  const guideFor = async (Host) => (await api.get('/v1', undefined, { Host })).text;
  expect(await guideFor('club.example:8080')).toContain("'http://club.example:8080/v1/words/");
  expect(await guideFor("a';id;'")).toContain(`'${api.url()}/v1/words/`);
});
