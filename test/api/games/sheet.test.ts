import { expectProblem, useApi } from '../../support/api';

const api = useApi();
const [TWO, THREE] = [
  ['Ann', 'Bo'],
  ['Ann', 'Bo', 'Cy'],
];
const send = (moves, more = {}) => api.post('/v1/games/sheet', { players: TWO, moves, ...more });
const keep = (moves, more = {}) => api.ask('/v1/games/sheet', { players: TWO, moves, ...more });
const scoresOf = ({ players }) => players.map(({ score }) => score);
const under = (challenge, more = {}) => ({ houseRules: { challenge, ...more } });

test('turns go round, a pass scores nothing, and a phony scores all the same', async () => {
  // CAT on the centre is (3 + 1 + 1) × 2, and CATX is 3 + 1 + 1 + 8.
  expect(await keep(['8H CAT', '-', '8H CATX', '-3'])).toMatchObject({
    turns: [
      { kind: 'play', player: 'Ann', score: 10, total: 10, invalidWords: [] },
      { kind: 'pass', player: 'Bo', score: 0, total: 0 },
      { kind: 'play', player: 'Ann', score: 13, total: 23, invalidWords: ['CATX'] },
      { kind: 'exchange', player: 'Bo', move: '-3', score: 0 },
    ],
    toMove: 'Ann',
    boardIsPartial: false,
  });
});

describe('a number is a score', () => {
  test.each([
    ['text', ['24', '31', '-', '12']],
    ['JSON numbers', [24, 31, '-', 12]],
    ['signed and spaced', ['+24', ' 31 ', 'pass', '012']],
  ])('as %s', async (_, moves) => {
    const sheet = await keep(moves, { players: THREE });
    expect([scoresOf(sheet), sheet.toMove, sheet.boardIsPartial]).toEqual([
      [36, 31, 0],
      'Bo',
      true,
    ]);
    expect(sheet.turns[3]).toMatchObject({ kind: 'score', move: '12', score: 12, total: 36 });
  });

  test.each([
    [-3, /must be text/],
    ['24.5', /not a move/],
    ['100000', /too high/],
  ])('but %s is refused', async (move, detail) =>
    expectProblem(await send([move]), 400, 'moves[0]', detail),
  );

  test('after which a play need not touch the centre, and parentheses show tiles that were down', async () => {
    // The H is on the double word at C3, and the O on the double letter at G3.
    const loose = await keep(['24', '3C HELLO']);
    expect([scoresOf(loose), loose.noteCodes]).toEqual([[24, 18], ['play-touches-nothing']]);
    const through = await keep(['24', '3C (H)ELLO', 'C3 HAT']);
    expect([scoresOf(through), through.noteCodes]).toEqual([[24 + 6, 9], []]);
    expectProblem(await send(['24', '3C HELLO', 'C3 CAT']), 422, 'moves[2]', /holds H, not C/);
    expectProblem(await send(['24', '3C A']), 422, 'moves[1]', /touches no tile/);
    expectProblem(await send(['-', '3C HELLO']), 422, 'moves[1]', /centre/);
  });

  test('and no tiles are then missed at the end, though the finisher must have moved last', async () => {
    const { result, notes } = await keep([300, 280, 20, 0], { racks: ['', 'QI'] });
    expect([scoresOf(result), notes]).toEqual([[331, 269], []]);
    expectProblem(await send([300, 280], { racks: ['', 'QI'] }), 422, 'racks', /Bo made the last/);
  });
});

test('scores carry a game over from paper', async () => {
  const sheet = await keep([20], { scores: [-5, 410], racks: ['', 'QI'] });
  expect([scoresOf(sheet), scoresOf(sheet.result), sheet.notes]).toEqual([
    [15, 410],
    [26, 399],
    [],
  ]);
  expectProblem(await send([], { scores: [1] }), 422, 'scores', /one for each/);
});

describe('a challenge', () => {
  test('that is won takes the play off the board and out of the score', async () => {
    const sheet = await keep(['8H CAT', '8H CATX', 'challenge', '8H CATS']);
    expect(scoresOf(sheet)).toEqual([16, 0]);
    expect(sheet.turns[2]).toMatchObject({
      kind: 'challenge',
      player: 'Ann',
      move: 'challenge won',
      total: 10,
      invalidWords: ['CATX'],
      challenge: { player: 'Bo', playRemoved: true, pointsChange: -13, total: 0 },
    });
  });

  // 9H HA forms three words: HA for 4 + 1×2, CH for 3 + 4, and AA for 1 + 1×2.
  test.each([
    [under('lose-turn'), [10, 16], 'Bo'],
    [under('free'), [10, 16], 'Ann'],
    [under('void'), [10, 16], 'Ann'],
    [under('five-point'), [10, 31], 'Ann'],
    [under('ten-point', { challengePoints: 'per-play' }), [10, 26], 'Ann'],
    [under('five-point', { challengePoints: 'from-challenger' }), [5, 16], 'Ann'],
  ])('that is lost follows %j', async (rules, scores, toMove) => {
    const sheet = await keep(['8H CAT', '9H HA', 'challenge'], rules);
    expect([scoresOf(sheet), sheet.toMove]).toEqual([scores, toMove]);
  });

  test('under void, a play that comes off is tried again', async () => {
    const sheet = await keep(['8H CTA', 'challenge', '8H CAT'], under('void'));
    expect([scoresOf(sheet), sheet.toMove]).toEqual([[10, 0], 'Bo']);
  });

  test('of a typed score takes its words or its result', async () => {
    const rules = under('five-point');
    expect(scoresOf(await keep([24, 'challenge of qi, za'], rules))).toEqual([34, 0]);
    expect(await keep([24, 'Challenge of QI ZX'], rules)).toMatchObject({
      players: [{ score: 0 }, { score: 0 }],
      toMove: 'Bo',
      boardIsPartial: false,
    });
    expect(scoresOf(await keep([24, 'challenge won'], rules))).toEqual([0, 0]);
    const lost = await keep([24, 'challenge lost'], rules);
    expect([scoresOf(lost), lost.noteCodes]).toEqual([[29, 0], ['one-word-challenged']]);
    expectProblem(await send([24, 'challenge']), 400, 'moves[1]', /does not know the words/);
  });

  test('by a named player costs that player the turn, and lost turns add up', async () => {
    const moves = [1, 'cy: challenge lost', 2, 'Cy: challenge lost', 3, 4, 5, 6, 7];
    const { turns } = await keep(moves, { players: THREE });
    expect(turns.filter(({ kind }) => kind === 'score').map(({ player }) => player)).toEqual([
      ...['Ann', 'Bo', 'Ann', 'Bo'],
      ...['Ann', 'Bo', 'Cy'],
    ]);
  });

  test.each([
    [['challenge'], 422, /straight after/],
    [['8H CAT', '-', 'challenge'], 422, /straight after/],
    [['8H CAT', 'challenge', 'challenge'], 422, /straight after/],
    [['8H CAT', 'Ann: challenge'], 422, /their own play/],
    [['8H CAT', 'Di: challenge'], 422, /not in this game/],
    [['8H CAT', 'challenge of DOG'], 422, /formed only CAT/],
    [['8H CAT', 'challenge CAT'], 400, /challenge of QI ZA/],
  ])('in %j is refused', async (moves, status, detail) =>
    expectProblem(await send(moves), status, `moves[${moves.length - 1}]`, detail),
  );

  test('and the turn that it costs count as scoreless turns', async () => {
    const houseRules = { scorelessTurns: 2 };
    const codesOf = async (moves) => (await keep(moves, { houseRules })).noteCodes;
    expect(await codesOf(['-', '-'])).toEqual([]);
    expect(await codesOf(['-', '-', '8H CAT'])).toEqual(['turns-past-end']);
    expect(await codesOf([5, 'challenge won', '-', 7])).toEqual(['turns-past-end']);
    expect(await codesOf([5, 'challenge lost', '-', 7])).toEqual(['turns-past-end']);
    expect(await codesOf([5, 'challenge lost', 6, '-', 7])).toEqual([]);
  });

  test('shows its working in the text form', async () => {
    const moves = [24, 'challenge of ZX', 31, 'challenge lost'];
    expect((await api.text('/v1/games/sheet', { players: TWO, moves })).slice(1, 6)).toEqual([
      '   1  Ann     (as scored)       +24     24',
      '   2  Bo      challenge won      +0      0  not valid: ZX; Ann -24 = 0',
      '   3  Bo      (as scored)       +31     31',
      '   4  Ann     challenge lost     +0      0  Ann loses a turn',
      'Totals: Ann 0, Bo 31',
    ]);
  });
});

describe('times', () => {
  const query = 'players=Ann,Bo&moves=300,250,10&racks=,E';

  test('cost points in the result, and may be written as a clock reads', async () => {
    // 26:30 is two minutes begun.
    const { result } = await api.read(`/v1/games/sheet?${query}&secondsUsed=26:30,1500`);
    expect([scoresOf(result), result.clockMinutes]).toEqual([[310 + 1 - 20, 249], 25]);
    const hours = await api.read(`/v1/games/sheet?${query}&secondsUsed=0:26:30&secondsUsed=25:00`);
    expect(hours.result).toEqual(result);
  });

  test('end the game with no racks if a player forfeits', async () => {
    const { result } = await keep([422, 295], { rules: 'naspa', secondsUsed: [2101, 900] });
    expect(result).toMatchObject({ ending: 'timeout', winners: ['Bo'] });
    const playing = await keep([422, 295], { secondsUsed: [2101, 900] });
    expect([playing.result, playing.noteCodes]).toEqual([undefined, ['times-need-racks']]);
  });

  test.each([
    ['26:75,20:00', 400, 'secondsUsed[0]'],
    ['-5,20:00', 400, 'secondsUsed[0]'],
    ['26:30', 422, 'secondsUsed'],
    // As minutes, 35 would lose Ann the game.
    ['35,20', 400, 'secondsUsed[0]'],
  ])('%s is refused', async (times, status, field) =>
    expectProblem(await api.get(`/v1/games/sheet?${query}&secondsUsed=${times}`), status, field),
  );
});
