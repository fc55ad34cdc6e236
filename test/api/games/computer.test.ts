import { expectProblem, useApi } from '../../support/api';
import { SEED } from '../../support/fixtures';
import { audit } from '../../support/records';
import { seededRolls } from '../../support/rolls';
import { endgameBoard, NAMES, sitDown } from '../../support/table';

const api = useApi();
const RACKS = ['ACQJVWT', 'AEINRST', 'BDEILOU'];
const typesOf = (events) => events.map((event) => event.split(' ').slice(0, 2).join(' '));
const sitTwo = (more) => sitDown(api, RACKS.slice(0, 2), more);

test.each(['easy', 'medium', 'hard', 'expert'])(
  '%s accepts a good play, challenges a bad one, and then makes the move that it would choose',
  async (level) => {
    const effort = { seed: 'same', milliseconds: 20 };
    const good = await sitTwo();
    await good.act('Ann', '8H CAT');
    const { game } = good.state();
    const chosen = await api.ask('/v1/moves/choose', { game, player: 'Bo', level, ...effort });
    expect(typesOf(await good.act('Bo', { computer: level, ...effort }))).toEqual([
      'accept Bo',
      'play Bo',
    ]);
    // How far a simulation gets depends on the machine.
    if (level !== 'expert') expect(good.view().lastPlay.move).toBe(chosen.move);

    const bad = await sitTwo();
    await bad.act('Ann', '8H QJVW');
    expect(typesOf(await bad.act('Bo', { computer: level, ...effort }))).toEqual([
      'challenge Bo',
      'play-removed Ann',
      'play Bo',
    ]);
  },
);

test('house words count for its challenge', async () => {
  const table = await sitTwo({ houseRules: { extraWords: ['QJVW'], bannedWords: ['CAT'] } });
  const { game } = table.state();
  const firstEventAfter = async (move) => {
    const played = await api.ask('/v1/games/turn', { game, player: 'Ann', move });
    const answer = { game: played.game, player: 'Bo', computer: 'easy' };
    return (await api.ask('/v1/games/turn', answer)).events[0].type;
  };
  expect(await firstEventAfter('8H QJVW')).toBe('accept');
  expect(await firstEventAfter('8H CAT')).toBe('challenge');
});

test('out of turn it may only challenge', async () => {
  const table = await sitDown(api, RACKS);
  expect(await table.refusal('Cy', { computer: 'hard' })).toEqual(['not-your-turn']);
  await table.act('Ann', '8H QJVW');
  expect(await table.refusal('Ann', { computer: 'hard' })).toEqual(['not-your-turn']);
  expect(typesOf(await table.act('Cy', { computer: 'hard' }))).toEqual([
    'challenge Cy',
    'play-removed Ann',
  ]);
});

test('accepting a play that goes out ends the game, and so does its clock', async () => {
  const late = { board: endgameBoard(['S', 'Q']), lowercase: 'blank' };
  const table = await sitDown(api, ['S', 'Q'], late);
  await table.act('Ann', '8H DOGS');
  expect((await table.act('Bo', { computer: 'hard' })).at(-1)).toBe('game-over Ann');
  expect(await table.refusal('Bo', { computer: 'hard' })).toEqual(['game-over']);

  const timed = await sitTwo({ rules: 'naspa' });
  await timed.act('Ann', { computer: 'easy', secondsSpent: 9999 });
  expect(timed.state().result).toMatchObject({ ending: 'timeout', winners: ['Bo'] });
});

test.each(['easy', 'medium'])(
  '%s plays a word that it does not know before it passes',
  async (level) => {
    const turn = { played: ['8H FIG'], rack: 'Q', level };
    const { move } = await api.ask('/v1/moves/choose', { ...turn, bag: 0 });
    expect(move).toBe('I7 QI');
  },
);

test.each([
  [{ computer: 'hard', move: '-' }, {}, 400, 'computer', /given together/],
  [{ computer: 'genius' }, {}, 400, 'computer', /easy, medium, hard or expert/],
  [{ move: '-', seed: 1 }, {}, 400, 'seed', /give computer too/],
  [{ move: '-', milliseconds: 5 }, {}, 400, 'milliseconds', /give computer too/],
  [{ computer: 'easy' }, { lexicon: 'none' }, 422, 'computer', /no words to search/],
])('%j is refused', async (action, start, status, field, detail) => {
  const { game } = (await sitTwo(start)).state();
  const response = await api.post('/v1/games/turn', { game, player: 'Ann', ...action });
  expectProblem(response, status, field, detail);
});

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
