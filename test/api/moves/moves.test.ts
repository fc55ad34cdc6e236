import { codesOf, expectProblem, useApi } from '../../support/api';
import { boardWithRows } from '../../support/fixtures';

const api = useApi();
const DOG = ['8H DOG'];
const tiles = (...placed) =>
  placed.map((text) => ({ square: text.split('=')[0], letter: text.split('=')[1] }));

describe('scoring a move', () => {
  test('shows every tile of every word, the main word first', async () => {
    const tile = (square, letter, points, more = {}) => ({
      square,
      letter,
      points,
      blank: false,
      placed: true,
      letterMultiplier: 1,
      ...more,
    });
    expect(
      await api.ask('/v1/moves/score', { played: DOG, move: '9I Ho', lowercase: 'blank' }),
    ).toMatchObject({
      move: '9I Ho',
      score: 8 + 9 + 2,
      bingo: false,
      bonus: 0,
      board: boardWithRows({ 8: '7DOG5', 9: '8Ho5' }),
      words: [
        {
          word: 'HO',
          at: '9I',
          score: 8,
          wordMultiplier: 1,
          tiles: [tile('I9', 'H', 4, { letterMultiplier: 2 }), tile('J9', 'O', 0, { blank: true })],
        },
        {
          word: 'OH',
          at: 'I8',
          score: 9,
          tiles: [tile('I8', 'O', 1, { placed: false }), { square: 'I9' }],
        },
        { word: 'GO', at: 'J8', score: 2, valid: true },
      ],
    });
  });

  test('takes tiles in any order, with blanks', async () => {
    const play = [
      { square: 'i8', letter: 'I', blank: true },
      { square: 'H8', letter: 'Q' },
    ];
    expect(await api.ask('/v1/moves/score', { tiles: play })).toMatchObject({
      move: '8H Qi',
      score: 20,
    });
  });

  test('reads part of a word as the whole word, with a note', async () => {
    expect(await api.ask('/v1/moves/score', { played: DOG, move: '8K GY' })).toMatchObject({
      move: '8H DOGGY',
      score: 2 + 1 + 2 + 2 + 4 * 2,
      notes: [expect.stringContaining('8H DOGGY')],
    });
  });

  test('does not ask whether the word is good', async () => {
    expect(await api.ask('/v1/moves/score', { move: '8H ZQ' })).toMatchObject({
      score: 40,
      words: [{ valid: false }],
    });
  });

  test('gives 0 for an exchange and a pass', async () => {
    expect(await api.ask('/v1/moves/score', { move: 'exchange qv' })).toMatchObject({
      move: '-QV',
      score: 0,
      words: [],
    });
    expect(await api.ask('/v1/moves/score', { move: 'pass' })).toMatchObject({
      move: '-',
      score: 0,
      words: [],
    });
  });

  test("uses the house's bonus", async () => {
    expect(await api.read('/v1/moves/score', { move: '8B PLAYERS', bingoBonus: 35 })).toMatchObject(
      { score: 26 + 35, bonus: 35 },
    );
  });

  test('refuses a play, or an earlier one, that cannot lie there', async () => {
    const long = await api.post('/v1/moves/score', { move: '8A RAINCOAT' });
    expectProblem(long, 422, 'move', '8 tiles', 'illegal-placement');
    expect(codesOf(long.body)).toEqual(['too-many-tiles']);
    expectProblem(
      await api.post('/v1/moves/score', { played: [...DOG, '-', '1A AT'], move: '-' }),
      422,
      'played[2]',
      'touches no tile',
    );
  });

  test('needs exactly one of move and tiles', async () => {
    expectProblem(await api.post('/v1/moves/score', {}), 400, 'move', 'required');
    expectProblem(
      await api.post('/v1/moves/score', { move: '8H QI', tiles: [] }),
      400,
      'tiles',
      'not both',
    );
    expectProblem(
      await api.post('/v1/moves/score', { tiles: tiles('H8=Q', 'HH=I') }),
      400,
      'tiles[1].square',
    );
    expectProblem(
      await api.post('/v1/moves/score', { tiles: tiles('H8=?') }),
      400,
      'tiles[0].letter',
      'blank: true',
    );
  });

  test('does not let the rack decide the blanks of earlier moves', async () => {
    const response = await api.post('/v1/moves/score', {
      played: ['8H qi'],
      move: '8J S',
      rack: 'QIS',
    });
    expectProblem(response, 400, 'played[0]', 'lowercase', 'ambiguous-blanks');
  });

  test('writes out the arithmetic', async () => {
    expect(await api.text('/v1/moves/score', { move: '8B PLaYERS' })).toEqual([
      '8B PLaYERS scores 72.',
      '  PLAYERS at 8B: (P 3 + L 1 + blank A 0×2 + Y 4 + E 1 + R 1 + S 1) × 2 = 22',
      '  Bonus for playing the whole rack: 50',
      '  Total: 22 + 50 = 72',
      'Lexicon: SOWPODS (Collins 2007, with the short and everyday words of Collins 2024)',
    ]);
  });
});

describe('checking a move', () => {
  test.each([
    ['no-tiles', { played: DOG, move: '8H ...' }, undefined],
    ['no-tiles', { tiles: [] }, undefined],
    ['no-tiles', { move: 'exchange' }, undefined],
    ['off-board', { played: ['H8 PLAYERS'], move: 'H8 PLAYERSES' }, ['H16']],
    ['square-occupied', { played: DOG, tiles: tiles('J8=G', 'K8=S') }, ['J8']],
    ['square-occupied', { tiles: tiles('H8=A', 'I8=T', 'I8=S') }, ['I8']],
    ['letter-mismatch', { played: DOG, move: '8H DIGS' }, ['I8']],
    ['not-in-line', { tiles: tiles('H8=A', 'I9=T') }, ['H8', 'I9']],
    ['gap', { tiles: tiles('H8=A', 'H11=T') }, ['H9', 'H10']],
    ['gap', { move: '8H C.T' }, ['I8']],
    ['gap', { played: DOG, move: '8G ADO(GS)' }, ['K8']],
    ['centre-not-covered', { move: '7H DOG' }, ['H8']],
    ['first-word-too-short', { move: '8H A' }, ['H8']],
    ['not-connected', { played: DOG, move: '10H AT' }, ['H10', 'I10']],
    ['too-many-tiles', { move: '8A RAINCOAT' }, undefined],
    ['too-many-tiles', { move: '-AAEEIIOO' }, undefined],
    ['not-on-rack', { move: '8H DOG', rack: 'DO?' }, ['J8']],
    ['not-on-rack', { move: '8H DoG', rack: 'DOG' }, ['I8']],
    ['not-on-rack', { move: '-Q', rack: 'DOG' }, undefined],
    ['tile-supply', { played: ['8H ZA'], move: 'I7 ZA' }, ['I7']],
    ['invalid-word', { played: DOG, move: 'K8 ZA' }, ['H8', 'I8', 'J8', 'K8']],
    ['invalid-word', { move: '8H QI', houseRules: { bannedWords: ['qi'] } }, ['H8', 'I8']],
    ['bag-too-small', { move: '-A', bag: 6 }, undefined],
  ])('finds %s in %j', async (code, request, squares) => {
    const { legal, violations } = await api.ask('/v1/moves/check', request);
    expect([legal, violations.map((found) => [found.code, found.squares])]).toEqual([
      false,
      [[code, squares]],
    ]);
  });

  test.each([
    [
      'tiles on the board fill the gaps',
      { played: DOG, tiles: tiles('G8=A', 'K8=S'), houseRules: { extraWords: ['ADOGS'] } },
    ],
    ['a word that the play does not change is not judged', { played: ['8H DGO'], move: 'H8 DIG' }],
    ['a blank comes from the rack', { move: '8H DoG', rack: 'd*g' }],
    [
      'a whole rack may be exchanged while the bag holds 7',
      { move: '-AEIOU??', rack: 'aeiou__', bag: 7 },
    ],
    ['a pass needs no bag', { move: '-', bag: 0 }],
  ])('%s', async (_, request) => {
    expect(await api.ask('/v1/moves/check', request)).toMatchObject({
      legal: true,
      violations: [],
    });
  });

  test('lists every rule broken, and judges no word of a play that cannot lie there', async () => {
    const answer = await api.ask('/v1/moves/check', { move: '1M ZZXQ', rack: 'AB' });
    expect(codesOf(answer)).toEqual([
      'centre-not-covered',
      'not-on-rack',
      'off-board',
      'tile-supply',
    ]);
    expect(answer).not.toHaveProperty('score');
  });

  test('sees from a full board that the bag is too small', async () => {
    const rows = Object.fromEntries([1, 2, 3, 4, 5, 6].map((row) => [row, 'E'.repeat(15)]));
    expect(
      codesOf(await api.ask('/v1/moves/check', { board: boardWithRows(rows), move: '-A' })),
    ).toEqual(['bag-too-small']);
  });

  test('takes the rack and the lexicon from a CGP line, unless they are given', async () => {
    const board = `${boardWithRows({})} ZOE/ 0/0 0 lex twl06;`;
    expect(codesOf(await api.ask('/v1/moves/check', { board, move: '8H ZOA' }))).toEqual([
      'not-on-rack',
    ]);
    expect(await api.ask('/v1/moves/check', { board, move: '8H ZO' })).toMatchObject({
      legal: false,
      lexicon: 'twl06',
    });
    expect(
      await api.ask('/v1/moves/check', { board, move: '8H CH', rack: 'CH', lexicon: 'sowpods' }),
    ).toMatchObject({ legal: true });
    expectProblem(
      await api.post('/v1/moves/check', { board: board.replace('twl06', 'ENABLE'), move: '-' }),
      422,
      'board',
      'ENABLE',
      'unknown-lexicon',
    );
  });

  test('refuses a rack or a bag that cannot be', async () => {
    expectProblem(
      await api.post('/v1/moves/check', { move: '-', rack: 'ABCDEFGH' }),
      422,
      'rack',
      'at most 7',
    );
    expectProblem(
      await api.post('/v1/moves/check', { move: '-', rack: 'AB3' }),
      400,
      'rack',
      '"3" is not a tile',
    );
    expectProblem(
      await api.post('/v1/moves/check', { move: '-', bag: 101 }),
      422,
      'bag',
      'the set has 100',
    );
  });

  test('says in plain English what is broken and where', async () => {
    expect(
      await api.text('/v1/moves/check', { played: DOG, move: 'K8 ZA', rack: 'AEIOU' }),
    ).toEqual([
      'K8 ZA is not legal:',
      '  - The rack AEIOU is short of Z.',
      '  - DOGZ at 8H is not a valid word.',
      'If it stood, it would score 26.',
      '  ZA at K8: Z 10 + A 1 = 11',
      '  DOGZ at 8H: D 2 + O 1 + G 2 + Z 10 = 15 (not a valid word)',
      '  Total: 11 + 15 = 26',
      'Lexicon: SOWPODS (Collins 2007, with the short and everyday words of Collins 2024)',
    ]);
  });
});

describe('checking a board', () => {
  test('lists its words and the unseen tiles', async () => {
    const answer = await api.ask('/v1/boards/check', {
      played: ['8H QuIZ', 'K8 ZA'],
      rack: 'JKX?',
    });
    expect(answer).toMatchObject({
      legal: true,
      words: [
        { word: 'QUIZ', at: '8H' },
        { word: 'ZA', at: 'K8' },
      ],
      unseenCount: 91,
    });
    expect(answer.unseen).toMatch(
      /^A{8}BBCCD{4}E{12}FFGGGHHI{8}L{4}MMN{6}O{8}PPR{6}S{4}T{6}U{4}VVWWYY$/,
    );
  });

  test('takes an array of rows, and finds an empty board legal', async () => {
    expect(
      await api.ask('/v1/boards/check', { board: Array(15).fill('.'.repeat(15)) }),
    ).toMatchObject({ legal: true, unseenCount: 100 });
  });

  test.each([
    [{ 8: '7DOG5', 1: 'AT13' }, '', ['isolated-tiles']],
    [{ 8: '7DOG5', 9: '10A4' }, '', ['isolated-tiles']],
    [{ 7: '7DOG5' }, '', ['centre-not-covered']],
    [{ 8: '7A7' }, '', ['first-word-too-short']],
    [{ 8: '7DGO5' }, '', ['invalid-word']],
    [{ 8: '7ZA6' }, 'Z', ['tile-supply']],
  ])('%j with the rack %j breaks %j', async (rows, rack, codes) => {
    expect(
      codesOf(await api.ask('/v1/boards/check', { board: boardWithRows(rows), rack })),
    ).toEqual(codes);
  });
});
