import examples from '../../../src/api/moves/examples';
import { expectProblem, useApi, useStoppedClock } from '../../support/api';
import { audit } from '../../support/records';
import { sitDown } from '../../support/table';

const api = useApi();
useStoppedClock();
const PLAYERS = '#player1 ann Ann\n#player2 bo Bo\n';
const review = (lines, query = '') =>
  api.ask(`/v1/games/review${query}`, PLAYERS + lines.join('\n'));
const equityOf = async (query, move) =>
  (await api.read('/v1/moves/best', { ...query, sort: 'equity', limit: 1000 })).moves.find(
    (other) => other.move === move,
  ).equity;

test('a turn loses the equity between it and the best move', async () => {
  const { turns, players } = await review(['>ann: BEJKOUX 8H BOX +24 24', '>bo: QUUUVVW -UV +0 0']);
  // JUKEBOX scores 120 and keeps nothing.
  const lost = 120 - (await equityOf({ rack: 'BEJKOUX' }, '8H BOX'));
  expect(turns[0]).toMatchObject({
    line: 3,
    player: 'Ann',
    rack: 'BEJKOUX',
    move: '8H BOX',
    score: 24,
    exact: false,
  });
  expect(turns[0].best).toMatchObject([{ score: 120, equity: 120, leave: '' }, {}, {}]);
  expect(turns[0].lost).toBeCloseTo(lost);
  expect(turns[1].lost).toBeCloseTo(
    turns[1].best[0].equity - (await equityOf({ rack: 'QUUUVVW', played: '8H BOX' }, '-UV')),
  );
  expect(players).toEqual(
    turns.map(({ player, lost }) => ({ name: player, lost, reviewed: 1, turns: 1 })),
  );
});

test('a play that is challenged off counts as a pass, and a phony that stands loses nothing', async () => {
  const phony = '>ann: BEJKOUX 8D JUKEBXO +120 120';
  const [withdrawn] = (await review([phony, '>ann: BEJKOUX -- -120 0'])).turns;
  const [passed] = (await review(['>ann: BEJKOUX - +0 0'])).turns;
  expect(withdrawn).toMatchObject({ score: 0, total: 0, lost: passed.lost });
  expect((await review([phony])).turns[0].lost).toBe(0);
});

test('turns that cannot be judged are left out, with a note', async () => {
  const lines = [
    '>ann: BOX 8H BOX +24 24',
    '>bo: AEINRST A1 RETAINS +70 70',
    '>ann: AEEGLMU -3 +0 24',
  ];
  expect(await review(lines)).toMatchObject({
    turns: [{ line: 5, move: '-3' }],
    notes: [
      expect.stringMatching(/not whole: line 3/),
      expect.stringMatching(/impossible: line 4/),
      expect.stringContaining('1 fault'),
    ],
  });
  expect((await audit(api, PLAYERS + lines.join('\n'))).turns.map(({ rack }) => rack)).toEqual([
    'BOX',
    'AEINRST',
    'AEEGLMU',
  ]);
});

test('in a proved endgame, a turn loses spread', async () => {
  const { board, rack } = examples['/v1/endgame/solve'];
  const table = await sitDown(api, [rack, 'UU'], { board, houseRules: { challenge: 'void' } });
  await table.act('Ann', '5C RIF');
  const { text } = await api.post('/v1/games/gcg', { game: table.state().game });
  const before = await api.ask('/v1/endgame/solve', { board, rack });
  const after = await api.ask('/v1/endgame/solve', {
    board: table.view().board,
    rack: 'UU',
  });
  const [turn] = (await api.ask('/v1/games/review', text)).turns;
  expect(turn).toMatchObject({ exact: true, lost: before.spread - (turn.score - after.spread) });
  expect(turn.best[0].equity).toBe(before.spread);
  expect(await api.ask('/v1/games/review?milliseconds=0', text)).toMatchObject({
    turns: [{ exact: false }],
    notes: [expect.stringContaining('not proved')],
  });
});

test('one time budget holds for the whole record', async () => {
  const { turns, notes } = await review(
    Array(500).fill('>ann: AEINRST - +0 0\n>bo: DEGLOU? - +0 0'),
    '?milliseconds=0',
  );
  expect([turns.length, notes[0]]).toEqual([100, expect.stringContaining('the time ran out')]);
});

test.each([
  ['', '?lexicon=none', 'lexicon', 'lexicon=none will not do'],
  ['#lexicon FRA24\n', '', 'lexicon', '--variant french'],
  ['#tile-distribution slovene\n', '', 'variant', '"slovene", is not installed'],
])('a review of %j%s is refused', async (heading, query, field, detail) => {
  expectProblem(
    await api.post(`/v1/games/review${query}`, `${heading}${PLAYERS}>ann: BOX 8H BOX +24 24`),
    422,
    field,
    detail,
  );
});

test('a view shows a pending play, and names no tile that was exchanged', async () => {
  const table = await sitDown(api, ['BEJKOUX', 'QUUVVWW']);
  await table.act('Ann', '-JK');
  await table.act('Bo', '-');
  await table.act('Ann', '8H BOX');
  const { game, views } = table.state();
  const viewed = await api.ask('/v1/games/view', { game });
  expect(viewed).toMatchObject({
    views,
    lexicon: 'sowpods',
    events: [{ move: '-2' }, { move: '-' }, { move: '8H BOX' }],
  });
  expect(viewed.result).toBeUndefined();
  expectProblem(await api.post('/v1/games/view', { game: game.slice(0, -9) }), 422, 'game');
});

describe('the last scoreless turn', () => {
  const passes = (ann, bo) => [`>bo: CDFGLVW - +0 ${bo}`, `>ann: AEINRST - +0 ${ann}`];
  const afterPasses = async (opening, ann) =>
    (await review([opening, ...passes(ann, 0), ...passes(ann, 0), ...passes(ann, 0)])).turns;

  test('loses nothing if it surely wins, where an earlier pass gave up a bingo', async () => {
    const turns = await afterPasses('>ann: BEJKOUX 8D JUKEBOX +120 120', 120);
    expect(turns.at(-3).lost).toBeGreaterThan(50);
    expect(turns.at(-1)).toMatchObject({ lost: 0, best: [{ move: '-' }, {}, {}] });
  });

  test('still gives up the bingo if it may lose', async () => {
    const turns = await afterPasses('>ann: ??AEIOU 8H qi +0 0', 0);
    expect(turns.at(-1).lost).toBeGreaterThan(50);
  });
});

test('the best opening moves are not mirror images of each other', async () => {
  const { turns } = await review(['>ann: BEJKOUX 8H BOX +24 24']);
  expect(turns[0].best.map(({ move }) => move)).toEqual(
    Array(3).fill(expect.stringMatching(/^8[A-H] /)),
  );
});

test('the text says which turns were reviewed, and which play was challenged off', async () => {
  const record =
    '#player1 ann Ann\n#player2 bo Bo\n>ann: BEJKOUX 8D JUKEBXO +120 120\n>ann: BEJKOUX -- -120 0\n>bo: QI 8H QI +22 22\n';
  const { text } = await api.post('/v1/games/review?format=text', record);
  expect(text).toMatch(/JUKEBXO \(challenged off\)[^]*None of Bo's turns could be reviewed/);
});

test('a record in a language with no list is refused for that cause', async () => {
  const { body } = await api.post(
    '/v1/games/review',
    '#lexicon FRA24\n>a: AEINRST 8H ETAIS +10 10\n',
  );
  expect(body.detail).toMatch(
    /^lexicon: a review searches a word list. No word.*no French word list/,
  );
});

describe("a turn's chance of winning", () => {
  const winsOf = async (lines, query?) => (await review(lines, query)).turns.map(({ win }) => win);

  test('rises with the score, and is about what the other player lacks', async () => {
    const [poor] = await winsOf(['>ann: BEJKOUX 8H BOX +24 24']);
    const [good, reply] = await winsOf([
      '>ann: BEJKOUX 8D JUKEBOX +120 120',
      '>bo: AEILNTW 9I WAIL +33 33',
    ]);
    expect([poor > 0.3, poor < 0.55, good > 0.75, good < 0.95]).toEqual([true, true, true, true]);
    expect(Math.abs(good + reply - 1)).toBeLessThan(0.1);
  });

  test('leaves out the score of a play that was challenged off', async () => {
    expect(await winsOf(['>ann: BEJKOUX 8D JUKEBXO +120 120', '>ann: BEJKOUX -- -120 0'])).toEqual(
      await winsOf(['>ann: BEJKOUX - +0 0']),
    );
  });

  test('starts near a third among three players', async () => {
    const [win] = await winsOf(['#player3 cy Cy', '>ann: ABDEORX 8H BOX +24 24']);
    expect(Math.abs(win - 1 / 3)).toBeLessThan(0.15);
  });
});

test('a turn has the board as it stood, and its best moves have their tiles', async () => {
  const { turns } = await review(['>ann: BEJKOUX 8H BOX +24 24', '>bo: AEINRST I7 T.N +5 5']);
  expect(turns.map(({ board }) => board.split('/')[7])).toEqual(['15', '7BOX5']);
  expect(turns[0].best[0].tiles.map(({ square, letter }) => square + letter).join(' ')).toBe(
    'D8J E8U F8K G8E H8B I8O J8X',
  );
});
