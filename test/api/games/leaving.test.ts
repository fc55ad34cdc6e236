import { expectProblem, useApi } from '../../support/api';
import { audit } from '../../support/records';
import { endgameBoard, sitDown } from '../../support/table';

const api = useApi();

const RACKS = ['ACENRST', 'BDEILOU', 'AEGHIMN', 'EFOPRVW'];
const CLOCK = { houseRules: { clockMinutes: 1, maxOvertimeMinutes: 2 } };
const recordOf = async (table) =>
  (await api.post('/v1/games/gcg', { game: table.state().game })).text;

test("a leaver's tiles go into the bag, their turns are skipped, and they can do no more", async () => {
  const table = await sitDown(api, RACKS.slice(0, 3));
  expect(await table.act('Bo', { resign: true })).toEqual(['resign Bo']);
  // 100 tiles, less two racks of 7.
  expect(table.view('Bo')).toMatchObject({
    rack: '',
    bagCount: 86,
    toMove: 'Ann',
    status: 'playing',
    players: [{ rackCount: 7 }, { rackCount: 0, left: 'resign' }, { rackCount: 7 }],
  });
  await table.act('Ann', '8H CAT');
  expect(table.view().toMove).toBe('Cy');
  for (const action of ['-', { challenge: {} }, { resign: true }, { secondsSpent: 1 }])
    expect(await table.refusal('Bo', action)).toEqual(['not-your-turn']);
});

test('leaving on your turn passes it on, and is not a scoreless turn', async () => {
  const table = await sitDown(api, RACKS.slice(0, 3), { houseRules: { scorelessTurns: 2 } });
  await table.act('Ann', '-');
  await table.act('Bo', { resign: true });
  expect(table.view()).toMatchObject({ toMove: 'Cy', status: 'playing' });
  await table.act('Cy', '-');
  // ACENRST is worth 9 and AEGHIMN 13.
  expect(table.state().result).toMatchObject({
    ending: 'scoreless',
    players: [
      { score: -9, rank: 1 },
      { score: 0, rank: 3 },
      { score: -13, rank: 2 },
    ],
  });
});

test('whoever leaves first ranks last, whatever the scores', async () => {
  const table = await sitDown(api, RACKS, { scores: [0, 300, 200, 100], ...CLOCK });
  await table.act('Bo', { resign: true });
  expect(await table.act('Cy', { secondsSpent: 181 })).toEqual(['timeout Cy']);
  await table.act('Di', { resign: true });
  expect(table.state().result.players.map(({ rank, score }) => [rank, score])).toEqual([
    [1, 0],
    [4, 300],
    [3, 180],
    [2, 100],
  ]);
  const { discrepancies, notes } = await audit(api, await recordOf(table));
  expect(discrepancies).toEqual([]);
  expect(notes.join()).toMatch(/"Bo" resigned, and the others.*"Cy" lost on time, and the others/);
});

test("a leaver's pending phony can still be challenged off, and its tiles go into the bag", async () => {
  const table = await sitDown(api, RACKS.slice(0, 3));
  await table.act('Ann', '8H CTA');
  await table.act('Ann', { resign: true });
  expect(await table.act('Cy', { challenge: {} })).toEqual([
    'challenge Cy',
    'play-removed Ann -10',
  ]);
  expect(table.view()).toMatchObject({ rack: '', bagCount: 86, toMove: 'Bo' });
  expect((await audit(api, await recordOf(table))).discrepancies).toEqual([]);
});

test('a player who goes out takes nothing from one who has left', async () => {
  const racks = ['S', 'QZ', 'X'];
  const table = await sitDown(api, racks, { board: endgameBoard(racks), lowercase: 'blank' });
  await table.act('Cy', { resign: true });
  await table.act('Ann', '8H DOGS');
  await table.act('Bo', '-');
  expect(table.view()).toMatchObject({ rack: 'X', bagCount: 0 });
  await table.act('Ann', 'I8 OX');
  expect(await table.act('Bo', { accept: true })).toEqual([
    'accept Bo',
    'rack-adjustment Ann 20',
    'rack-adjustment Bo -20',
    'game-over Ann',
  ]);
  expect((await audit(api, await recordOf(table))).discrepancies).toEqual([]);
});

test('the audit faults a turn by a player who has left, and a leaver who is no player', async () => {
  const table = await sitDown(api, RACKS.slice(0, 3));
  await table.act('Ann', '-');
  await table.act('Bo', { resign: true });
  const record = await recordOf(table);
  const faults = async (text) => (await audit(api, text)).discrepancies.map(({ code }) => code);
  expect(await faults(`${record}>Cy: AEGHIMN - +0 0\n`)).toEqual([]);
  expect(await faults(`${record}>Bo: BDEILOU 8H OLD +8 8\n`)).toEqual(['out-of-turn']);
  expect(await faults(record.replace('"player":"Bo"', '"player":"Ed"'))).toEqual([
    'unreadable-line',
  ]);
});

test('secondsSpent alone runs a clock, leaves a play pending, and can run the clock out', async () => {
  const table = await sitDown(api, RACKS.slice(0, 2), CLOCK);
  await table.act('Ann', '8H CAT');
  expect(await table.act('Bo', { secondsSpent: 180 })).toEqual([]);
  expect(table.view()).toMatchObject({ status: 'pending', players: [{}, { secondsUsed: 180 }] });
  expect(await table.act('Bo', { secondsSpent: 1 })).toEqual([
    'time-penalty Bo -20',
    'game-over Bo',
  ]);
  expect(table.state()).toMatchObject({
    result: { ending: 'timeout', winners: ['Ann'] },
    spectator: { players: [{}, { left: 'timeout' }] },
  });
  const idle = await api.post('/v1/games/turn', { game: table.state().game, player: 'Bo' });
  expectProblem(idle, 400, 'move', 'no action');
});

test('a spectator sees all that a player does but the rack, at the start, each turn and on resuming', async () => {
  const table = await sitDown(api, RACKS.slice(0, 2));
  const started = table.state();
  await table.act('Ann', '-ACE');
  const resumed = await api.ask('/v1/games/view', { game: table.state().game });
  for (const { views, spectator } of [started, table.state(), resumed]) {
    expect(spectator).toEqual({
      ...views[0],
      player: undefined,
      rack: undefined,
      actions: undefined,
    });
    expect(JSON.stringify(spectator)).not.toMatch(/"rack"|BDEILOU/);
  }
});

test("a review takes a game as JSON or as a form, and gives what the game's record would", async () => {
  const table = await sitDown(api, RACKS.slice(0, 2), { lexicon: 'twl' });
  await table.act('Ann', '8H CAT');
  const { game } = table.state();
  const expected = await api.ask('/v1/games/review', await recordOf(table));
  expect(expected).toMatchObject({ lexicon: 'twl', turns: [{ move: '8H CAT', score: 10 }] });
  expect(await api.ask('/v1/games/review', { game, milliseconds: 500 })).toEqual(expected);
  expect(await api.ask('/v1/games/review?milliseconds=500', `game=${game}`)).toEqual(expected);
  for (const value of [game, await recordOf(table)]) {
    const body = new FormData();
    body.set('game', value);
    const response = await fetch(`${api.url()}/v1/games/review`, { method: 'POST', body });
    expect(await response.json()).toEqual(expected);
  }
  const refused = (body) => api.post('/v1/games/review', body);
  expectProblem(await refused({ game: game.slice(0, -9) }), 422, 'game', 'cut short');
  expectProblem(await refused({}), 400, 'game', 'required');
});
