import { deflateSync } from 'node:zlib';
import { listOperations } from '../../../src/tools/document';
import { expectProblem, useApi } from '../../support/api';
import { document } from '../../support/contract';
import { eventually } from '../../support/processes';
import { metricIn, socketTo } from '../../support/sockets';
import { hardEndgame } from '../../support/table';

const api = useApi({ TILEJUDGE_SEARCH_QUEUE: '30' });
const hasty = useApi({ TILEJUDGE_SEARCH_TIMEOUT: '1' });

const LONG_SEARCH = '/v1/moves/best?variant=super&rack=????EST&count=true';
const searchesIn = async (service) =>
  metricIn((await service.get('/metrics')).text, 'tilejudge_searches');

test('searches whose callers hang up are dropped, and until then they hold up only other long searches', async () => {
  const callers = Array.from({ length: 40 }, () => socketTo(api.url()));
  for (const socket of callers) socket.write(`GET ${LONG_SEARCH} HTTP/1.1\r\nHost: a\r\n\r\n`);
  await eventually(async () => (await searchesIn(api)) >= 25);

  expect((await api.read('/v1/moves/best?rack=QI')).moves[0].score).toBe(22);
  expect((await api.read('/v1/words?letters=QI')).total).toBe(1);
  expect((await api.ask('/v1/word-checks', { words: Array(10_000).fill('qi') })).allValid).toBe(
    true,
  );
  expect(await searchesIn(api)).toBeGreaterThan(10);

  for (const socket of callers) socket.destroy();
  await eventually(async () => (await searchesIn(api)) === 0);
  const { text } = await api.get('/metrics');
  expect(
    metricIn(
      text,
      'tilejudge_http_requests_total{method="GET",route="/v1/moves/best",status="499"}',
    ),
  ).toBeGreaterThan(10);
  expect((await api.read('/v1/words?pattern=q?')).words).toMatchObject([{ word: 'QI' }]);
});

test('a search past the deadline is a 503, and the next one is answered', async () => {
  expect(await hasty.post('/v1/endgame/solve', hardEndgame(10_000))).toMatchObject({
    status: 503,
    headers: { 'retry-after': '1' },
    body: { code: 'timeout', detail: expect.stringContaining('after 1 s') },
  });
  await eventually(async () => (await hasty.get('/v1/words?pattern=q?')).body.total === 1);
});

test('lookups are answered while a long record is audited', async () => {
  const record = `#player1 a A\n#player2 b B\n${'>a: 8H QUIZZED +1 1\n>a: -- -1 0\n'.repeat(995)}`;
  let [audit, lookups] = [undefined, 0];
  const asked = api.post('/v1/games/audit', record).then((response) => (audit = response.body));
  for (; !audit; lookups++) await api.read('/v1/words/qi');
  await asked;
  expect(audit.turns).toHaveLength(1990);
  // On the HTTP thread, the audit would let through only the few that overlap its upload.
  expect(lookups).toBeGreaterThan(10);
});

test.each(listOperations(document).filter(({ operation }) => operation.requestBody))(
  'POST $path answers a large request, on a thread, as it does a small one',
  async ({ path, operation }) => {
    const { example } = Object.values(operation.requestBody.content)[0];
    const body = typeof example === 'string' ? example : JSON.stringify(example);
    for (const query of ['', '?format=text', '?lexicon=none-such']) {
      const [small, large] = [
        await api.post(path + query, body),
        await api.post(path + query, body + ' '.repeat(5000)),
      ];
      expect([large.status, large.type, String(large.text ?? large.body)]).toEqual([
        small.status,
        small.type,
        String(small.text ?? small.body),
      ]);
    }
  },
);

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
