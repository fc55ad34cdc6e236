import examples from '../../../src/api/moves/examples';
import { expectProblem, useApi, useStoppedClock } from '../../support/api';
import { playLine } from '../../support/play-line';
import { endgameBoard } from '../../support/table';

const api = useApi();
useStoppedClock();
const POSITION = examples['/v1/endgame/solve'];

describe('by equity', () => {
  const best = (query) => api.read('/v1/moves/best', { sort: 'equity', ...query });

  test('a blank is not spent for a few points', async () => {
    const query = { played: '8H CAT', rack: 'BFIOVW?', limit: 1 };
    expect((await api.read('/v1/moves/best', query)).moves[0].leave).not.toContain('?');
    const [move] = (await best(query)).moves;
    expect(move.leave).toContain('?');
    expect(move.equity).toBeGreaterThan(move.score + 10);
  });

  test('exchanges are listed while the bag allows them', async () => {
    const query = { rack: 'UUUVVWQ', count: true, lexicon: 'twl' };
    expect(await best(query)).toMatchObject({
      total: 4 * 3 * 2 * 2 - 1,
      moves: expect.arrayContaining([
        { move: '-QUUUVVW', tiles: [], words: [], score: 0, bingo: false, leave: '', equity: 0 },
      ]),
    });
    expect((await best({ ...query, bag: 6 })).total).toBe(0);
    expect((await best({ ...query, covering: 'H8' })).total).toBe(0);
    expectProblem(await api.get('/v1/moves/best', { ...query, bag: 94 }), 422, 'bag', 'leave 93');
  });

  test('with the bag empty, tiles kept count twice against a move', async () => {
    const { moves } = await best({ ...POSITION, limit: 1000 });
    expect(moves.length).toBeGreaterThan(10);
    const points = { L: 1, N: 1, R: 1, V: 4 };
    for (const { score, leave, equity } of moves)
      expect(equity).toBe(score - 10 - 2 * [...leave].reduce((sum, tile) => sum + points[tile], 0));
  });
});

describe('an endgame', () => {
  test('has a line that ends a real game with its spread', async () => {
    const solution = await api.ask('/v1/endgame/solve', POSITION);
    expect(solution).toMatchObject({ exact: true, opponentRack: 'UU' });
    // Each move has its player's tiles before it, and LEV lays two of them.
    expect(solution.moves).toMatchObject([
      { rack: 'LNRV', tiles: [{ square: 'K12' }, { square: 'M12' }] },
      { rack: 'UU' },
      { rack: 'NR' },
    ]);
    expect(await playLine(api, POSITION, solution)).toBe(solution.spread);
  });

  test('in which nobody can play ends with one pass', async () => {
    const position = {
      board: endgameBoard(['Q', 'V']),
      rack: 'Q',
      lowercase: 'blank',
      houseRules: { bannedWords: ['QI'] },
    };
    const solution = await api.ask('/v1/endgame/solve', position);
    expect(solution).toMatchObject({
      spread: 4 - 10,
      exact: true,
      moves: [{ move: '-', score: 0 }],
    });
    expect(await playLine(api, position, solution)).toBe(-6);
  });

  test.each([
    [{ board: undefined }, 'board', 'it holds 89'],
    [{ opponentRack: 'U' }, 'opponentRack', 'the bag is not empty'],
    [{ opponentRack: 'UZ' }, 'opponentRack', '2 Z tiles; the set has 1'],
    [{ rack: 'LNRZ' }, 'rack', '2 Z tiles'],
    [{ rack: 'LNRVUU' }, 'board', 'the game is over'],
    [{ lexicon: 'none' }, 'lexicon', 'no words to search'],
  ])('with %j is refused', async (change, field, detail) => {
    expectProblem(
      await api.post('/v1/endgame/solve', { ...POSITION, ...change }),
      422,
      field,
      detail,
    );
  });
});

describe('the computer', () => {
  test.each(['easy', 'medium', 'hard'])(
    'at %s with no play exchanges if it may, and else passes',
    async (level) => {
      const choose = async (bag) => api.ask('/v1/moves/choose', { rack: 'QVVWW', level, bag });
      expect(await choose(7)).toMatchObject({ move: '-QVVWW', tiles: [], score: 0 });
      expect((await choose(6)).move).toBe('-');
    },
  );

  test('at hard takes the first move of the best line', async () => {
    const [{ move, score, tiles }] = (await api.ask('/v1/endgame/solve', POSITION)).moves;
    expect(await api.ask('/v1/moves/choose', { ...POSITION, level: 'hard' })).toMatchObject({
      move,
      score,
      tiles,
    });
  });
});
