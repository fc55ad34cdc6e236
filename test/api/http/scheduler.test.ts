// Only the order of events is asserted here. The times themselves are in the benchmark.
import { execFileSync } from 'node:child_process';
import { cpSync, renameSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { BackgroundThread } from '../../../src/api/http/scheduler/background-thread';
import * as costs from '../../../src/api/shared/cost';
import { inPackage } from '../../../src/paths';
import { listOperations } from '../../../src/tools/document';
import { useStoppedClock } from '../../support/api';
import { document } from '../../support/contract';
import { eventually, useProcesses } from '../../support/processes';
import { useSandboxedApi } from '../../support/sandboxed-api';
import { useScratch } from '../../support/scratch';
import { metricIn, socketTo } from '../../support/sockets';
import { endgameBoard, hardEndgame } from '../../support/table';

// The service has one helper thread for each core but one.
jest.mock('node:os', () => ({ ...jest.requireActual('node:os'), availableParallelism: () => 2 }));

const api = useSandboxedApi({ TILEJUDGE_TRUST_PROXY: 'loopback', TILEJUDGE_SEARCH_TIMEOUT: '20' });
const patient = useSandboxedApi();
const [scratch, processes] = [useScratch(), useProcesses()];
const RECORD = '>a: ACENRST 8H CAT +10 10\n>b: BDEILOU I7 B.D +11 11\n';

const metric = async (name) => metricIn((await api.get('/metrics')).text, name);
const searches = () => metric('tilejudge_searches');

afterEach(async () => {
  await eventually(async () => (await searches()) === 0);
  jest.restoreAllMocks();
  jest.useRealTimers();
});

/**
 * Stops the service's clock. A job that `isHeld` then takes up its thread until the job is stopped, or
 * until the test calls its `finish`.
 */
function hold(isHeld) {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  const { run } = BackgroundThread.prototype;
  const held = [];
  jest.spyOn(BackgroundThread.prototype, 'run').mockImplementation(function (order, ...rest) {
    if (!isHeld(order)) return run.call(this, order, ...rest);
    return new Promise((resolve) => {
      const stopped = { outcome: { isStopped: true }, worked: 0 };
      jest.spyOn(this, 'stop').mockImplementation(() => resolve(stopped));
      const input = { ...order.input, milliseconds: 0 };
      held.push({ finish: () => resolve(run.call(this, { ...order, input })) });
    });
  });
  return held;
}

const holdHardEndgames = () =>
  hold(({ input }) => input.rack === hardEndgame().rack && input.milliseconds >= 1000);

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
  for (let sent = 0; sent < count; sent++) send();
  return () => leave.abort();
}

test('while long endgames run, those with no room are refused, and all short work is answered', async () => {
  holdHardEndgames();
  const answers = [];
  const leave = flood(answers, 'a', 40, 10_000);
  // One runs and one waits, since a third could not end within the 20 s.
  await eventually(() => answers.length === 38);
  const short = await Promise.all([
    api.ask('/v1/endgame/solve', hardEndgame(50)),
    api.ask('/v1/games/review', RECORD),
    api.ask('/v1/moves/choose', { rack: 'QI', level: 'hard', bag: 3 }),
    api.read('/v1/words?pattern=q?'),
  ]);
  expect(short).toMatchObject([{ exact: false }, { turns: [{}, {}] }, { score: 22 }, { total: 1 }]);
  expect([answers, await searches()]).toEqual([Array(38).fill('a busy'), 2]);
  leave();
});

test('a search that runs out of time is stopped, and the next in its lane then runs', async () => {
  const held = holdHardEndgames();
  const answers = [];
  flood(answers, 'a', 1, 10_000);
  await eventually(() => held.length === 1);
  jest.advanceTimersByTime(20_000);
  await eventually(() => answers.length === 1);
  flood(answers, 'a', 1, 10_000);
  (await eventually(() => held[1])).finish();
  await eventually(() => answers.length === 2);
  expect(answers).toEqual(['a timeout', 'a solved']);
});

test('an easy endgame with a long limit does not wait behind a hard one', async () => {
  const held = holdHardEndgames();
  const leave = flood([], 'a', 1, 10_000);
  await eventually(() => held.length === 1);
  const easy = { board: endgameBoard(['S', 'Q']), rack: 'S', milliseconds: 10_000 };
  expect((await api.ask('/v1/endgame/solve', easy)).exact).toBe(true);
  leave();
});

test('a caller who has filled a lane does not starve the next', async () => {
  const held = holdHardEndgames();
  const answers = [];
  const leave = flood(answers, 'a', 60, 1000);
  const hasTaken = (count) => eventually(async () => answers.length + (await searches()) === count);
  await hasTaken(60);
  expect(await searches()).toBeGreaterThan(15);
  flood(answers, 'b', 1, 1000);
  await hasTaken(61);
  const solved = () => answers.filter((answer) => answer.endsWith('solved'));
  for (const count of [1, 2]) {
    jest.advanceTimersByTime(1000);
    (await eventually(() => held.shift())).finish();
    await eventually(() => solved().length === count);
  }
  expect(solved()).toEqual(['a solved', 'b solved']);
  leave();
});

test('searches whose callers hang up are dropped, and until then they hold up only other long searches', async () => {
  hold(({ input }) => input.variant === 'super');
  const request =
    'GET /v1/moves/best?variant=super&rack=????EST&count=true HTTP/1.1\r\nHost: a\r\n\r\n';
  const callers = Array.from({ length: 10 }, () => socketTo(api.url()));
  for (const socket of callers) socket.write(request);
  await eventually(async () => (await searches()) === 10);

  expect((await api.read('/v1/moves/best?rack=QI')).moves[0].score).toBe(22);
  expect((await api.read('/v1/words?letters=QI')).total).toBe(1);
  const words = Array(10_000).fill('qi');
  expect((await api.ask('/v1/word-checks', { words })).allValid).toBe(true);
  expect(await searches()).toBe(10);

  for (const socket of callers) socket.resetAndDestroy();
  await eventually(async () => (await searches()) === 0);
  expect(
    await metric('tilejudge_http_requests_total{method="GET",route="/v1/moves/best",status="499"}'),
  ).toBe(10);
});

test('lookups are answered while a long record is audited', async () => {
  const held = hold(({ job }) => job === 'auditGame');
  const record = `#player1 a A\n#player2 b B\n${'>a: 8H QUIZZED +1 1\n>a: -- -1 0\n'.repeat(995)}`;
  const audit = api.ask('/v1/games/audit', record);
  await eventually(() => held.length === 1);
  expect((await api.read('/v1/words/qi')).valid).toBe(true);
  held[0].finish();
  expect((await audit).turns).toHaveLength(1990);
});

describe('with no deadline', () => {
  useStoppedClock();

  test.each(listOperations(document).filter(({ operation }) => operation.requestBody))(
    'POST $path answers a large request, on a thread, as it does a small one',
    async ({ path, operation }) => {
      const { example } = Object.values(operation.requestBody.content)[0];
      const answerTo = async (query) => {
        const { status, type, text, body } = await patient.post(path + query, example);
        return [status, type, String(text ?? body)];
      };
      const run = jest.spyOn(BackgroundThread.prototype, 'run');
      for (const query of ['', '?format=text', '?lexicon=none-such']) {
        const small = await answerTo(query);
        const size = jest.spyOn(costs, 'sizeCost').mockReturnValue(costs.BACKGROUND_COST);
        run.mockClear();
        expect(await answerTo(query)).toEqual(small);
        if (query === '') expect(run).toHaveBeenCalled();
        size.mockRestore();
      }
    },
  );
});

test('a simulation that lasts is lent a helper thread, which gets the same request', async () => {
  const run = jest.spyOn(BackgroundThread.prototype, 'run');
  const leave = new AbortController();
  const input = { rack: 'AEINRST', milliseconds: 10_000 };
  const options = { method: 'POST', body: JSON.stringify(input), signal: leave.signal };
  // A simulation that ends before the help comes is followed by another.
  const asking = (async () => {
    for (;;) await (await fetch(`${patient.url()}/v1/moves/simulate`, options)).text();
  })().catch(() => undefined);
  const findHelp = () => run.mock.calls.find(([{ owner }]) => owner);
  const [order] = await eventually(findHelp).finally(() => leave.abort());
  await asking;
  expect(order).toMatchObject({ job: 'simulateMoves', input });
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
