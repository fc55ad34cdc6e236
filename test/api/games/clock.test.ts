import { expectProblem, useApi } from '../../support/api';
import { audit } from '../../support/records';
import { sitDown } from '../../support/table';

const api = useApi();
const TALLY = '/v1/endgame/tally';
const houseRules = { maxOvertimeMinutes: 10 };
const LIMIT = (25 + 10) * 60;
const ann = (secondsUsed, rack = '') => ({ name: 'Ann', score: 500, rack, secondsUsed });
const bo = (secondsUsed = 0) => ({ name: 'Bo', score: 300, rack: 'E', secondsUsed });

describe('in a tally', () => {
  test.each([
    [LIMIT, { forfeited: false, minutesOver: 10, timePenalty: -100, rank: 1 }],
    [LIMIT + 1, { forfeited: true, minutesOver: 11, timePenalty: -100, score: 401, rank: 2 }],
  ])('%i seconds give %j', async (seconds, standing) => {
    const { players } = await api.ask(TALLY, { players: [ann(seconds), bo()], houseRules });
    expect(players[0]).toMatchObject(standing);
  });

  test.each([
    ['no limit', {}],
    ['no clock', { clockMinutes: 0, maxOvertimeMinutes: 0 }],
  ])('nobody forfeits with %s', async (_, houseRules) => {
    const tally = await api.ask(TALLY, { players: [ann(LIMIT + 60), bo()], houseRules });
    expect(tally).toMatchObject({ winners: ['Ann'], players: [{ forfeited: false }, {}] });
  });

  test('if all forfeit, the scores decide', async () => {
    expect(await api.ask(TALLY, { players: [ann(9000), bo(9000)], houseRules })).toMatchObject({
      winners: ['Ann'],
      notes: [expect.stringContaining('Every player forfeited')],
    });
  });

  test('a game that nobody finished ends in a timeout, with no racks counted', async () => {
    expect(await api.text(TALLY, { players: [ann(9000, 'QZ'), bo()], houseRules })).toEqual([
      'Bo wins. A player lost on time, so racks are not counted.',
      '  1. Bo: 300',
      '  2. Ann: 500 - 100 (125 minutes over, the most that it can cost) = 400, and forfeits on time',
      expect.stringContaining('no rack was counted'),
    ]);
  });

  test('a timeout needs a forfeit', async () => {
    const body = { players: [ann(LIMIT), bo()], houseRules, ending: 'timeout' };
    expectProblem(await api.post(TALLY, body), 422, 'ending', 'Nobody forfeited');
  });

  test.each([
    [{ players: [ann(27), bo(22)] }, 'only 27 seconds'],
    [{ players: [ann(1600), bo()], rules: 'casual' }, 'no clock'],
  ])('%j earns a note', async (body, note) => {
    expect((await api.ask(TALLY, body)).notes).toEqual([expect.stringContaining(note)]);
  });
});

test('a game ends at once, without the action that came too late', async () => {
  const table = await sitDown(api, ['DGOSEEE', 'AEIHOST'], { houseRules, scores: [200, 0] });
  await table.act('Ann', { move: '8H DOG', secondsSpent: LIMIT });
  await table.act('Bo', '-');
  expect(await table.act('Ann', { move: '8H DOGS', secondsSpent: 1 })).toEqual([
    'time-penalty Ann -100',
    'game-over Ann',
  ]);
  expect(table.view().board).toContain('7DOG5');
  expect(table.state().result).toMatchObject({
    ending: 'timeout',
    winners: ['Bo'],
    players: [{ score: 110, forfeited: true, rackAdjustment: 0 }, { score: 0 }],
  });
  expect(await table.refusal('Bo', '-')).toEqual(['game-over']);

  const { text } = await api.post('/v1/games/gcg', { game: table.state().game });
  expect(await audit(api, text)).toMatchObject({
    discrepancies: [],
    players: [{ computedScore: 110 }, { computedScore: 0 }],
    notes: [expect.stringContaining('"Ann" lost on time')],
  });
});
