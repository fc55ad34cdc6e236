import { useApi } from '../../support/api';
import { SEED } from '../../support/fixtures';
import { audit } from '../../support/records';
import { seededRolls } from '../../support/rolls';
import { NAMES } from '../../support/table';

const api = useApi();

test.each(['easy', 'medium', 'hard'])(
  'the computer at %s plays a whole game, which can be viewed and reviewed',
  async (level) => {
    let state = await api.ask('/v1/games/start', {
      players: ['A', 'B'],
      seed: level,
      houseRules: { challenge: 'void' },
    });
    const [events, words] = [[], []];
    while (!state.result) {
      const {
        board,
        rack,
        bagCount: bag,
        player,
      } = state.views.find((view) => view.player === view.toMove);
      const request = { board, rack, bag, level, seed: `${events.length}`, milliseconds: 200 };
      const { move, score } = await api.ask('/v1/moves/choose', request);
      if (bag > 0) expect((await api.ask('/v1/moves/choose', request)).move).toBe(move);
      state = await api.ask('/v1/games/turn', { game: state.game, player, move });
      expect(state.events[0].points).toBe(score);
      events.push(...state.events);
      words.push(...state.events[0].words);
    }
    const { game, views, result } = state;
    expect(await api.ask('/v1/games/view', { game })).toMatchObject({
      views,
      events,
      result,
      variant: 'classic',
    });
    const common = await Promise.all(
      words.map(async (word) => (await api.read(`/v1/words/${word}/details`)).common),
    );
    expect(common.every(Boolean)).toBe(level === 'easy');

    const { text } = await api.post('/v1/games/gcg', { game });
    const { turns } = await api.ask('/v1/games/review?milliseconds=500', text);
    expect(turns).toHaveLength(
      events.filter(({ type }) => ['play', 'exchange', 'pass'].includes(type)).length,
    );
    expect(turns.slice(0, 12).every(({ lost }) => lost === 0)).toBe(level === 'hard');
  },
);

test.each([
  [['hard', 'expert'], { rules: 'standard' }],
  [['easy', 'medium'], { rules: 'wespa' }],
  [['easy', 'hard', 'expert'], { rules: 'casual', variant: 'wwf' }],
  [['easy', 'medium', 'hard', 'easy'], { rules: 'standard' }],
])('a game of %j with phonies slipped in ends, and audits clean', async (levels, terms) => {
  const roll = seededRolls(SEED + levels.length, 300);
  const players = NAMES.slice(0, levels.length);
  let state = await api.ask('/v1/games/start', { players, seed: levels.join(), ...terms });
  let [removed, turns, slipped] = [0, 0, false];
  for (; !state.result; turns++) {
    const { game, spectator } = state;
    const player = spectator.toMove;
    const computer = { computer: levels[players.indexOf(player)], seed: turns, milliseconds: 10 };
    // A play's tiles in reverse order are most often a phony. A computer always moves next, so no phony stands.
    slipped = !slipped && spectator.bag > 0 && roll(4) === 0;
    const [hint] = slipped ? (await api.ask('/v1/moves/best', { game, player })).moves : [];
    const tiles = hint?.tiles.map(({ square }, at, all) => ({ ...all.at(-1 - at), square }));
    state = await api.ask('/v1/games/turn', { game, player, ...(tiles ? { tiles } : computer) });
    removed += state.events.filter(({ type }) => type === 'play-removed').length;
    expect(turns).toBeLessThan(120);
  }
  expect(removed).toBeGreaterThan(0);
  const { text } = await api.post('/v1/games/gcg', { game: state.game });
  const { discrepancies, phonies, players: audited } = await audit(api, text);
  expect([discrepancies, phonies]).toEqual([[], []]);
  expect(audited.map(({ computedScore }) => computedScore).toSorted()).toEqual(
    state.result.players.map(({ score }) => score).toSorted(),
  );
});
