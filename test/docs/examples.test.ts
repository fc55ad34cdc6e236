import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { inPackage } from '../../src/paths';
import { useApi, useStoppedClock } from '../support/api';
import { blockIn, examplesIn } from '../support/docs';
import { colour } from '../support/plain-finder';
import { useScratch } from '../support/scratch';
import { endgameBoard } from '../support/table';

const api = useApi();
useStoppedClock();
const hiding = useApi({ TILEJUDGE_OFFENSIVE_WORDS: 'hide' });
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

test.each([
  ['a whole game', {}],
  [
    'a game in which the computer goes out',
    { board: endgameBoard(['Y', 'S']), racks: ['Y', 'S'], scores: [100, 0], toMove: 'Computer' },
  ],
])('the program that plays the computer finishes %s', async (_, position) => {
  const start = JSON.stringify({ ...position, lowercase: 'blank' }).slice(1, -1);
  const program = blockIn('docs/games.md', 'js').replace('{ players:', `{ ${start}, players:`);
  const args = ['--input-type=module', '-e', program.replace('http://localhost:3000', api.url())];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: inPackage() });
  expect(stdout).toMatch(/^You \d{2,3}, Computer -?\d+\n$/);
});

test('the program without a server runs, and ends by itself', async () => {
  const args = ['--input-type=module', '-e', blockIn('docs/clients.md', 'js')];
  const options = { cwd: inPackage(), env: { TILEJUDGE_DATA_DIR: scratch() } };
  expect((await promisify(execFile)(process.execPath, args, options)).stdout).toBe('true\n');
});

/** The query of the first example under a heading of the finder's guide. */
function recipe(heading) {
  const section = readFileSync(inPackage('docs', 'finder.md'), 'utf8').split(`## ${heading}\n`)[1];
  const query = new URLSearchParams(/\/v1\/words\?([^']+)'/.exec(section)[1]);
  query.delete('format');
  return Object.fromEntries(query);
}

// These were answers of the game. A site that kept to common words, or hid offensive ones, would lose them.
test.each(['AGORA', 'CAVIL', 'TRAWL', 'DUTCH', 'HUSSY', 'WELCH'])(
  'the Wordle recipe keeps %s',
  async (answer) => {
    const guesses = ['SPEED', 'CRANE', 'MOULT']
      .map((guess) => `${guess}:${colour(guess, answer)}`)
      .join();
    const { words } = await hiding.read('/v1/words', { ...recipe('Wordle'), guesses, limit: 1000 });
    expect(words.map(({ word }) => word)).toContain(answer);
  },
);

test('ten years of the word of the day have no repeat, no mere inflection and nothing unfit', async () => {
  const query = recipe('The word of the day');
  const page = async (offset, limit) =>
    (await api.read('/v1/words', { ...query, offset, limit })).words;
  const days = (await Promise.all([0, 1, 2, 3].map((nth) => page(914 * nth, 914)))).flat();
  expect(new Set(days.map(({ word }) => word)).size).toBe(4 * 914);
  const inflected = ['TABLES', 'HORSES', 'APPLES', 'CITIES', 'KNIVES', 'WALKED', 'BIGGER'];
  expect(
    days.filter(
      ({ word, offensive, sensitive }) => inflected.includes(word) || offensive || sensitive,
    ),
  ).toEqual([]);
  for (const day of [0, 1, 2000]) expect(await page(day, 1)).toEqual([days[day]]);
});

test('each source file that the guide to the code names exists', () => {
  const named = readFileSync(inPackage('docs', 'development.md'), 'utf8').match(/src\/[\w/.-]+/g);
  expect(named.length).toBeGreaterThan(10);
  expect(named.filter((file) => !existsSync(inPackage(file)))).toEqual([]);
});
