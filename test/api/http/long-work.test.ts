import { deflateSync } from 'node:zlib';
import { expectProblem, useApi } from '../../support/api';
import { hardEndgame } from '../../support/table';

const api = useApi();
const hasty = useApi({ TILEJUDGE_SEARCH_TIMEOUT: '1' });

test('a search past the deadline is a 503', async () => {
  expect(await hasty.post('/v1/endgame/solve', hardEndgame(10_000))).toMatchObject({
    status: 503,
    headers: { 'retry-after': '1' },
    body: { code: 'timeout', detail: expect.stringContaining('after 1 s') },
  });
});

const packed = (json) => `tj1.${deflateSync(json).toString('base64url')}`;

test.each([
  ['a game of a million [', 'games/gcg', { game: packed('['.repeat(1e6)) }, 422, 'game', '8 deep'],
  [
    'a game of a million numbers',
    'games/gcg',
    { game: packed(`[${'1,'.repeat(1e6)}1]`) },
    422,
    'game',
    'over 100000 values',
  ],
  [
    'a form of a million [',
    'endgame/tally',
    `players=${'['.repeat(1e6)}`,
    400,
    'players',
    '8 deep',
  ],
  [
    'a name of a million [',
    'endgame/tally',
    `a${'['.repeat(1e6)}=1`,
    400,
    `a${'['.repeat(99)}`,
    'no such field',
  ],
  [
    'a word of 1 MB',
    'word-checks',
    { words: ['qi', 'a'.repeat(1e6)] },
    400,
    'words[1]',
    'at most 1000',
  ],
  [
    'a challenged word of 1 MB',
    'challenges',
    { words: ['a'.repeat(1e6)] },
    400,
    'words[0]',
    'at most 1000',
  ],
])('%s is refused before it is worked on', async (_, path, body, status, field, detail) => {
  expectProblem(await api.post(`/v1/${path}`, body), status, field, detail);
});
