import fc from 'fast-check';
import { packGame, unpackGame } from '../../../src/notation/game-envelope';
import { PRESETS } from '../../../src/rules/settings';
import { expectProblem, useApi, useStoppedClock } from '../../support/api';
import { SEED } from '../../support/fixtures';
import { endgameBoard, NAMES, sitDown } from '../../support/table';

const api = useApi();
useStoppedClock();
const HINTS = [
  ['/v1/moves/best', { sort: 'equity', limit: 5 }],
  ['/v1/moves/choose', { level: 'easy', seed: 1 }],
  ['/v1/moves/choose', { level: 'hard' }],
  ['/v1/moves/simulate', { rollouts: 45, seed: 1 }],
];

/** The same game, with the tiles that the player cannot see dealt again. */
function redealt(game, player, seed) {
  const saved = unpackGame(game);
  // The history fixes the rack of a pending play's player, so that rack stays as it is.
  const others = saved.seats.filter(
    ({ name }, seat) => name !== player && !(saved.pending && seat === saved.turn),
  );
  const hidden = [...saved.bag, ...others.flatMap(({ rack }) => [...rack])];
  const [tiles] = fc.sample(fc.shuffledSubarray(hidden, { minLength: hidden.length }), {
    seed,
    numRuns: 1,
  });
  for (const seat of others) seat.rack = tiles.splice(0, seat.rack.length).join('');
  return packGame({ ...saved, bag: tiles.join(''), secret: `other ${seed}` });
}

test("a hint from a game equals the hint from the player's view, whatever the hidden tiles are", async () => {
  const table = fc.record({
    seed: fc.nat(),
    count: fc.integer({ min: 2, max: 3 }),
    turns: fc.integer({ min: 0, max: 14 }),
    rules: fc.constantFrom('standard', 'casual'),
    houseRules: fc.constantFrom({}, { challenge: 'void', bingoBonus: 0 }, { scorelessTurns: 2 }),
    passes: fc.boolean(),
  });
  const holds = async ({ seed, count, turns, passes, ...terms }) => {
    let state = await api.ask('/v1/games/start', {
      players: NAMES.slice(0, count),
      seed,
      ...terms,
    });
    const act = async (action) => {
      const { game, spectator } = state;
      state = await api.ask('/v1/games/turn', { game, player: spectator.toMove, ...action });
    };
    for (let turn = 0; turn < turns; turn++) await act({ computer: 'medium', seed });
    if (passes) await act({ move: '-' });
    const { game, variant, lexicon, settings, views, spectator } = state;
    const view = views.find(({ player }) => player === spectator.toMove);
    const { player, board, rack, bag, scorelessTurnsLeft } = view;
    const seen = { board, rack, bag, scorelessTurnsLeft, variant, lexicon, houseRules: settings };
    const [own, other] = [true, false].map(
      (isOwn) => view.players.find(({ name }) => (name === player) === isOwn).score,
    );
    for (const [route, fields] of HINTS.slice(0, count === 2 ? 4 : 3)) {
      const lead = route.endsWith('simulate') ? { lead: own - other } : {};
      const expected = await api.ask(route, { ...seen, ...lead, ...fields, lowercase: 'blank' });
      expect(await api.ask(route, { game, player, ...fields })).toEqual(expected);
      const hidden = redealt(game, player, seed);
      expect(await api.ask(route, { game: hidden, player, ...fields })).toEqual(expected);
    }
  };
  await fc.assert(fc.asyncProperty(table, holds), { seed: SEED, numRuns: 10, unbiased: true });
});

test.each(PRESETS.map(({ id }) => id))(
  "under %s, each proved win is the referee's result when both players play on at their best",
  async (rules) => {
    const results = new Set();
    const rack = fc.shuffledSubarray([...'SEYQVA?'], { minLength: 2, maxLength: 4 });
    const holds = async (tiles, split, passes, ahead) => {
      const cut = 1 + (split % (tiles.length - 1));
      const racks = [tiles.slice(0, cut).join(''), tiles.slice(cut).join('')];
      const start = { board: endgameBoard(racks), lowercase: 'blank', rules };
      const seated = async (scores) => {
        const table = await sitDown(api, racks, { ...start, scores });
        for (let pass = 0; pass < passes && !table.state().result; pass++)
          await table.act(table.view().toMove, '-');
        return table.state();
      };
      const level = await seated([300, 300]);
      fc.pre(!level.result);
      const player = level.spectator.toMove;
      const { spread } = await api.ask('/v1/endgame/solve', { game: level.game, player });
      // Only a game that ends level, or nearly, tests the tie-break.
      const behind = 300 - spread + ahead;
      const { game } = await seated(player === 'Ann' ? [behind, 300] : [300, behind]);
      const { exact, moves } = await api.ask('/v1/moves/simulate', { game, player });
      expect(exact).toBe(true);
      for (const { move, win } of moves.slice(0, 2)) {
        let state = await api.ask('/v1/games/turn', { game, player, move, lowercase: 'blank' });
        while (!state.result) {
          const next = { game: state.game, player: state.spectator.toMove, computer: 'hard' };
          state = await api.ask('/v1/games/turn', next);
        }
        const { winners, tieBroken } = state.result;
        expect(win).toBe(winners.includes(player) ? 1 / winners.length : 0);
        results.add(tieBroken ? `broken ${win}` : `${win}`);
      }
    };
    const property = fc.asyncProperty(
      rack,
      fc.nat(),
      fc.constantFrom(0, 0, 1, 4, 5),
      fc.constantFrom(0, 0, 0, 1, -1),
      holds,
    );
    await fc.assert(property, { seed: SEED, numRuns: 12, unbiased: true });
    const breaksTies = rules === 'standard' || rules === 'casual';
    const ties = breaksTies ? ['broken 0', 'broken 1'] : ['0.5'];
    expect([...results]).toEqual(expect.arrayContaining(ties));
  },
);

test('time penalties so far count in the lead', async () => {
  const start = { board: endgameBoard(['S', 'Q']), lowercase: 'blank', scores: [300, 320] };
  const table = await sitDown(api, ['S', 'Q'], start);
  const winOf = async () => {
    const hint = { game: table.state().game, player: 'Ann', moves: ['8H DOGS'] };
    return (await api.ask('/v1/moves/simulate', hint)).moves[0].win;
  };
  // DOGS gains 26, which wins by 6 until a minute over time costs 10.
  expect(await winOf()).toBe(1);
  await table.act('Ann', { secondsSpent: 1501 });
  expect(await winOf()).toBe(0);
});

test("a review's proved win follows the tie-break", async () => {
  const winUnder = async (rules) => {
    const start = { board: endgameBoard(['S', 'Q']), lowercase: 'blank', scores: [300, 326] };
    const table = await sitDown(api, ['S', 'Q'], { ...start, rules });
    await table.act('Ann', '8H DOGS');
    await table.act('Bo', { accept: true });
    const [turn] = (await api.ask('/v1/games/review', table.state().game)).turns;
    expect(turn.exact).toBe(true);
    return turn.win;
  };
  expect([await winUnder('standard'), await winUnder('wespa')]).toEqual([0, 0.5]);
});

describe.each(['/v1/moves/best', '/v1/moves/choose', '/v1/moves/simulate'])('%s', (route) => {
  const RACKS = ['ACENRST', 'BDEILOU'];

  test.each([
    [{ board: '' }, 400, 'board'],
    [{ played: ['8H CAT'] }, 400, 'played'],
    [{ rack: 'A' }, 400, 'rack'],
    [{ bag: 3 }, 400, 'bag'],
    [{ lexicon: 'twl' }, 400, 'lexicon'],
    [{ rules: 'naspa' }, 400, 'rules'],
    [{ houseRules: { tieBreak: false } }, 400, 'houseRules'],
    [{ player: undefined }, 400, 'player'],
    [{ game: undefined, rack: 'A' }, 400, 'player'],
    [{ player: 'Cy' }, 422, 'player'],
    [{ game: 'tj3.AAAA' }, 422, 'game'],
  ])('refuses a game with %j', async (fields, status, field) => {
    const { game } = (await sitDown(api, RACKS)).state();
    expectProblem(await api.post(route, { game, player: 'Ann', ...fields }), status, field);
  });

  test('refuses a game that is over', async () => {
    const table = await sitDown(api, RACKS);
    await table.act('Ann', { resign: true });
    const { game } = table.state();
    expectProblem(await api.post(route, { game, player: 'Bo' }), 422, 'game', /over/);
  });
});

test('a simulation needs two players who have both drawn', async () => {
  // With the bag empty, the two other racks could pass for one.
  const late = { board: endgameBoard(['S', 'Q', 'V']), lowercase: 'blank' };
  const three = (await sitDown(api, ['S', 'Q', 'V'], late)).state();
  const hint = { game: three.game, player: 'Ann' };
  for (const route of ['/v1/moves/simulate', '/v1/endgame/solve'])
    expectProblem(await api.post(route, hint), 422, 'game', /3 are still in/);
  const table = await sitDown(api, ['ACENRST', 'BDEILOU']);
  await table.act('Ann', '8H CAT');
  const own = { game: table.state().game, player: 'Ann' };
  expectProblem(await api.post('/v1/moves/simulate', own), 422, 'player', /pending/);
});
