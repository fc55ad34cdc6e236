import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { expectProblem, useApi, useStoppedClock } from '../../support/api';
import { classic } from '../../support/fixtures';
import { endgameBoard } from '../../support/table';

const api = useApi({}, (dataDir) => {
  const own = { ...classic.definition, formatVersion: 3, id: 'own', centre: 'H8', blanks: 3 };
  writeFileSync(path.join(dataDir, 'own.json'), JSON.stringify(own));
});
const ROUTE = '/v1/moves/simulate';
const TURN = { played: ['8H CAT'], rack: 'BEIORVW' };
const simulate = (more = {}) => api.ask(ROUTE, { ...TURN, rollouts: 400, seed: '1', ...more });
const namesIn = ({ moves }) => moves.map(({ move }) => move);

useStoppedClock();

test('the likeliest moves come best first, with an exchange among them, and a seed repeats them', async () => {
  const answer = await simulate();
  const wins = answer.moves.map(({ win }) => win);
  expect(answer).toMatchObject({ rollouts: 400, exact: false, notes: [] });
  expect(wins).toEqual(wins.toSorted((a, b) => b - a));
  expect(answer.moves.reduce((sum, { rollouts }) => sum + rollouts, 0)).toBe(400);
  expect(namesIn(answer).filter((move) => move.startsWith('-'))).toHaveLength(1);
  const best = await api.ask('/v1/moves/best', { ...TURN, sort: 'equity', limit: 14 });
  expect(answer.moves).toEqual(
    expect.arrayContaining(
      best.moves.map(({ move, score, leave }) => expect.objectContaining({ move, score, leave })),
    ),
  );
  expect(await simulate()).toEqual(answer);
});

test('the chance follows the lead, which a CGP line can give', async () => {
  const winAt = async (more) => (await simulate({ moves: ['9I BOW'], ...more })).moves[0].win;
  const wins = [await winAt({ lead: -200 }), await winAt({}), await winAt({ lead: 200 })];
  expect([wins[0] < 0.1, Math.abs(wins[1] - 0.5) < 0.15, wins[2] > 0.9]).toEqual([
    true,
    true,
    true,
  ]);
  const board = '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 BEIORVW/ 210/10 0';
  expect(await winAt({ board, played: undefined, rack: undefined })).toBe(wins[2]);
});

test('moves are read as people type them, and one that is given twice is weighed once', async () => {
  const answer = await simulate({ moves: ['9i bow', '9I BOW', 'pass', 'exchange VW'] });
  expect(namesIn(answer).sort()).toEqual(['-', '-VW', '9I BOW']);
  expect(answer.moves.at(-1)).toMatchObject({ move: '-', score: 0, leave: 'BEIORVW' });
});

test('with one more turn, the rollout ends on our own score', async () => {
  const equityOf = async (plies) => (await simulate({ moves: ['9I BOW'], plies })).moves[0].equity;
  expect((await equityOf(2)) - (await equityOf(1))).toBeGreaterThan(20);
});

test('with no time each move still gets a few rollouts, and a note says if more were asked for', async () => {
  const answer = await simulate({ milliseconds: 0 });
  expect(answer.noteCodes).toEqual(['rollouts-cut-short']);
  expect(answer.moves.map(({ rollouts }) => rollouts)).toEqual(Array(15).fill(8));
});

describe('tiles that the opponent is known to hold', () => {
  const equityAgainst = async (opponentRack) =>
    (await simulate({ moves: ['-'], plies: 1, opponentRack })).moves[0].equity;

  test('are in every rollout', async () => {
    // With the whole rack known, every rollout has the same reply.
    const reply = await api.ask('/v1/moves/best', { ...TURN, rack: 'AEINRST', limit: 1 });
    const kept = await api.ask('/v1/moves/simulate', {
      ...{ ...TURN, moves: ['-'], plies: 1, rollouts: 1, opponentRack: 'AEINRST' },
    });
    expect(reply.moves[0].bingo).toBe(true);
    expect(await equityAgainst('AEINRST')).toBe(kept.moves[0].equity);
    expect(kept.moves[0].equity).toBeLessThan(-reply.moves[0].score + 10);
    const [blanks, unknown, poor] = await Promise.all(['??', '', 'QVUU'].map(equityAgainst));
    expect(blanks + 10).toBeLessThan(unknown);
    expect(unknown + 10).toBeLessThan(poor);
  });

  test.each([
    ['VV', /V/],
    ['AEINRSTL', /8 tiles/],
  ])('cannot be %s', async (opponentRack, detail) => {
    const { status, body } = await api.post(ROUTE, { ...TURN, opponentRack });
    expect([status >= 400, body.errors[0].field]).toEqual([true, 'opponentRack']);
    expect(body.detail).toMatch(detail);
  });
});

describe('with one tile in the bag', () => {
  const turn = {
    board: endgameBoard(['SVVWWUU', 'QIIIIII'], 'U'),
    rack: 'SVVWWUU',
    played: undefined,
    lowercase: 'blank',
    lead: 500,
    milliseconds: 0,
  };

  test('a pass is not proved, unless it ends the game, and then a note says that its equity is not', async () => {
    const pass = { ...turn, moves: ['-'] };
    expect(await simulate(pass)).toMatchObject({
      exact: false,
      rollouts: 3,
      noteCodes: ['pass-unproved'],
    });
    expect(await simulate({ ...pass, scorelessTurnsLeft: 1, milliseconds: 1000 })).toMatchObject({
      exact: true,
      moves: [{ win: 1, exact: true }],
      noteCodes: ['equity-unproved'],
    });
  });

  test("the opponent's known tiles cannot be drawn", async () => {
    const known = await simulate({ ...turn, moves: ['8H DOGS'], opponentRack: 'QU' });
    expect(known.moves[0].rollouts).toBe(1);
  });
});

test('house words and hidden words count for the moves that are picked', async () => {
  const houseRules = { extraWords: ['VIBROWE'], bannedWords: [] };
  const extra = { played: undefined, houseRules };
  expect(namesIn(await simulate(extra))[0]).toMatch(/^8. VIBROWE$/);
  const rude = async (offensiveWords) =>
    namesIn(await simulate({ played: undefined, rack: 'FUCKVVW', offensiveWords })).join();
  expect([await rude('show'), await rude('hide')].map((text) => text.includes('FUCK'))).toEqual([
    true,
    false,
  ]);
});

test("house words count for the opponent's replies", async () => {
  // Two of the nine unseen tiles are in the bag, so the opponent nearly always holds most of VVWWYY.
  const turn = {
    board: endgameBoard(['AEIIOUU', 'VVWWYYQ'], 'II'),
    rack: 'AEIIOUU',
    played: undefined,
    lowercase: 'blank',
  };
  const equityWith = async (extraWords) =>
    (await simulate({ ...turn, moves: ['-'], rollouts: 60, houseRules: { extraWords } })).moves[0]
      .equity;
  expect(await equityWith(['DOGVWYQ', 'DOGVVWWYY'])).toBeLessThan((await equityWith([])) - 10);
});

test.each(['super', 'wwf', 'wordfeud'])('%s is simulated with its own weights', async (variant) => {
  const answer = await simulate({ variant, lexicon: 'sowpods', played: undefined, rollouts: 150 });
  expect([answer.moves.length, answer.notes]).toEqual([15, []]);
});

test('a variant that nobody has trained is played by score, and says so', async () => {
  expect(await simulate({ variant: 'own', rollouts: 100 })).toMatchObject({
    rollouts: 100,
    noteCodes: ['rough-chances'],
  });
  expect(
    await api.read('/v1/moves/best', { rack: 'WOK', variant: 'own', sort: 'equity', limit: 1 }),
  ).toMatchObject({
    moves: [{ score: 20, equity: 20 }],
    noteCodes: ['no-leave-weights'],
  });
});

describe('with the bag empty', () => {
  const turn = {
    board: endgameBoard(['S', 'Q']),
    rack: 'S',
    played: undefined,
    lowercase: 'blank',
    moves: ['8H DOGS'],
  };

  // DOGS scores 6, and going out against the Q adds 20.
  test.each([
    [-27, 'standard', 0],
    [-26, 'standard', 0],
    [-26, 'wespa', 0.5],
    [-25, 'standard', 1],
  ])('going out at a lead of %i under %s has a proved chance of %d', async (lead, rules, win) => {
    expect(await simulate({ ...turn, lead, rules })).toMatchObject({
      exact: true,
      notes: [],
      moves: [{ win, equity: 26 }],
    });
  });

  test('the text says that it is proved', async () => {
    expect((await api.text(ROUTE, turn)).slice(0, 3)).toEqual([
      'Move     Score  Leave     Win  Equity  Rollouts',
      '8H DOGS      6         100.0%    26.0         1',
      'These chances are proved, with best play on both sides.',
    ]);
  });
});

test.each([
  [{ rack: undefined }, 400, 'rack', 'required'],
  [{ bag: 50 }, 422, 'bag', 'for two players'],
  [{ bag: 0 }, 422, 'bag', 'holds 83, not 0'],
  [{ moves: ['9I BOW', '9I VW'] }, 422, 'moves[1]', 'VW'],
  [{ moves: ['8H CATS'] }, 422, 'moves[0]', 'rack'],
  [{ moves: ['1A OW'] }, 422, 'moves[0]', 'touch'],
  [{ moves: ['-3'] }, 422, 'moves[0]', 'name its tiles'],
  [{ moves: ['-Q'] }, 422, 'moves[0]', 'rack'],
  [{ moves: ['9I BOW'], houseRules: { bannedWords: ['BOW'] } }, 422, 'moves[0]', 'BOW'],
  [{ moves: ['what?!'] }, 400, 'moves[0]', ''],
  [{ moves: [] }, 400, 'moves', ''],
  [{ moves: Array(51).fill('-') }, 400, 'moves', '50'],
  [{ plies: 0 }, 400, 'plies', ''],
  [{ rollouts: 0 }, 400, 'rollouts', ''],
  [{ lead: 1.5 }, 400, 'lead', ''],
  [{ milliseconds: 10_001 }, 400, 'milliseconds', ''],
])('%j is refused', async (fields, status, field, detail) => {
  expectProblem(await api.post(ROUTE, { ...TURN, ...fields }), status, field, detail);
});

describe('the expert', () => {
  const choose = (more) => api.ask('/v1/moves/choose', { ...TURN, level: 'expert', ...more });

  test('plays a bingo that is there', async () => {
    expect(await choose({ rack: 'AEINRST', milliseconds: 50 })).toMatchObject({
      tiles: { length: 7 },
      notes: [],
    });
  });

  test('plays as hard among more than two, and says so', async () => {
    const hard = await choose({ bag: 76, level: 'hard' });
    expect(await choose({ bag: 76 })).toMatchObject({
      move: hard.move,
      noteCodes: ['expert-needs-two'],
    });
  });
});
