import { packGame, unpackGame } from '../../../src/notation/game-envelope';
import { restoreGame } from '../../../src/notation/saved-game';
import { useApi } from '../../support/api';
import { classic } from '../../support/fixtures';

const api = useApi();
const start = async (houseRules?) =>
  (await api.ask('/v1/games/start', { players: ['Ann', 'Bo'], seed: 'example', houseRules })).game;

test('a review takes a saved game as its text body, as it does in JSON', async () => {
  const { game } = await api.ask('/v1/games/turn', {
    game: await start(),
    player: 'Bo',
    move: '-',
  });
  const expected = await api.ask('/v1/games/review', { game });
  expect(expected.turns).toMatchObject([{ player: 'Bo' }]);
  for (const type of ['text/plain', 'application/x-www-form-urlencoded'])
    for (const body of [game, `${game}\n`])
      expect((await api.post('/v1/games/review', body, { 'Content-Type': type })).body).toEqual(
        expected,
      );
});

test.each([
  ['challenge', 'free', 'lose-turn'],
  ['challengePoints', 'per-play', 'per-word'],
  ['goingOut', 'double', 'transfer'],
  ['tieBreak', false, true],
  ['scorelessTurns', 4, 6],
  ['exchangeMinimum', 1, 7],
  ['bingoBonus', 35, 50],
  ['clockMinutes', 5, 25],
  ['overtimePenalty', 1, 10],
  ['maxOvertimeMinutes', 3, undefined],
  ['extraWords', ['ZZZZ'], []],
  ['bannedWords', ['QI'], []],
])('a saved game that lacks %s opens with its default', async (rule, chosen, usual) => {
  const saved = unpackGame(await start({ [rule]: chosen }));
  expect(saved.settings[rule]).toEqual(chosen);
  delete saved.settings[rule];
  const game = packGame(saved);
  expect(restoreGame(unpackGame(game), classic).settings[rule]).toEqual(usual);
  expect((await api.post('/v1/games/turn', { game, player: 'Bo', move: '-' })).status).toBe(200);
});
