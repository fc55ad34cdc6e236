// Orders of events are asserted here. The times themselves are in the benchmark.
import { execFileSync } from 'node:child_process';
import { cpSync, renameSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { inPackage } from '../../../src/paths';
import { useApi } from '../../support/api';
import { eventually, useProcesses } from '../../support/processes';
import { useScratch } from '../../support/scratch';
import { metricIn } from '../../support/sockets';
import { endgameBoard, hardEndgame } from '../../support/table';

const api = useApi({ TILEJUDGE_TRUST_PROXY: 'loopback' });
const [scratch, processes] = [useScratch(), useProcesses()];
const RECORD = '>a: ACENRST 8H CAT +10 10\n>b: BDEILOU I7 B.D +11 11\n';

const searches = async () => metricIn((await api.get('/metrics')).text, 'tilejudge_searches');

/** Sends endgames that take all their time. `answers` fills in the order in which they come back. */
function flood(answers, name, count, milliseconds) {
  const leave = new AbortController();
  const send = () =>
    fetch(`${api.url()}/v1/endgame/solve`, {
      method: 'POST',
      headers: { 'X-Forwarded-For': `192.0.2.${name.charCodeAt(0)}` },
      body: JSON.stringify(hardEndgame(milliseconds)),
      signal: leave.signal,
    })
      .then(async (response) => answers.push(`${name} ${(await response.json()).code ?? 'solved'}`))
      .catch(() => undefined);
  const done = Promise.all(Array.from({ length: count }, send));
  return { done, leave: () => leave.abort() };
}

afterEach(() => eventually(async () => (await searches()) === 0));

test('while long endgames run, those with no room are refused, and all short work is answered', async () => {
  const answers = [];
  const { leave } = flood(answers, 'a', 40, 10_000);
  // One runs and one waits, since a third could not end within the 20 s.
  await eventually(() => answers.length === 38);
  const short = await Promise.all([
    api.ask('/v1/endgame/solve', hardEndgame(50)),
    api.ask('/v1/games/review', RECORD),
    api.ask('/v1/moves/choose', '{"rack": "QI", "level": "hard", "bag": 3}'.padEnd(5000)),
    api.read('/v1/words?pattern=q?'),
  ]);
  expect(short).toMatchObject([{ exact: false }, { turns: [{}, {}] }, { score: 22 }, { total: 1 }]);
  expect([answers, await searches()]).toEqual([Array(38).fill('a busy'), 2]);
  leave();
});

test('an easy endgame with a long limit does not wait behind a hard one', async () => {
  const easy = { board: endgameBoard(['S', 'Q']), rack: 'S', milliseconds: 10_000 };
  await api.ask('/v1/endgame/solve', { ...easy, milliseconds: 100 });
  const answers = [];
  const { leave } = flood(answers, 'a', 1, 10_000);
  await eventually(async () => (await searches()) === 1);
  // A try is short, so on a crowded machine one may run out, and then wait.
  await eventually(async () => {
    const request = {
      method: 'POST',
      body: JSON.stringify(easy),
      signal: AbortSignal.timeout(700),
    };
    return (await (await fetch(`${api.url()}/v1/endgame/solve`, request)).json()).exact;
  });
  expect(answers).toEqual([]);
  leave();
});

test('a caller who has filled a lane does not starve the next', async () => {
  const answers = [];
  const greedy = flood(answers, 'a', 60, 1000);
  await eventually(() => answers.includes('a busy'));
  const from = answers.length;
  await flood(answers, 'b', 1, 1000).done;
  const solved = answers.slice(from).filter((answer) => answer.endsWith('solved'));
  expect(solved.at(-1)).toBe('b solved');
  // Of the twenty or so that were waiting.
  expect(solved.length).toBeLessThanOrEqual(10);
  greedy.leave();
});

test('a thread that cannot start fails only its request, and the next gets a new one', async () => {
  const copy = scratch();
  cpSync(inPackage('dist'), path.join(copy, 'dist'), { recursive: true });
  for (const name of ['data', 'node_modules', 'package.json'])
    symlinkSync(inPackage(name), path.join(copy, name));
  const settings = { TILEJUDGE_DATA_DIR: scratch(), TILEJUDGE_WORKERS: '1' };
  const service = await processes.serve(settings, [], path.join(copy, 'dist', 'cli.js'));
  const audit = async () =>
    (await fetch(`${service.url}/v1/games/audit`, { method: 'POST', body: RECORD })).status;
  const file = path.join(copy, 'dist/api/http/scheduler/thread.js');

  renameSync(file, `${file}.away`);
  expect(await Promise.all([audit(), audit(), audit()])).toEqual([503, 503, 503]);
  renameSync(`${file}.away`, file);
  expect(await audit()).toBe(200);
  await eventually(() => service.output().includes('A background thread failed'));
  expect(service.output()).not.toContain('A worker died');
});

(process.platform === 'linux' ? test : test.skip)(
  'only the background threads of a worker have a low priority',
  async () => {
    const service = await processes.serve({
      TILEJUDGE_DATA_DIR: scratch(),
      TILEJUDGE_WORKERS: '1',
    });
    await fetch(`${service.url}/v1/words?pattern=q?`);
    const { pid } = await eventually(() => service.logs().find(({ msg }) => msg === 'request'));
    const stats = execFileSync('sh', ['-c', `cat /proc/${pid}/task/*/stat`], { encoding: 'utf8' });
    const nice = new Map(
      stats
        .trim()
        .split('\n')
        .map((line) => [parseInt(line), Number(line.split(') ')[1].split(' ')[16])]),
    );
    expect([...nice.values()].filter((value) => value !== nice.get(pid))).toHaveLength(1);
  },
);
