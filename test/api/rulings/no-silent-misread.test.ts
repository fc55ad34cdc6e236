// Input whose plain reading would give a result that the caller is unlikely to have meant.
import { expectProblem, useApi } from '../../support/api';

const api = useApi();
const tally = (rack, more = {}) =>
  api.post('/v1/endgame/tally', {
    players: [
      { score: 380, rack },
      { score: 385, rack: 'QI' },
    ],
    ...more,
  });
const EMPTY = '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15';

test.each([
  'none',
  'Out',
  'blank',
  'a blank',
  'went out',
  'no tiles',
  'two Es',
  'an E',
  'a Q',
  'just the x',
  'AEIOu',
  'Zblank',
])('a rack of %j at the end is refused', async (rack) => {
  expectProblem(await tally(rack), 400, 'players[0].rack', 'capitals');
  const sheet = await api.post('/v1/games/sheet', { players: ['A', 'B'], racks: [rack, 'QI'] });
  expectProblem(sheet, 400, 'racks[0]', 'capitals');
});

test.each([
  ['NONE', 'NONE'],
  ['X blank', 'X?'],
  ['x i', 'XI'],
  ['Xi', 'XI'],
  ['x and a blank', 'X?'],
])('a rack of %j is %s', async (typed, rack) => {
  expect((await tally(typed)).body.players[0].rack).toBe(rack);
});

test('a Spanish rack at the end must say whether LL is one tile', async () => {
  const spanish = { variant: 'spanish' };
  expectProblem(await tally('ALL', spanish), 400, 'players[0].rack', '[LL]');
  const points = async (rack) => (await tally(rack, spanish)).body.players[0].rackPoints;
  expect([await points('A[LL]'), await points('A L L')]).toEqual([1 + 8, 1 + 1 + 1]);
});

test('times that look like minutes are refused only if the winner depends on them', async () => {
  const timed = (secondsUsed) =>
    api.post('/v1/endgame/tally', {
      players: [
        { score: 400, rack: '', secondsUsed },
        { score: 380, rack: 'E' },
      ],
    });
  expect((await timed(26)).body).toMatchObject({
    winners: ['Player 1'],
    noteCodes: ['short-times'],
  });
  expectProblem(await timed(28), 400, 'players[0].secondsUsed', 'give 1680');
});

test('racks that cannot be those of the game are refused', async () => {
  expectProblem(await tally('AE', { bag: 20 }), 422, 'players', 'Every rack has 7 tiles');
  const sheet = (racks) =>
    api.post('/v1/games/sheet', { players: ['Ann', 'Bo'], moves: ['8H QI'], racks });
  expectProblem(await sheet(['AE', '']), 422, 'racks', 'Ann made the last play');
  expectProblem(await sheet(['', 'Q']), 422, 'racks', '2 Q tiles');
});

test.each(['naspa', 'wespa'])(
  'under %s, a player more than ten minutes late forfeits',
  async (rules) => {
    const winners = async (secondsUsed, houseRules?) => {
      const players = [
        { name: 'Ann', score: 500, rack: '', secondsUsed },
        { name: 'Bo', score: 300, rack: 'E' },
      ];
      return (await api.ask('/v1/endgame/tally', { rules, players, houseRules })).winners;
    };
    const lifted = { maxOvertimeMinutes: 100_000 };
    expect([await winners(2100), await winners(2101), await winners(2101, lifted)]).toEqual([
      ['Ann'],
      ['Bo'],
      ['Ann'],
    ]);
  },
);

test('a tally is also a link', async () => {
  const link =
    'players[0][name]=Ann&players[0][score]=380&players[0][rack]=&players[1][score]=385&players[1][rack]=QI';
  const { body, headers } = await api.get(`/v1/endgame/tally?${link}&goingOut=double`);
  expect(body.players.map(({ score }) => score)).toEqual([380 + 22, 385]);
  expect(headers.etag).toBeDefined();
});

test.each(['/v1/word-checks', '/v1/challenges'])(
  'two words in one are refused by %s',
  async (path) => {
    expectProblem(await api.get(path, { words: 'ice cream' }), 400, 'words', 'more than one word');
  },
);

test('punctuation around a good word is dropped, unless it may be a blank', async () => {
  expect(await api.read('/v1/words/qi!')).toMatchObject({
    word: 'QI',
    valid: true,
    noteCodes: ['punctuation-dropped'],
  });
  expectProblem(await api.get('/v1/words/qi%3F'), 400, 'word', 'blank or a question mark');
  expectProblem(await api.get('/v1/challenges', { words: 'Q1' }), 400, 'words[0]', 'cannot spell');
});

describe('a CGP line', () => {
  const cgp = (operations, racks = 'AEINRST/ 0/0') => `${EMPTY} ${racks} 0 ${operations}`;
  const challenge = (operations, more = {}) =>
    api.get('/v1/challenges', { board: cgp(operations), move: '8H RETAINS', ...more });

  test('sets the bonus and the challenge rule, unless the request does', async () => {
    const score = async (more) =>
      (await api.read('/v1/moves/score', { board: cgp('bb 35;'), move: '8H RETAINS', ...more }))
        .score;
    expect([await score({}), await score({ bingoBonus: 40 })]).toEqual([16 + 35, 16 + 40]);
    const rule = async (...given) => (await challenge(given[0], given[1])).body.rule;
    expect([
      await rule('cr 5pt;'),
      await rule('cr single;'),
      await rule('cr 5pt;', { challenge: 'void' }),
    ]).toEqual(['five-point', 'free', 'void']);
  });

  test.each([
    ['cr triple;', 422],
    ['bb many;', 400],
    ['bdn Hexagon;', 400],
    ['var wordsmog;', 400],
    ['bdn SuperCrosswordGame; ld french;', 400],
  ])('with %s is refused, not read as a classic game', async (operations, status) => {
    expectProblem(await challenge(operations), status, 'board', '');
  });

  test('starts a game with both racks and both scores', async () => {
    const board = cgp('', 'AEINRST/BCDFGHJ 30/45');
    const { views } = await api.ask('/v1/games/start', {
      board,
      players: ['Ann', 'Bo'],
      toMove: 'Bo',
    });
    expect(views.map(({ rack }) => rack)).toEqual(['BCDFGHJ', 'AEINRST']);
    expect(views[0].players.map(({ score }) => score)).toEqual([45, 30]);
  });
});

test.each([
  ['the query', () => api.get('/v1/moves/score?move=8H+C4T&format=text')],
  ['Accept', () => api.get('/v1/moves/score?move=8H+C4T', undefined, { Accept: 'text/plain' })],
  ['the body', () => api.post('/v1/moves/score', { move: '8H C4T', format: 'text' })],
])('an error is text if %s asks for that', async (_, send) => {
  expect(await send()).toMatchObject({
    status: 400,
    type: 'text/plain',
    text: expect.stringMatching(/^Invalid request. move: "4" is not a tile.*\n$/),
  });
});
