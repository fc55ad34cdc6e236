// The built background thread, driven without a scheduler.
import { BackgroundThread } from '../../../src/api/http/scheduler/background-thread';
import { SplitOwner } from '../../../src/api/http/scheduler/split';
import { simulateMovesJob } from '../../../src/api/moves/strategy-jobs';
import { Catalog } from '../../../src/lexicon/catalog';
import { withoutHelpers } from '../../../src/solver/split';
import { classic, variants } from '../../support/fixtures';
import { endgameBoard, hardEndgame } from '../../support/table';

/** No route accepts so long a time limit. */
const FOR_EVER = 1e9;
const defaults = { offensiveWords: 'show' };
const catalog = new Catalog().refresh();
const thread = new BackgroundThread({ variants: [classic.definition], defaults, niceness: 0 });
afterAll(() => thread.close());

const orderOf = (job, input) => ({
  job,
  input,
  startedAt: performance.now(),
  lexicons: catalog.share(),
  helpers: 0,
});

/** Blocks, as the thread that owns a job does, so the test's own time limit could not end the wait. */
function blockUntil(isDone) {
  const nothing = new Int32Array(new SharedArrayBuffer(4));
  for (let tries = 0; !isDone(); tries++) {
    if (tries > 20_000) throw new Error('The helper did not do its parts.');
    Atomics.wait(nothing, 0, 0, 5);
  }
}

test.each([
  ['rollouts', { played: ['8H CAT'], rack: 'BEIORVW', rollouts: 1200, lexicon: 'twl06' }],
  [
    'endgames of the last draws',
    {
      board: endgameBoard(['AEEINRT', 'CCQVVWW'], 'U'),
      rack: 'AEEINRT',
      lowercase: 'blank',
      moves: ['9B TRAINEE'],
    },
  ],
])('a simulation whose %s a helper does is the same as one without it', async (_, fields) => {
  const input = { ...fields, seed: '1', milliseconds: FOR_EVER };
  const simulate = (split) =>
    simulateMovesJob.run({ catalog, variants, defaults, checkpoint() {}, split }, input);
  let report;
  const owner = new SplitOwner(1, ([port]) => {
    report = thread.run({ ...orderOf('simulateMoves', input), owner: port });
  });
  let helpedParts = 0;
  // This thread holds the first part that it claims, until the helper has done all the others.
  const helped = simulate((work) => (parts) => {
    helpedParts += parts.length;
    return owner.run((part) => {
      blockUntil(() => parts.every((other, at) => other === part || owner.hasResult(at)));
      helpedParts--;
      return work(part);
    }, parts);
  });
  owner.close();
  expect((await report).outcome).toEqual({ output: undefined });
  expect(helpedParts).toBeGreaterThan(1);
  expect(helped).toEqual(simulate(withoutHelpers));
});

test('a search that is told to stop ends, and its thread takes the next job', async () => {
  const running = thread.run(orderOf('solveEndgame', hardEndgame(FOR_EVER)));
  thread.stop();
  expect((await running).outcome).toEqual({ isStopped: true });
  const next = await thread.run(orderOf('solveEndgame', hardEndgame(0)));
  expect(next.outcome).toMatchObject({ output: { exact: false } });
});
