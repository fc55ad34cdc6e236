import { useApi } from '../../support/api';
import { SEED } from '../../support/fixtures';
import { seededRolls } from '../../support/rolls';
import { endgameBoard, NAMES, sitDown } from '../../support/table';

const api = useApi();
const RACKS = ['ACENRST', 'BDEILOU'];

test('a view has the bag after the draw, the last play, the actions and the time left', async () => {
  const table = await sitDown(api, RACKS);
  expect(table.view()).toMatchObject({ bag: 86, actions: ['move', 'resign'] });
  expect(table.view()).not.toHaveProperty('lastPlay');
  await table.act('Ann', { move: '8H CAT', secondsSpent: 1510 });
  const lastPlay = { player: 'Ann', move: '8H CAT', score: 10, words: ['CAT'] };
  expect(table.view('Bo')).toMatchObject({
    ...{ bagCount: 86, bag: 83, lastPlay, scorelessTurnsLeft: 6 },
    actions: ['move', 'challenge', 'accept', 'resign'],
    players: [{ secondsLeft: -10 }, { secondsLeft: 1500 }],
  });
  expect(table.view('Ann').actions).toEqual(['resign']);

  // BO is 3 + 1×2, CB is 3 + 3, and AO is 1 + 1×2.
  await table.act('Bo', '9H BO');
  expect(table.state().spectator.lastPlay).toMatchObject({ score: 14, words: ['BO', 'CB', 'AO'] });
  await table.act('Ann', { challenge: {} });
  expect(table.view()).toMatchObject({ bagCount: 83, bag: 83, lastPlay, scorelessTurnsLeft: 5 });
});

test('with no clock there is no time left, and a form gives times as a clock reads', async () => {
  const { game, spectator } = (await sitDown(api, RACKS, { rules: 'casual' })).state();
  expect(spectator.players[0]).not.toHaveProperty('secondsLeft');
  const after = await api.ask('/v1/games/turn', `game=${game}&player=Ann&secondsSpent=1:30`);
  expect(after.spectator.players[0].secondsUsed).toBe(90);
});

test("every answer has the game's rules, and they start an equal game", async () => {
  const houseRules = { tieBreak: true, extraWords: ['zzz'] };
  const table = await sitDown(api, RACKS, { rules: 'wespa', variant: 'wwf', houseRules });
  const started = table.state();
  await table.act('Ann', '-');
  const resumed = await api.ask('/v1/games/view', { game: started.game });
  for (const answer of [started, table.state(), resumed])
    expect(answer).toMatchObject({
      ...{ variant: 'wwf', lexicon: started.lexicon, rules: 'wespa' },
      settings: { challenge: 'five-point', tieBreak: true, bingoBonus: 35, extraWords: ['ZZZ'] },
    });
  const { variant, lexicon, settings } = started;
  const again = await sitDown(api, RACKS, { variant, lexicon, houseRules: settings });
  expect(again.state().settings).toEqual(settings);
});

const TRIES = {
  move: { move: '-' },
  challenge: { challenge: {} },
  accept: { accept: true },
  resign: { resign: true },
};

test.each([
  ['two', { players: NAMES.slice(0, 2) }],
  ['three under void', { players: NAMES.slice(0, 3), houseRules: { challenge: 'void' } }],
  ['four', { players: NAMES }],
  [
    'three who can go out',
    { players: NAMES.slice(0, 3), racks: ['S', 'E', 'Y'], board: endgameBoard(['S', 'E', 'Y']) },
  ],
])("among %s, a view's actions are those that the referee accepts", async (_, start) => {
  const roll = seededRolls(SEED, 200);
  let state = await api.ask('/v1/games/start', { ...start, lowercase: 'blank', seed: 'actions' });
  for (let step = 0, isOver = false; step < 12 && !isOver; step++) {
    const { game } = state;
    const next = [];
    isOver = state.result !== undefined;
    for (const { player, actions } of state.views) {
      const accepted = [];
      for (const [name, action] of Object.entries(TRIES)) {
        const { ok, body } = await api.post('/v1/games/turn', { game, player, ...action });
        // After a play that goes out, a pass only accepts that play, and is no move.
        const isMove = ok && (!body.result || body.events.some(({ type }) => type === 'pass'));
        if (name === 'move' ? isMove : ok) accepted.push(name);
        if (ok && (name !== 'resign' || step === 8)) next.push(body);
      }
      expect(actions).toEqual(accepted);
    }
    // Half the steps are plays, so that there is something to challenge.
    const play = { game, player: state.spectator.toMove, computer: 'medium', seed: 1 };
    if (!isOver) state = step % 2 ? next[roll(next.length)] : await api.ask('/v1/games/turn', play);
  }
});
