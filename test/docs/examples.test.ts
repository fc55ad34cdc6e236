import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { inPackage } from '../../src/paths';
import { useApi } from '../support/api';
import { useScratch } from '../support/scratch';

const api = useApi();
const scratch = useScratch();

/** In a `console` block, `$ ` starts a command, two spaces after a backslash continue it, and the rest is its output. */
function examplesIn(page) {
  const blocks = [...readFileSync(inPackage(page), 'utf8').matchAll(/^```console\n([^]*?)^```/gm)];
  return blocks
    .flatMap(([, block]) => block.split(/^\$ /m).slice(1))
    .map((example) => /^((?:.*\\\n)*.*)\n([^]*)$/.exec(example))
    .map(([, command, output]) => ({ command, output }));
}

const pages = [
  'README.md',
  ...readdirSync(inPackage('docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
  .map((page) => ({ page, examples: examplesIn(page) }))
  .filter(({ examples }) => examples.length > 0);

test('the README shows the four jobs', () => {
  expect(pages[0].page).toBe('README.md');
  expect(pages[0].examples.length).toBeGreaterThanOrEqual(4);
});

test.each(pages)('each command in $page prints what the page shows', async ({ examples }) => {
  const options = { cwd: scratch(), env: { ...process.env, no_proxy: '*' } };
  for (const { command, output } of examples) {
    const script = command.replaceAll('localhost:3000', new URL(api.url()).host);
    const { stdout } = await promisify(execFile)('bash', ['-o', 'pipefail', '-c', script], options);
    expect(`${command}\n${stdout}`).toBe(`${command}\n${output}`);
  }
});

test('the game against the computer runs to its end', async () => {
  const [, program] = /^```js\n([^]*?)^```/m.exec(
    readFileSync(inPackage('docs', 'games.md'), 'utf8'),
  );
  const args = ['--input-type=module', '-e', program.replace('http://localhost:3000', api.url())];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: inPackage() });
  expect(stdout).toMatch(/^((You|Computer) \S+( \S+)? \d+\n){6,}You -?\d+, Computer -?\d+\n$/);
});

test('each source file that the guide to the code names exists', () => {
  const named = readFileSync(inPackage('docs', 'development.md'), 'utf8').match(/src\/[\w/.-]+/g);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((file) => !existsSync(inPackage(file)))).toEqual([]);
});
