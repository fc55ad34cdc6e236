import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { createLocalClient } from 'tilejudge/local';
import { inPackage } from '../../src/paths';
import { listOperations } from '../../src/tools/document';
import { useApi, useStoppedClock } from '../support/api';
import { expectSameLocally } from '../support/cases';
import { document } from '../support/contract';
import { eventually, PATIENCE_MS, tilejudge } from '../support/processes';
import { hardEndgame } from '../support/table';

const api = useApi();
let local;
beforeAll(() => void (local = createLocalClient({ dataDir: api.dataDir })));
afterAll(() => local.close());

describe('with no deadline', () => {
  useStoppedClock();

  test.each(listOperations(document).filter(({ path }) => path !== '/metrics'))(
    '$method $path answers its example as it does over HTTP',
    async ({ method, path: route, operation }) => {
      const given = operation.parameters.filter(({ example }) => example !== undefined);
      const query = given.filter((one) => one.in === 'query').map((one) => [one.name, one.example]);
      const url = `${route.replace('{word}', given[0]?.example)}?${new URLSearchParams(query)}`;
      const body = Object.values(operation.requestBody?.content ?? {}).at(0)?.example;
      for (const more of ['', '&format=text', '&lexicn=twl'])
        await expectSameLocally(api, local, { method, path: url + more, body });
    },
  );
});

test.each([
  ['GET', '/v1/word/qi'],
  ['GET', '/V1/WORDS/%C3%A9t%C3%A9/'],
  ['GET', '/v1/words/%zz'],
  ['GET', '/v1/games/start'],
  ['POST', '/v1/moves/score', '{"move": '],
  ['POST', '/v1/word-checks', ' '.repeat(2 ** 20 + 1)],
])('%s %s is also answered as over HTTP', (method, url, body = undefined) =>
  expectSameLocally(api, local, { method, path: url, body }),
);

test('it sees a list that is imported later', async () => {
  const file = path.join(api.dataDir, 'words.txt');
  writeFileSync(file, 'zzyzx\nqi\n');
  await tilejudge(['--data-dir', api.dataDir, 'lexicon', 'import', file, '--id', 'mine']);
  const params = { path: { word: 'zzyzx' }, query: { lexicon: 'mine' } };
  await eventually(async () => (await local.GET('/v1/words/{word}', { params })).data?.valid);
});

// On a busy machine the first few of these endgames may end by themselves, but never all of them.
const manyTimes = (ask) => Array.from({ length: 40 }, ask);
const unfinished = (outcomes) => [...new Set(outcomes)].filter((outcome) => outcome !== 200);

test('long work leaves the program free, waits its turn without a refusal, and can be aborted', async () => {
  const leave = new AbortController();
  const long = manyTimes(() =>
    local.POST('/v1/endgame/solve', { body: hardEndgame(10_000), signal: leave.signal }).then(
      ({ response }) => response.status,
      ({ name }) => name,
    ),
  );
  const { data } = await local.POST('/v1/endgame/solve', { body: hardEndgame(50) });
  expect(data.exact).toBe(false);
  leave.abort();
  expect(unfinished(await Promise.all(long))).toEqual(['AbortError']);
});

test('closing ends the work that runs and the work that waits', async () => {
  const own = createLocalClient({ dataDir: api.dataDir });
  const long = manyTimes(() => own.POST('/v1/endgame/solve', { body: hardEndgame(10_000) }));
  await own.GET('/v1/words?pattern=q?');
  await own.close();
  const answers = await Promise.all(long);
  expect(unfinished(answers.map(({ error }) => error?.code ?? 200))).toEqual(['busy']);
  await expect(own.GET('/v1/rules')).rejects.toThrow('closed');
});

test.each([
  ['module', "import { createLocalClient } from 'tilejudge/local';"],
  ['commonjs', "const { createLocalClient } = require('tilejudge/local');"],
])('a program of type %s gets its long answer, and then ends by itself', async (type, load) => {
  const program = `${load}
    createLocalClient({ dataDir: ${JSON.stringify(api.dataDir)} })
      .GET('/v1/words', { params: { query: { pattern: 'q?' } } })
      .then(({ data }) => console.log(data.words[0].word));`;
  const options = { cwd: inPackage(), env: { PORT: 'its own' }, timeout: PATIENCE_MS };
  const args = [`--input-type=${type}`, '-e', program];
  expect(await promisify(execFile)(process.execPath, args, options)).toEqual({
    stdout: 'QI\n',
    stderr: '',
  });
});

test('400 audits that are sent at once all wait their turn', async () => {
  const { example } = document.paths['/v1/games/audit'].post.requestBody.content['text/plain'];
  // A long note sends each audit to a lane, and makes the waiting bodies large.
  const body = `${example}\n#note ${'word '.repeat(10_000)}`;
  const answers = await Promise.all(
    Array.from({ length: 400 }, () => local.POST('/v1/games/audit', { body })),
  );
  expect(answers.map(({ response }) => response.status)).toEqual(Array(400).fill(200));
});

test('closing leaves no timer and no thread, not even one that lets the program end', async () => {
  // Node's own list of active resources leaves out those that are not referenced.
  const program = `
    const [timers, threads] = [new Map(), []];
    const { createLocalClient } = require('tilejudge/local');
    require('node:async_hooks').createHook({
      init(id, type, _, resource) {
        if (type === 'Timeout') timers.set(id, String(resource._onTimeout));
      },
      destroy: (id) => timers.delete(id),
    }).enable();
    process.on('worker', (thread) => threads.push(thread));
    let hadBoth;
    (async () => {
      const local = createLocalClient({ dataDir: ${JSON.stringify(api.dataDir)} });
      await local.GET('/v1/words', { params: { query: { pattern: '*' } } });
      await local.POST('/v1/moves/simulate', { body: { rack: 'AEINRST', rollouts: 10 } });
      const running = local.POST('/v1/endgame/solve', { body: ${JSON.stringify(hardEndgame(10_000))} });
      await local.GET('/v1/rules');
      hadBoth = timers.size > 0 && threads.length > 0;
      await local.close();
      await running;
    })();
    process.once('beforeExit', () => setImmediate(() => console.log(JSON.stringify({
      hadBoth,
      timers: [...timers.values()],
      threads: threads.filter(({ threadId }) => threadId !== -1).length,
    }))));`;
  const options = { cwd: inPackage(), env: {}, timeout: PATIENCE_MS };
  const { stdout } = await promisify(execFile)(process.execPath, ['-e', program], options);
  const { timers, ...rest } = JSON.parse(stdout);
  expect(rest).toEqual({ hadBoth: true, threads: 0 });
  // Node has a timer of its own, which keeps the Date header for up to a second.
  expect(timers.filter((source) => !source.includes('utcCache'))).toEqual([]);
});
