import { packGame, unpackGame } from '../../../src/notation/game-envelope';
import { expectProblem, useApi } from '../../support/api';
import { endgameBoard, NAMES, sitDown } from '../../support/table';

const api = useApi();
const start = (request) => api.ask('/v1/games/start', { players: ['Ann', 'Bo'], ...request });
const CHALLENGE = { challenge: {} };
const ACCEPT = { accept: true };
const RACKS = ['DGOVWYZ', 'AEIHOST', 'AEINRTU'];
const two = (more?) => sitDown(api, RACKS.slice(0, 2), more);
const endgame = (racks, more = {}, bag = '') =>
  sitDown(api, racks, { board: endgameBoard(racks, bag), scores: racks.map(() => 100), ...more });

describe('starting', () => {
  test.each([2, 3, 4])(
    'deals 7 to each of %i players, and whoever drew nearest to A starts',
    async (count) => {
      let redraws = 0;
      for (let seed = 0; seed < 30; seed++) {
        const { views, draws } = await start({ players: NAMES.slice(0, count), seed });
        expect(views.map(({ rack, bagCount, status }) => [rack.length, bagCount, status])).toEqual(
          Array(count).fill([7, 100 - 7 * count, 'playing']),
        );
        let round = draws.splice(0, count);
        for (;;) {
          // A question mark sorts before A.
          const best = round
            .filter(({ tile }) => tile === round.map((draw) => draw.tile).sort()[0])
            .map(({ name }) => name);
          round = draws.splice(0, best.length);
          expect(round.map(({ name }) => name)).toEqual(best.length > 1 ? best : []);
          if (best.length === 1) expect(views[0].toMove).toBe(best[0]);
          if (best.length === 1) break;
          redraws++;
        }
      }
      expect(redraws).toBeGreaterThan(0);
    },
  );

  test('repeats exactly with a seed, and never without one', async () => {
    expect(await start({ seed: 7 })).toEqual(await start({ seed: '7' }));
    expect(unpackGame((await start({})).game).bag).not.toBe(unpackGame((await start({})).game).bag);
  });

  test('shows a player nothing of the bag, the seed or another rack', async () => {
    const [one, other] = [
      await two({ seed: 1 }),
      await sitDown(api, [RACKS[0], 'BBCCFFJ'], { seed: 2 }),
    ];
    expect(one.view('Ann')).toEqual(other.view('Ann'));
  });

  test.each([
    [{ racks: ['Z', 'Z'] }, 'racks', '2 Z tiles'],
    [{ racks: ['Z'] }, 'racks', 'one for each'],
    [{ scores: [1, 2, 3] }, 'scores', 'one for each'],
    [{ toMove: 'Cy' }, 'toMove', 'not in this game'],
    [{ board: endgameBoard(['S']), racks: ['S', ''] }, 'racks', 'no tile is left for Bo'],
  ])('refuses the position %#', async (request, field, detail) => {
    expectProblem(
      await api.post('/v1/games/start', { players: ['Ann', 'Bo'], ...request }),
      422,
      field,
      detail,
    );
  });
});

describe('a turn', () => {
  test('leaves a play pending, and its player draws only when it is accepted', async () => {
    const table = await two();
    expect(await table.act('Ann', '8H DOG')).toEqual(['play Ann 10']);
    expect(table.view()).toMatchObject({
      status: 'pending',
      toMove: 'Bo',
      rack: 'VWYZ',
      bagCount: 86,
    });
    expect(await table.act('Bo', ACCEPT)).toEqual(['accept Bo']);
    expect(table.view()).toMatchObject({
      status: 'playing',
      toMove: 'Bo',
      bagCount: 83,
      players: [{ rackCount: 7 }, {}],
    });
  });

  test('accepts the last play, even a phony, and goes round in seating order', async () => {
    const table = await sitDown(api, RACKS);
    await table.act('Ann', '8H DGO');
    expect(await table.act('Bo', '-')).toEqual(['accept Bo', 'pass Bo']);
    expect(await table.refusal('Cy', CHALLENGE)).toEqual(['nothing-to-challenge']);
    await table.act('Cy', '-');
    expect([table.view().toMove, table.scores()]).toEqual(['Ann', [10, 0, 0]]);
  });

  test('is refused out of turn or against the rules', async () => {
    const table = await sitDown(api, RACKS);
    expect(await table.refusal('Bo', '-')).toEqual(['not-your-turn']);
    expect(await table.refusal('Bo', ACCEPT)).toEqual(['nothing-to-challenge']);
    expect(await table.refusal('Ann', '1A CAT')).toEqual(['centre-not-covered', 'not-on-rack']);
    await table.act('Ann', '8H DOG');
    expect(await table.refusal('Ann', CHALLENGE)).toEqual(['own-play']);
    expect(await table.refusal('Ann', ACCEPT)).toEqual(['own-play']);
    expect(await table.refusal('Cy', ACCEPT)).toEqual(['not-your-turn']);
    expect(await table.refusal('Bo', { challenge: { words: ['CAT'] } })).toEqual([
      'nothing-to-challenge',
    ]);
  });

  test('exchanges by drawing before the old tiles go back, and names none of them', async () => {
    const table = await endgame(['QVVWWXZ', 'AEIOUST'], {}, 'EEEEEEE');
    await table.act('Ann', '-QVVWWXZ');
    expect(table.view()).toMatchObject({ rack: 'EEEEEEE', bagCount: 7 });
    expect(table.state().events).toEqual([
      { type: 'exchange', player: 'Ann', move: '-7', words: [], points: 0 },
    ]);
  });

  test('cannot exchange once the pending play has drawn the bag below 7', async () => {
    const table = await endgame(['AEIOUST', 'QVVWWXZ'], {}, 'EEEEEEE');
    await table.act('Ann', '8H DOGS');
    expect(await table.refusal('Bo', '-Q')).toEqual(['bag-too-small']);
  });

  test('draws only as many as the bag has', async () => {
    const table = await endgame(['AEIOUST', 'QVVWWXZ'], {}, 'E');
    await table.act('Ann', 'H8 DOTS');
    await table.act('Bo', ACCEPT);
    expect(table.view()).toMatchObject({ rack: 'AEEIU', bagCount: 0 });
  });

  test('takes exactly one action, from a player of the game', async () => {
    const { game } = await start({});
    const turn = (request) => api.post('/v1/games/turn', { game, player: 'Ann', ...request });
    expectProblem(await turn({}), 400, 'move', 'no action');
    expectProblem(await turn({ move: '-', resign: true }), 400, 'resign', 'together');
    expectProblem(await turn({ move: '-3' }), 400, 'move', 'name the tiles');
    expectProblem(await turn({ player: 'Cy', move: '-' }), 422, 'player', '"Ann" and "Bo"');
  });
});

describe('a challenge in a game', () => {
  test('that succeeds restores the rack and the bag, and costs the turn', async () => {
    const table = await two();
    const [view, { bag }] = [table.view(), unpackGame(table.state().game)];
    await table.act('Ann', '8H DGO');
    expect(await table.act('Bo', CHALLENGE)).toEqual(['challenge Bo', 'play-removed Ann -10']);
    expect(table.view()).toEqual({
      ...view,
      toMove: 'Bo',
      actions: ['resign'],
      scorelessTurnsLeft: 5,
    });
    expect(unpackGame(table.state().game).bag).toBe(bag);
  });

  test('that fails costs the challenger their next turn', async () => {
    const table = await two();
    await table.act('Ann', '8H DOG');
    expect(await table.act('Bo', CHALLENGE)).toEqual(['challenge Bo', 'turn-lost Bo']);
    expect(table.view()).toMatchObject({ toMove: 'Ann', bagCount: 83 });
  });

  test('may come from any opponent, and lost turns add up', async () => {
    const table = await sitDown(api, RACKS);
    await table.act('Ann', '8H DOG');
    expect(await table.act('Cy', CHALLENGE)).toEqual(['challenge Cy']);
    await table.act('Bo', '8H DOGS');
    expect(table.view().toMove).toBe('Ann');
    expect(await table.act('Cy', CHALLENGE)).toEqual(['challenge Cy', 'turn-lost Cy']);
    await table.act('Ann', '-');
    expect(await table.act('Bo', '-')).toEqual(['pass Bo', 'turn-lost Cy']);
    await table.act('Ann', '-');
    await table.act('Bo', { resign: true });
    expect(table.view().players[2].turnsOwed).toBe(0);
  });

  test('that names only the good words of a bad play fails, and the phony stays', async () => {
    const table = await sitDown(api, ['AZEEEEE', 'AEIHOST'], {
      played: ['8H DOG'],
      rules: 'wespa',
    });
    await table.act('Ann', 'K8 ZA');
    expect(await table.act('Bo', { challenge: { words: ['za'] } })).toEqual([
      'challenge Bo',
      'challenge-bonus Ann 5',
    ]);
    expect(table.view()).toMatchObject({
      board: expect.stringContaining('DOGZ'),
      toMove: 'Bo',
      players: [{ score: 31 }, {}],
    });
  });

  test('never happens under void: a phony is refused, and a play settles at once', async () => {
    const table = await two({ houseRules: { challenge: 'void' } });
    expect(await table.refusal('Ann', '8H DGO')).toEqual(['invalid-word']);
    await table.act('Ann', '8H DOG');
    expect(table.view()).toMatchObject({ status: 'playing', toMove: 'Bo', bagCount: 83 });
    expect(await table.refusal('Bo', CHALLENGE)).toEqual(['nothing-to-challenge']);
  });
});

describe('the end', () => {
  test('a failed challenge of the play that goes out: the bonus counts, and a lost turn lapses', async () => {
    // DOGS is 6, the bonus 5, and QI is 11, doubled.
    const table = await endgame(['S', 'QI'], { rules: 'wespa' });
    await table.act('Ann', '8H DOGS');
    expect(table.view().status).toBe('pending');
    expect(await table.act('Bo', CHALLENGE)).toEqual([
      'challenge Bo',
      'challenge-bonus Ann 5',
      'rack-adjustment Ann 22',
      'game-over Ann',
    ]);
    expect(table.state().result).toMatchObject({
      ending: 'out',
      players: [{ scoreBefore: 111, score: 133 }, { score: 100 }],
    });

    const standard = await endgame(['S', 'QI']);
    await standard.act('Ann', '8H DOGS');
    expect(await standard.act('Bo', CHALLENGE)).toEqual([
      'challenge Bo',
      'rack-adjustment Ann 11',
      'rack-adjustment Bo -11',
      'game-over Ann',
    ]);
    expect(await standard.refusal('Bo', '-')).toEqual(['game-over']);
  });

  test('a successful challenge of the play that goes out: the next player goes on', async () => {
    const table = await endgame(['Z', 'S']);
    await table.act('Ann', '8H DOGZ');
    await table.act('Bo', CHALLENGE);
    expect(table.view()).toMatchObject({ status: 'playing', toMove: 'Bo', rack: 'Z' });
    await table.act('Bo', '8H DOGS');
    await table.act('Ann', '-');
    expect(table.scores()).toEqual([100 - 10, 100 + 6 + 10]);
  });

  test('going out while the next player owes a turn: any opponent may accept', async () => {
    for (const accepting of ['Ann', 'Cy']) {
      // Cy owes a turn for challenging DOGS (6). Bo goes out with DO (3).
      const table = await endgame(['SE', 'O', 'QI']);
      await table.act('Ann', '8H DOGS');
      await table.act('Cy', CHALLENGE);
      await table.act('Bo', 'H8 DO');
      expect(table.view().toMove).toBe('Ann');
      expect(await table.act(accepting, ACCEPT)).not.toContain('turn-lost Cy');
      expect(table.scores()).toEqual([100 + 6 - 1, 100 + 3 + 1 + 11, 100 - 11]);
    }
  });

  test('six scoreless turns end it, counting exchanges, plays challenged off and lost turns', async () => {
    const table = await two();
    await table.act('Ann', '8H DOG');
    await table.act('Bo', CHALLENGE);
    await table.act('Ann', '-Z');
    await table.act('Bo', '8H DOGH');
    await table.act('Ann', CHALLENGE);
    await table.act('Ann', '-');
    await table.act('Bo', '-');
    expect(table.view().status).toBe('playing');
    await table.act('Ann', '-');
    expect(table.state().result).toMatchObject({
      ending: 'scoreless',
      players: [{ scoreBefore: 10 }, { score: -10 }],
    });
  });

  test('a play of 0 points resets the count, and the house may set fewer', async () => {
    const table = await sitDown(api, ['AEIOUST', '??AEIOU'], { houseRules: { scorelessTurns: 2 } });
    await table.act('Ann', '-');
    expect(await table.act('Bo', '8H qi')).toEqual(['play Bo']);
    await table.act('Ann', '-');
    expect(table.view().status).toBe('playing');
    await table.act('Bo', '-');
    expect(table.view().status).toBe('over');
  });

  test('it is blocked when the bag is empty and nobody can play', async () => {
    // No word of two letters has a V, and none is made by the letters beside the heaps.
    const table = await endgame(['SV', 'V']);
    await table.act('Ann', '8H DOGS');
    await table.act('Bo', ACCEPT);
    expect(table.state().result).toMatchObject({
      ending: 'blocked',
      players: [{ score: 102 }, { score: 96 }],
    });
  });

  test('a player may resign out of turn, and ranks last with no racks counted', async () => {
    const table = await sitDown(api, RACKS, { scores: [5, 9, 300] });
    expect(await table.act('Cy', { resign: true })).toEqual(['resign Cy']);
    expect(await table.act('Ann', { resign: true })).toEqual(['resign Ann', 'game-over Ann']);
    expect(table.state().result).toMatchObject({
      ending: 'resigned',
      winners: ['Bo'],
      players: [
        { score: 5, rank: 2, rack: '' },
        { score: 9, rank: 1 },
        { score: 300, rank: 3 },
      ],
    });
  });

  test('time adds up over turns, and overtime is charged at the end', async () => {
    const table = await endgame(['S', 'QI']);
    await table.act('Ann', { move: '-', secondsSpent: 1000 });
    await table.act('Bo', { move: '-', secondsSpent: 1500 });
    await table.act('Ann', { move: '8H DOGS', secondsSpent: 561 });
    expect(await table.act('Bo', ACCEPT)).toContain('time-penalty Ann -20');
    expect(table.scores()).toEqual([100 + 6 + 11 - 20, 100 - 11]);
  });
});

describe('a saved game', () => {
  test.each([
    [
      '101 tiles',
      (game, saved) => packGame({ ...saved, bag: `${saved.bag}E` }),
      'it has 101 tiles',
    ],
    ['two Zs', (game, saved) => packGame({ ...saved, bag: `Z${saved.bag.slice(1)}` }), '2 Z tiles'],
    [
      'a changed score',
      (game, saved) => packGame({ ...saved, history: [{ ...saved.history[0], points: 99 }] }),
      'history',
    ],
    ['a missing player', (game, saved) => packGame({ ...saved, turn: 3 }), 'not in it'],
    ['a wrong type', (game, saved) => packGame({ ...saved, seats: 'x' }), 'seats'],
    ['an unknown format version', (game) => game.replace('tj3', 'tj4'), 'format version 4'],
    ['its end cut off', (game) => game.slice(0, -2), 'cut short'],
    ['more at its end', (game) => `${game}AAAA`, 'altered'],
    ['no game in it', () => 'hello', 'not a game'],
  ])('with %s is a 422', async (_, spoil, detail) => {
    const table = await two();
    await table.act('Ann', '8H DOG');
    const game = spoil(table.state().game, unpackGame(table.state().game));
    expectProblem(
      await api.post('/v1/games/turn', { game, player: 'Bo', move: '-' }),
      422,
      'game',
      detail,
      'invalid-game',
    );
    expectProblem(await api.post('/v1/games/gcg', { game }), 422, 'game', detail, 'invalid-game');
  });
});
