import { expectProblem, useApi, useStoppedClock } from '../../support/api';
import { endgameBoard, sitDown } from '../../support/table';

const api = useApi();
useStoppedClock();
const RACKS = ['ACQJVWT', 'AEINRST', 'BDEILOU'];
const typesOf = (events) => events.map((event) => event.split(' ').slice(0, 2).join(' '));
const sitTwo = (more) => sitDown(api, RACKS.slice(0, 2), more);

test.each(['easy', 'medium', 'hard', 'expert'])(
  '%s accepts a good play, challenges a bad one, and then makes the move that it would choose',
  async (level) => {
    const effort = { seed: 'same', milliseconds: 1000 };
    const good = await sitTwo();
    await good.act('Ann', '8H CAT');
    const { game } = good.state();
    const chosen = await api.ask('/v1/moves/choose', { game, player: 'Bo', level, ...effort });
    expect(typesOf(await good.act('Bo', { computer: level, ...effort }))).toEqual([
      'accept Bo',
      'play Bo',
    ]);
    expect(good.view().lastPlay.move).toBe(chosen.move);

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
