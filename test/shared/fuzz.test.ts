import fc from 'fast-check';
import { useApi } from '../support/api';
import { damaged } from '../support/damage';
import { SEED } from '../support/fixtures';
import { readJsonLines, readShared } from '../support/shared-data';

const api = useApi({ TILEJUDGE_LEXICON: 'csw07' });
const index = readJsonLines('games', 'index.jsonl');
const records = index.map(({ file }) => readShared('games', file).toString());
const boards = index.flatMap(({ board }) =>
  board ? [board, `${board} AEIRST?/ 0/0 0 lex TWL06;`] : [],
);
const moves = records.flatMap(
  (text) => text.match(/(?<= )(?:\d+[A-O]|[A-O]\d+) \S+(?= +\+)/g) ?? [],
);

/** Runs the requests, and gives the statuses that they met. */
async function statusesOf(requests, numRuns) {
  const statuses = new Set();
  const property = fc.asyncProperty(requests, async ([path, body]) => {
    const { status, text } = await api.post(path, body);
    expect([200, 400, 422]).toContain(status);
    expect(text).not.toMatch(/undefined|NaN|Infinity/);
    statuses.add(status);
  });
  await fc.assert(property, { seed: SEED, numRuns });
  return statuses;
}

test('damaged records are audited or refused', async () => {
  const paths = fc
    .constantFrom('', '?format=text', '?rules=wespa')
    .map((query) => `/v1/games/audit${query}`);
  expect(await statusesOf(fc.tuple(paths, damaged(records)), 2500)).toContain(200);
});

test('damaged boards and moves are judged or refused', async () => {
  const [board, move] = [fc.constantFrom(...boards), damaged(moves)];
  const requests = fc.oneof(
    fc.tuple(fc.constant('/v1/boards/check'), fc.record({ board: damaged(boards) })),
    fc.tuple(
      fc.constant('/v1/moves/best'),
      fc.record({ board: damaged(boards), rack: damaged(['AEI blank']) }),
    ),
    fc.tuple(
      fc.constantFrom('/v1/moves/check', '/v1/moves/score', '/v1/challenges'),
      fc.record({ board, move }),
    ),
    fc.tuple(
      fc.constant('/v1/moves/check'),
      fc.record({ onBoard: fc.array(move, { maxLength: 3 }), move }),
    ),
  );
  expect(await statusesOf(requests, 2500)).toEqual(new Set([200, 400, 422]));
});
