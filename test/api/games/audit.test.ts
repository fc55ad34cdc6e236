import { expectProblem, useApi } from '../../support/api';
import { boardWithRows } from '../../support/fixtures';
import { audit, faultsOf, SAME_LINES } from '../../support/records';
import { endgameBoard } from '../../support/table';

const api = useApi();

// DOG (2+1+2)×2 = 10. DIG through the D, 2+1+2 = 5. DOGS 6.
const PLAYERS = '#player1 zoé Zoé Roy\n#player2 bo Bo\n';
const DOG = '>zoé: DGOS 8H DOG +10 10\n';
const DIG = '>bo: GI H8 .IG +5 5\n';
const GAME = `${PLAYERS}${DOG}${DIG}>zoé: S 8H ...S +6 16\n`;
const faults = async (record, query?) => faultsOf(await audit(api, record, query));

test('a faultless record is recomputed turn by turn', async () => {
  expect(await audit(api, GAME)).toMatchObject({
    players: [
      { name: 'Zoé Roy', recordedScore: 16, computedScore: 16 },
      { name: 'Bo', computedScore: 5 },
    ],
    turns: [
      { line: 3, player: 'Zoé Roy', kind: 'play', move: '8H DOG' },
      { move: 'H8 DIG', computedScore: 5 },
      { move: '8H DOGS' },
    ],
    discrepancies: [],
    phonies: [],
    board: boardWithRows({ 8: '7DOGS4', 9: '7I7', 10: '7G7' }),
    lexicon: 'sowpods',
  });
});

test.each(Object.entries(SAME_LINES))('a copy with %s audits alike', async (_, save) => {
  expect(await audit(api, save(GAME))).toEqual(await audit(api, GAME));
});

test.each([
  ['a wrong score', GAME.replace('+10 10', '+12 10'), ['3 wrong-score']],
  [
    'a wrong score carried into later totals',
    GAME.replace('+10 10', '+12 12').replace('16', '18'),
    ['3 wrong-score'],
  ],
  [
    'a wrong score that later totals put right',
    GAME.replace('+10 10', '+12 12'),
    ['3 wrong-score'],
  ],
  ['a wrong sum', GAME.replace('+10 10', '+10 11'), ['3 wrong-total']],
  [
    'a wrong sum carried on',
    GAME.replace('+10 10', '+10 11').replace('16', '17'),
    ['3 wrong-total'],
  ],
  ['an illegal placement', GAME.replace('H8 .IG', 'A1 GI'), ['4 illegal-placement']],
  ['a tile too many for the set', `${PLAYERS}>bo: ZZ 8H ZZ +40 40`, ['3 illegal-placement']],
  ['a play not on the rack', GAME.replace('GI H8', 'AEIOUST H8'), ['4 not-on-rack']],
  ['an exchange not on the rack', `${PLAYERS}>bo: AEIOUST -Q +0 0`, ['3 not-on-rack']],
  ['points for a pass', `${PLAYERS}>bo: AEIOUST - +3 3`, ['3 wrong-score']],
  ['a wrong withdrawal', `${PLAYERS}${DOG}>zoé: DGOS -- -9 1`, ['4 wrong-score']],
  ["a withdrawal of another's play", `${PLAYERS}${DOG}>bo: -- -10 -10`, ['4 wrong-score']],
  ['a bonus that no rule gives', `${PLAYERS}${DOG}>zoé: (challenge) +7 17`, ['4 wrong-score']],
  ['a wrong count on going out', `${GAME}>zoé: (QI) +20 36`, ['6 wrong-adjustment']],
  [
    'a rack both doubled and subtracted',
    `${GAME}>zoé: (QI) +22 38\n>bo: QI (QI) -11 -6`,
    ['6 wrong-adjustment'],
  ],
  ['a wrong rack penalty', `${GAME}>bo: QI (QI) -10 -5`, ['6 wrong-adjustment']],
  ['part of a time penalty', `${GAME}>bo: (time) -13 -8`, ['6 wrong-adjustment']],
  [
    'a line that cannot be read, and not the totals after it',
    GAME.replace(DOG, '>zoé: DGOS 8H\n'),
    ['3 unreadable-line'],
  ],
  ['a stray line', `${GAME}well played`, ['6 unreadable-line']],
  ['a turn without its > after a note', `${GAME}#note hm\nbo: A - +0 5`, ['7 unreadable-line']],
  ['an unknown player', `${GAME}>cy: A - +0 0`, ['6 unreadable-line']],
  ['an unknown kind of line', `${GAME}>bo: (fine) -10 -5`, ['6 unreadable-line']],
  [
    'a line of a later release',
    `${GAME}#description Tilejudge {"format":5}`,
    ['6 unreadable-line'],
  ],
  ['an unknown line of version 1', `${GAME}#tilejudge-format 2`, ['6 unreadable-line']],
  [
    'a house rule past its limit',
    `${GAME}#tilejudge-house-rules {"scorelessTurns":13}`,
    ['6 unreadable-line'],
  ],
])('it reports %s', async (_, record, expected) => {
  expect(await faults(record)).toEqual(expected);
});

test.each([
  [
    'through tiles spelled out, in either case',
    GAME.replace('.IG', 'dIG').replace('...S', 'DOGS'),
    [16, 5],
  ],
  [
    'a column in lower case, and cross words after the total',
    GAME.replace('8H DOG +10 10', '8h DOG +10 10 AD, LI'),
    [16, 5],
  ],
  ['notes that run on', `${GAME}#note one # two\nthree\n#- four\n#note five`, [16, 5]],
  [
    'exchanges by tiles and by count, and a pass without a rack',
    `${PLAYERS}>zoé: AQ -Q +0 0\n>bo: AB -4 +0 0\n>zoé: - +0 0`,
    [0, 0],
  ],
  ['a withdrawn opening', `${PLAYERS}${DOG}>zoé: DGOS -- -10 0\n>bo: IQ 8H QI +22 22`, [0, 22]],
  ['a withdrawal as +0', `${PLAYERS}${DOG}>zoé: DGOS -- +0 0`, [0, 0]],
  ['going out, doubled', `${GAME}>zoé: (QI) +22 38`, [38, 5]],
  ['going out, split', `${GAME}>zoé: (QI) +11 27\n>bo: QI (QI) -11 -6`, [27, -6]],
  ['the tiles T, I, M and E', `${GAME}>zoé: (TIME) +12 28`, [28, 5]],
  [
    'a bonus line after the last play',
    `${GAME}>zoé: (challenge) +5 21\n>zoé: (QI) +22 43`,
    [43, 5],
  ],
  ['a bonus line that ends the record', `${GAME}>zoé: AB (challenge) +10 26`, [26, 5]],
  ['overtime', `${GAME}>zoé: A (time) -10 6\n>bo: (time) +-20 -15`, [6, -15]],
  ['players who share a nickname', GAME.replace(/zoé|bo/g, 'me'), [16, 5]],
  ['no #player lines', GAME.replace(PLAYERS, ''), [16, 5]],
])('it reads %s', async (_, record, scores) => {
  const result = await audit(api, record);
  expect(result.discrepancies).toEqual([]);
  expect(result.players.map(({ computedScore }) => computedScore)).toEqual(scores);
});

test('only phonies left standing are listed, by the lexicon of the record or the query', async () => {
  const record = `#lexicon TWL06\n${PLAYERS}>zoé: VV 8H VV +16 16\n>zoé: VV -- -16 0\n>bo: ZO 8H ZO +22 22`;
  expect(await audit(api, record)).toMatchObject({
    phonies: [{ line: 6, word: 'ZO' }],
    lexicon: 'twl06',
    discrepancies: [],
  });
  expect(await audit(api, record, { lexicon: 'sowpods' })).toMatchObject({ phonies: [] });
});

describe('once the board shows who went out, and what was left', () => {
  // Zoé plays her last tile for DOGS, 6. Bo is left with Q and I, 11.
  const OUT = `${PLAYERS}#tilejudge-board ${endgameBoard(['S', 'QI'])}\n>zoé: S 8H ...S +6 6\n`;

  test.each([
    ['the right tiles', '>zoé: (QI) +11 17\n>bo: QI (QI) -11 -11', [], [17, -11]],
    ['a lost turn before the count', '>bo: QI - +0 0\n>zoé: (QI) +22 28', [], [28, 0]],
    ['a tile left out', '>zoé: (Q) +20 26', [5], [28, 0]],
    ['a tile left out of both lines', '>zoé: (Q) +10 16\n>bo: Q (Q) -10 -10', [5, 6], [17, -11]],
    ['the points given to the other player', '>bo: (QI) +22 22', [5], [6, 0]],
    ['the two lines swapped', '>bo: (QI) +11 11\n>zoé: QI (QI) -11 -5', [5, 6], [6, 0]],
  ])('the end is checked against it: %s', async (_, end, lines, scores) => {
    const result = await audit(api, OUT + end);
    expect(faultsOf(result)).toEqual(lines.map((line) => `${line} wrong-adjustment`));
    expect(result.players.map(({ computedScore }) => computedScore)).toEqual(scores);
  });
});

test('stated rules decide which bonuses and endings are right', async () => {
  expect(await faults(`${GAME}>zoé: (challenge) +5 21`, { rules: 'naspa' })).toEqual([
    '6 wrong-score',
  ]);
  expect(await faults(`${GAME}>zoé: (QI) +22 38`, { goingOut: 'transfer' })).toEqual([
    '6 wrong-adjustment',
  ]);
});

test.each([
  ['#lexicon CSW21', 'is not installed, so its words were judged by sowpods', true],
  ['#wager 5', '"#wager 5", was not understood', true],
  ['#tile-distribution slovene', '"slovene", is not installed', false],
])('%s earns a note', async (pragma, note, scoresChecked) => {
  expect(await audit(api, `${pragma}\n${GAME}`)).toMatchObject({
    notes: [
      expect.stringContaining(note),
      ...(scoresChecked ? [] : [expect.stringContaining('Its sums')]),
    ],
    scoresChecked,
    discrepancies: [],
  });
});

test('a record in another language has its sums checked', async () => {
  const record = `${PLAYERS}>zoé: ČZA 8H ČZA +10 10\n>bo: ŠK? H8 .ŠKa +9 8`;
  const result = await audit(api, record);
  expect(faultsOf(result)).toEqual(['4 wrong-total']);
  expect(result).toMatchObject({
    scoresChecked: false,
    phonies: [],
    notes: [expect.stringContaining('Č and Š'), expect.stringContaining('Its sums')],
  });
});

test.each([
  ['', 'not a GCG record'],
  [GAME.replaceAll('\n', ''), '--data-binary'],
  [PLAYERS + '>bo: - +0 0\n'.repeat(2001), 'over 2000'],
])('a body that cannot be audited is refused: %#', async (body, detail) => {
  expectProblem(await api.post('/v1/games/audit', body), 400, 'body', detail);
});

test('the text form is a score sheet with the faults marked', async () => {
  expect(
    await api.text('/v1/games/audit', `${PLAYERS}>zoé: DGO 8H DGO +12 12\nhm\n>bo: - +0 0`),
  ).toEqual([
    '2 faults found.',
    'Line  Player   Move          Score  Total',
    '   3  Zoé Roy  8H DGO          +12     12',
    '      !! wrong-score: +12 should be +10: DGO 10.',
    '      * phony: DGO',
    '   4           (unreadable)',
    '      !! unreadable-line: "hm" is not GCG, in which a line starts with # or >.',
    '   5  Bo       pass             +0      0',
    'Zoé Roy: 10, not 12 as recorded',
    'Bo: 0',
    'Lexicon: SOWPODS (Collins 2007, with the short and everyday words of Collins 2024)',
  ]);
});

test.each([
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\n>a: 1 2\n', 'latin1'), 'not text'],
  ['players and no turn', PLAYERS, 'no turn'],
  ['an e-mail', 'Hello,\n\n> Ann: are we still on for Friday?\n', 'no turn'],
  ['a game on a board that is not known', `#board-layout Hexagon\n${GAME}`, 'is not known'],
])('%s is refused, and not audited', async (_, file, why) => {
  expectProblem(await api.post('/v1/games/audit', file), 400, 'body', why);
});

test("Macondo's #tile lines need no note", async () => {
  expect((await audit(api, `#tile [CH] [ch]\n${GAME}`)).notes).toEqual([]);
});

test('a time penalty is a fault under rules with no clock', async () => {
  const record = `${GAME}>bo: I (time) -10 -5\n`;
  expect([await faults(record), await faults(record, { rules: 'casual' })]).toEqual([
    [],
    ['6 wrong-adjustment'],
  ]);
});

test('each line has its tiles, and the squares of its faults and phonies', async () => {
  const lines = [
    '>a: DGOZ 8H DOGZ +30 30',
    '>b: GI H8 .IG +7 7',
    '>a: AT 1A AT +6 36',
    '>b: Q - +0 7',
  ];
  const { turns } = await api.ask('/v1/games/audit', lines.join('\n'));
  expect(turns.map(({ tiles, faultSquares }) => [tiles?.length, faultSquares?.join(' ')])).toEqual([
    [4, 'H8 I8 J8 K8'],
    [2, 'H9 H10'],
    [undefined, 'A1 B1'],
    [undefined, undefined],
  ]);
});

test('(TIME) with points gained is the four tiles, also where they are worth 5', async () => {
  const record = '#player1 a A\n#player2 b B\n>a: OU 8H OU +4 4\n>a: (TIME) +10 14\n';
  const { turns } = await audit(api, record, { variant: 'french' });
  expect(turns[1].kind).toBe('going-out');
});
