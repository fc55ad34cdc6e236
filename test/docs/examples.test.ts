import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { inPackage } from '../../src/paths';
import { useApi } from '../support/api';
import { blockIn, examplesIn } from '../support/docs';
import { useScratch } from '../support/scratch';

const api = useApi();
const scratch = useScratch();

const pages = [
  'README.md',
  ...readdirSync(inPackage('docs'))
    // That page needs nginx and Redis, so it is run with the deployment's tests.
    .filter((name) => name.endsWith('.md') && name !== 'internet.md')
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
  const program = blockIn('docs/games.md', 'js');
  const args = ['--input-type=module', '-e', program.replace('http://localhost:3000', api.url())];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: inPackage() });
  expect(stdout).toMatch(/^((You|Computer) \S+( \S+)? \d+\n){6,}You -?\d+, Computer -?\d+\n$/);
});

test('the program without a server runs, and ends by itself', async () => {
  const args = ['--input-type=module', '-e', blockIn('docs/clients.md', 'js')];
  const options = { cwd: inPackage(), env: { TILEJUDGE_DATA_DIR: scratch() } };
  expect((await promisify(execFile)(process.execPath, args, options)).stdout).toBe('true\n');
});

test('each source file that the guide to the code names exists', () => {
  const named = readFileSync(inPackage('docs', 'development.md'), 'utf8').match(/src\/[\w/.-]+/g);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((file) => !existsSync(inPackage(file)))).toEqual([]);
});
