// The fewest tiles for an exchange, on each route that takes the rule.
import { useApi } from '../../support/api';
import { audit, faultsOf } from '../../support/records';
import { boardWithRows } from '../../support/fixtures';

const api = useApi();
const isLegal = async (move, bag, more) =>
  (await api.ask('/v1/moves/check', { move, bag, rack: 'AEIOUQV', lexicon: 'none', ...more }))
    .legal;

test.each([
  [{}, '-Q', 6, false],
  [{ variant: 'wwf' }, '-Q', 1, true],
  [{ variant: 'spanish' }, '-QV', 2, true],
  [{ variant: 'spanish' }, '-QVU', 2, false],
  [{ variant: 'spanish', houseRules: { exchangeMinimum: 7 } }, '-Q', 6, false],
  [{ houseRules: { exchangeMinimum: 3 } }, '-Q', 3, true],
  [{ houseRules: { exchangeMinimum: 20 } }, '-Q', 19, false],
])('under %j, %s with %i in the bag is legal: %s', async (more, move, bag, legal) => {
  expect(await isLegal(move, bag, more)).toBe(legal);
});

test('searches offer no exchange that the rule forbids', async () => {
  const position = { rack: 'VVWQJKC', bag: 2, board: boardWithRows({}) };
  const exchanges = async (houseRules) => {
    const { moves } = await api.ask('/v1/moves/best', {
      ...position,
      houseRules,
      sort: 'equity',
      limit: 200,
    });
    return [
      ...new Set(
        moves.filter(({ move }) => move.startsWith('-')).map(({ move }) => move.length - 1),
      ),
    ].sort();
  };
  expect([await exchanges({}), await exchanges({ exchangeMinimum: 1 })]).toEqual([[], [1, 2]]);
  const chosen = async (houseRules) =>
    (await api.ask('/v1/moves/choose', { ...position, houseRules, level: 'easy' })).move;
  expect([
    await chosen({}),
    await chosen({ exchangeMinimum: 1 }),
    await chosen({ exchangeMinimum: 1, scorelessTurns: 1 }),
  ]).toEqual(['-', '-VV', '-']);
});

test('a game and its audit hold to the rule that the game began with', async () => {
  const start = { players: ['A', 'B'], racks: ['AEIOUQV', 'BCDFGHJ'], toMove: 'A' };
  const exchange = async (exchangeMinimum) => {
    const { game } = await api.ask('/v1/games/start', {
      ...start,
      houseRules: { exchangeMinimum },
    });
    return api.post('/v1/games/turn', { game, player: 'A', move: '-Q' });
  };
  expect((await exchange(87)).body.violations).toMatchObject([{ code: 'bag-too-small' }]);
  const { text } = await api.post('/v1/games/gcg', { game: (await exchange(86)).body.game });
  expect(faultsOf(await audit(api, text))).toEqual([]);
  expect(faultsOf(await audit(api, text, { exchangeMinimum: 87 }))).toEqual(['6 bag-too-small']);
});
