import { expectProblem, useApi } from '../../support/api';

const api = useApi();
const seat = (score, rack, more = {}) => ({ score, rack, ...more });
const tally = (players, more = {}) => api.ask('/v1/endgame/tally', { players, ...more });
const column = ({ players }, field) => players.map((player) => player[field]);

describe('racks', () => {
  test('move to the player who goes out', async () => {
    const result = await tally([seat(100, 'QA'), seat(90, ''), seat(95, 'K?')]);
    expect(column(result, 'rackAdjustment')).toEqual([-11, 16, -5]);
    expect(column(result, 'score')).toEqual([89, 106, 90]);
    expect(result).toMatchObject({ ending: 'out', winners: ['Player 2'], tieBroken: false });
  });

  test.each([{ rules: 'naspa' }, { rules: 'wespa' }, { houseRules: { goingOut: 'double' } }])(
    'are doubled under %j',
    async (rules) => {
      expect(column(await tally([seat(100, 'QA'), seat(90, '')], rules), 'score')).toEqual([
        100, 112,
      ]);
    },
  );

  test.each(['scoreless', 'blocked'])(
    'count against their holders when the ending is %s',
    async (ending) => {
      expect(
        column(await tally([seat(5, 'Q'), seat(20, 'VV')], { ending, rules: 'naspa' }), 'score'),
      ).toEqual([-5, 12]);
    },
  );

  test('count, and the bag does not', async () => {
    expect(
      column(await tally([seat(50, 'AAAAAAA'), seat(50, 'EEEEEED')], { bag: 60 }), 'score'),
    ).toEqual([43, 42]);
  });
});

describe('ties', () => {
  test('go to whoever led before the racks', async () => {
    const result = await tally([seat(101, 'A'), seat(110, 'Q'), seat(102, 'D')]);
    expect(result).toMatchObject({ winners: ['Player 2'], tieBroken: true });
    expect(column(result, 'rank')).toEqual([2, 1, 2]);
  });

  test('count time penalties and corrections in that comparison', async () => {
    // Both finish on 100. Before the racks they had 112 - 10 = 102 and 104.
    expect((await tally([seat(112, 'D', { secondsUsed: 1530 }), seat(104, 'F')])).winners).toEqual([
      'Player 2',
    ]);
    expect((await tally([seat(112, 'D', { correction: -10 }), seat(104, 'F')])).winners).toEqual([
      'Player 2',
    ]);
  });

  test('are shared if that is level too, and ranks run 1, 1, 3', async () => {
    const result = await tally([seat(100, 'A'), seat(100, 'E'), seat(50, 'I'), seat(59, 'Q')]);
    expect(result).toMatchObject({ winners: ['Player 1', 'Player 2'], tieBroken: false });
    expect(column(result, 'rank')).toEqual([1, 1, 3, 3]);
  });

  test('stand if the house says so', async () => {
    expect(
      (await tally([seat(101, 'A'), seat(110, 'Q')], { houseRules: { tieBreak: false } })).winners,
    ).toHaveLength(2);
  });
});

describe('clocks', () => {
  const timed = (...seconds) => seconds.map((secondsUsed) => seat(100, 'E', { secondsUsed }));

  test('take 10 for each minute or part of one past 25', async () => {
    expect(column(await tally(timed(1500, 1501, 1620, 1621)), 'timePenalty')).toEqual([
      0, -10, -20, -30,
    ]);
  });

  test('follow the house', async () => {
    const houseRules = { clockMinutes: 10, overtimePenalty: 3 };
    expect(column(await tally(timed(600, 661), { houseRules }), 'timePenalty')).toEqual([0, -6]);
  });

  test('do not run under the casual rules', async () => {
    const result = await tally(timed(9000, 0), { rules: 'casual' });
    expect(column(result, 'timePenalty')).toEqual([0, 0]);
    expect(result.notes).toContainEqual(expect.stringContaining('no clock'));
  });
});

test.each([
  [{ players: [seat(1, ''), seat(1, '')] }, 422, 'players', 'empty racks'],
  [{ players: [seat(1, 'Z'), seat(1, 'Z')] }, 422, 'players', '2 Z tiles; the set has 1'],
  [{ players: [seat(1, ''), seat(1, 'A')], bag: 3 }, 422, 'bag', 'needs an empty bag'],
  [
    { players: [seat(1, 'E'), seat(1, 'A')], bag: 3, ending: 'blocked' },
    422,
    'bag',
    'needs an empty bag',
  ],
  [{ players: [seat(1, 'E'), seat(1, 'A')], bag: 99 }, 422, 'bag', '101 tiles'],
  [{ players: [seat(1, 'E'), seat(1, 'A')], ending: 'out' }, 422, 'ending', 'no rack is empty'],
  [{ players: [seat(1, ''), seat(1, 'A')], ending: 'blocked' }, 422, 'ending', 'the ending is out'],
  [
    { players: [seat(1, 'A'), seat(1, 'A'), seat(1, 'A')], rules: 'wespa' },
    422,
    'players',
    'for 2 players',
  ],
  [
    { players: [seat(1, 'A', { name: 'Al' }), seat(1, 'A', { name: ' Al' })] },
    422,
    'players[1].name',
    'must differ',
  ],
  [{ players: [seat(1, 'A'), seat(1, 'AEIOUAEI')] }, 422, 'players[1].rack', 'at most 7'],
  [{ players: [seat(1, 'A')] }, 400, 'players', 'at least 2'],
  [{ players: Array(5).fill(seat(1, 'A')) }, 400, 'players', 'at most 4'],
  [{ players: [seat(1.5, 'A'), seat(1, 'A')] }, 400, 'players[0].score', 'whole number'],
  [{ players: [seat(1, 'A'), { score: 1 }] }, 400, 'players[1].rack', 'required'],
])('refuses what cannot be: %#', async (request, status, field, detail) => {
  expectProblem(await api.post('/v1/endgame/tally', request), status, field, detail);
});

test('the text form shows each sum, and a name cannot forge a line', async () => {
  const players = [
    seat(380, '', { name: 'Ann\nBo wins' }),
    seat(410, 'QI', { name: 'Bo', secondsUsed: 1501, correction: -5 }),
  ];
  expect(await api.text('/v1/endgame/tally', { players })).toEqual([
    'Ann\\u000aBo wins wins. Ann\\u000aBo wins went out.',
    '  1. Ann\\u000aBo wins: 380 + 11 (QI 11) = 391',
    '  2. Bo: 410 - 11 (own rack QI) - 10 (1 minute over) - 5 (correction) = 384',
  ]);
});
