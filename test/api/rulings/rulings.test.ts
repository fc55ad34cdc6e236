import { expectProblem, useApi } from '../../support/api';

const api = useApi();
const challenge = (request) => api.ask('/v1/challenges', request);

// HO, OH and GO are good. ZA is good and DOGZ is not: 11 + 15.
const GOOD = { played: ['8H DOG'], move: '9I HO' };
const BAD = { played: ['8H DOG'], move: 'K8 ZA' };

describe('a challenge', () => {
  test.each([
    [{ challenge: 'lose-turn' }, true, 0, 0],
    [{ challenge: 'double' }, true, 0, 0],
    [{ challenge: 'free' }, false, 0, 0],
    [{ challenge: 'five-point' }, false, 15, 0],
    [{ challenge: 'ten-point' }, false, 30, 0],
    [{ challenge: 'ten-point', challengePoints: 'per-play' }, false, 10, 0],
    [{ challenge: 'five-point', challengePoints: 'from-challenger' }, false, 0, -5],
    [{ challenge: 'void' }, false, 0, 0],
  ])(
    'that fails under %j',
    async (houseRules, challengerLosesTurn, pointsChange, challengerPointsChange) => {
      expect(await challenge({ ...GOOD, houseRules })).toMatchObject({
        playRemoved: false,
        playerLosesTurn: false,
        challengerLosesTurn,
        pointsChange,
        challengerPointsChange,
        notes: [],
      });
    },
  );

  test.each(['lose-turn', 'free', 'five-point', 'ten-point', 'void'])(
    'that succeeds under %s takes the play off',
    async (rule) => {
      expect(await challenge({ ...BAD, houseRules: { challenge: rule } })).toMatchObject({
        rule,
        playRemoved: true,
        playerLosesTurn: rule !== 'void',
        challengerLosesTurn: false,
        pointsChange: -26,
      });
    },
  );

  test('that names only the good words of a bad play fails, but not under void', async () => {
    expect(await challenge({ ...BAD, words: ['za'], rules: 'wespa' })).toMatchObject({
      playRemoved: false,
      pointsChange: 5,
    });
    expect(
      await challenge({ ...BAD, words: ['za'], houseRules: { challenge: 'void' } }),
    ).toMatchObject({ playRemoved: true });
  });

  test('keeps the bad word secret unless asked, and leaves out points that it cannot know', async () => {
    const secret = await api.read('/v1/challenges?words=QI,VV');
    expect(secret).not.toHaveProperty('invalidWords');
    expect(secret).not.toHaveProperty('pointsChange');
    expect((await api.read('/v1/challenges?words=QI,VV&reveal')).invalidWords).toEqual(['VV']);
    expect((await api.text('/v1/challenges', BAD)).slice(0, 2)).toEqual([
      'The play is not acceptable. Challenged: ZA and DOGZ.',
      'The tiles go back to the rack, its 26 points come off, and the player loses the turn.',
    ]);
  });

  test('of a word typed twice, or with a stray sign, says how it was read', async () => {
    expect(await challenge({ words: ['QI', 'qi'], rules: 'wespa' })).toMatchObject({
      pointsChange: 5,
      notes: [expect.stringContaining('counted once')],
    });
    expect(await challenge({ words: ['QI.'] })).toMatchObject({
      playRemoved: false,
      noteCodes: ['punctuation-dropped'],
    });
  });

  test('says what it took "single" to mean', async () => {
    expect(await api.read('/v1/challenges?words=QI&challenge=single')).toMatchObject({
      rule: 'lose-turn',
      notes: [expect.stringContaining('use free')],
    });
  });

  test.each([
    [{}, 400, 'words', 'or the play'],
    [{ ...GOOD, words: ['DOG'] }, 422, 'words[0]', 'it forms HO, OH and GO'],
    [{ words: ['qi za'] }, 400, 'words[0]', '"QI ZA" is more than one word'],
    [{ words: ['qi', 'za,xu'] }, 400, 'words[1]', 'its own string'],
    [{ words: ['qi', ' '] }, 400, 'words[1]', 'it is empty'],
    [{ move: '-' }, 422, 'move', 'only a play'],
    [{ move: '1A AT' }, 422, 'move', 'centre'],
  ])('of %j is refused', async (request, status, field, detail) => {
    expectProblem(await api.post('/v1/challenges', request), status, field, detail);
  });
});

describe('the draw for first turn', () => {
  const draws = (tiles) => ({ draws: [...tiles].map((tile, at) => ({ name: 'WXYZ'[at], tile })) });

  test.each([
    ['Mb', { first: 'X' }],
    ['A?', { first: 'X' }],
    ['BEE', { first: 'W' }],
    ['EZEF', { redraw: ['W', 'Y'] }],
    ['?*', { redraw: ['W', 'X'] }],
  ])('of %s gives %j', async (tiles, ruling) => {
    expect(await api.ask('/v1/rulings/first-player', draws(tiles))).toEqual({
      ...ruling,
      notes: [],
      noteCodes: [],
    });
  });

  test('takes one tile each, from one set', async () => {
    expectProblem(
      await api.post('/v1/rulings/first-player', draws(['A', 'BC'])),
      400,
      'draws[1].tile',
      '2 tiles',
    );
    expectProblem(
      await api.post('/v1/rulings/first-player', draws('ZZ')),
      422,
      'draws',
      'the set has 1',
    );
  });
});

describe('an overdraw', () => {
  const settle = (rack, seed?) => api.ask('/v1/rulings/overdraw', { rack, seed });

  test('returns the extra tiles, any of which may be picked, and repeats with a seed', async () => {
    const picked = new Set();
    for (let seed = 0; seed < 40; seed++) {
      const { returned, rack } = await settle('abcdefgh?', seed);
      expect([returned.length, [...returned, ...rack].sort().join('')]).toEqual([2, '?ABCDEFGH']);
      for (const tile of returned) picked.add(tile);
    }
    expect(picked.size).toBe(9);
    expect(await settle('ABCDEFGHIJKLMN', 'x')).toEqual(await settle('ABCDEFGHIJKLMN', 'x'));
  });

  test('returns nothing from a rack that is not too full', async () => {
    expect(await settle('ABCDEFG')).toMatchObject({
      returned: '',
      rack: 'ABCDEFG',
      notes: [expect.any(String)],
    });
  });
});

describe('a score sheet', () => {
  const SHEET = { players: ['Ann', 'Bo'], moves: ['8H DOG', '-QV', 'K8 ZA', 'H8 DIG'] };

  test('keeps running totals and marks phonies', async () => {
    const sheet = await api.ask('/v1/games/sheet', SHEET);
    expect(
      sheet.turns.map(({ player, score, total, invalidWords }) => [
        player,
        score,
        total,
        invalidWords,
      ]),
    ).toEqual([
      ['Ann', 10, 10, []],
      ['Bo', 0, 0, []],
      ['Ann', 26, 36, ['DOGZ']],
      ['Bo', 5, 5, []],
    ]);
    expect(sheet).not.toHaveProperty('result');
  });

  test('gives the result once it has the racks, also from a link', async () => {
    const response = await api.get('/v1/games/sheet', { ...SHEET, racks: 'QV,', format: 'text' });
    expect(response.headers['cache-control']).toBe('no-store');
    expect(response.text.split('\n')).toEqual([
      'Turn  Player  Move         Score  Total',
      '   1  Ann     8H DOG         +10     10',
      '   2  Bo      exchange QV     +0      0',
      '   3  Ann     K8 ZA          +26     36  not valid: DOGZ',
      '   4  Bo      H8 DIG          +5      5',
      'Totals: Ann 36, Bo 5',
      'Ann wins. Bo went out.',
      '  1. Ann: 36 - 14 (own rack QV) = 22',
      '  2. Bo: 5 + 14 (QV 14) = 19',
      'Lexicon: SOWPODS (Collins 2007, with the short and everyday words of Collins 2024)',
      // 100 less 7 on the board and 2 on a rack.
      'Note: This ending needs an empty bag, but the board and racks lack 91 tiles. Is a move missing?',
      '',
    ]);
  });

  test.each([
    [{ moves: [...Array(6).fill('-'), '8H DOG'] }, 'ended on turn 6, after 6 scoreless turns'],
    [{ moves: ['8H DOG', '-', '-', '-'], houseRules: { scorelessTurns: 2 } }, 'ended on turn 3'],
  ])('with %j notes a likely slip', async (change, note) => {
    const { notes } = await api.ask('/v1/games/sheet', { ...SHEET, ...change });
    expect(notes).toContainEqual(expect.stringContaining(note));
  });

  test('that stops at the sixth scoreless turn has nothing to note', async () => {
    const ended = { moves: Array(6).fill('-'), racks: ['A', 'B'], ending: 'scoreless' };
    expect((await api.ask('/v1/games/sheet', { ...SHEET, ...ended })).notes).toEqual([]);
  });

  test('names the move or the racks at fault', async () => {
    expectProblem(
      await api.post('/v1/games/sheet', { ...SHEET, moves: ['8H DOG', '1A AT'] }),
      422,
      'moves[1]',
      'touches no',
      'illegal-placement',
    );
    expectProblem(
      await api.post('/v1/games/sheet', { ...SHEET, racks: ['Q'] }),
      422,
      'racks',
      'one for each',
    );
    expectProblem(
      await api.post('/v1/games/sheet', { ...SHEET, racks: ['', ''] }),
      422,
      'racks',
      'empty racks',
      'impossible-ending',
    );
  });
});
