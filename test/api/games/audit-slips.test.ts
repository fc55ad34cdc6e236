import { useApi } from '../../support/api';
import { boardWithRows } from '../../support/fixtures';
import { audit, faultsOf } from '../../support/records';
import { SLIPS, withSlip } from '../../support/slips';
import { endgameBoard } from '../../support/table';

const api = useApi();

const PLAYERS = ['#player1 ann Ann', '#player2 bo Bo'];
const record = (...lines) => [...PLAYERS, ...lines].join('\n');
const scoresOf = ({ players }) => players.map(({ computedScore }) => computedScore);

// RAIN 4×2 = 8. BROGUE 3+1+1+2+1+1×2 = 10. ZEN 10+1+1 = 12. RAINS 4+1×2 = 6.
const TURNS = [
  '>ann: AEINRST 8H RAIN +8 8',
  '>bo: BDEGOUY H7 B.OGUE +10 10',
  '>ann: EHNSTUZ 12G Z.N +12 20',
  '>bo: ADLMSTY - +0 10',
  '>ann: AEHSTUV 8H ....S +6 26',
];
const BOARD = boardWithRows({
  7: '7B7',
  8: '7RAINS3',
  9: '7O7',
  10: '7G7',
  11: '7U7',
  12: '6ZEN6',
});

describe('one slip is one fault, and its play still goes on the board', () => {
  test.each(Object.entries(SLIPS))('%s', async (_, slip) => {
    for (const at of [0, 1, 2]) {
      const turns = TURNS.with(at, withSlip(TURNS[at], slip, ['ann', 'bo']));
      const result = await audit(api, record(...turns));
      expect(result).toMatchObject({ discrepancies: [{ line: at + 3 }], board: BOARD });
      expect(scoresOf(result)).toEqual([26, 10]);
    }
  });

  test.each([
    ['the wrong direction', '>bo: BDEGOUY 7H B.OGUE +10 10', '4 illegal-placement'],
    ['the wrong row', '>bo: BDEGOUY H6 B.OGUE +10 10', '4 illegal-placement'],
    ['a wrong letter played through', '>bo: BDEGOUY H7 BLOGUE +10 10', '4 illegal-placement'],
    ['a real tile in lower case', '>bo: BDEGOUY H7 b.OGUE +10 10', '4 not-on-rack'],
  ])('%s, once the rest of the record shows what was played', async (_, line, fault) => {
    const result = await audit(api, record(...TURNS.with(1, line)));
    expect(faultsOf(result)).toEqual([fault]);
    expect(result.discrepancies[0].message).toContain('taken to be H7 BROGUE');
    expect([result.board, scoresOf(result)]).toEqual([BOARD, [26, 10]]);
  });

  test.each([
    ['a line given twice', TURNS.toSpliced(1, 0, TURNS[1]), '5 out-of-turn'],
    ['a missing pass', TURNS.toSpliced(3, 1), '6 out-of-turn'],
    [
      'a missing withdrawal',
      TURNS.toSpliced(1, 0, '>bo: BDEGOUY H7 G.UB +7 7', '>ann: EHNSTUZ - +0 8'),
      '5 missing-adjustment',
    ],
  ])('%s', async (_, turns, fault) => {
    const result = await audit(api, record(...turns));
    expect([faultsOf(result), result.board, scoresOf(result)]).toEqual([[fault], BOARD, [26, 10]]);
  });

  test('a nickname that differs from its #player line throughout', async () => {
    const result = await audit(api, record(...TURNS).replace('#player2 bo', '#player2 bob'));
    expect([faultsOf(result), scoresOf(result)]).toEqual([['4 unreadable-line'], [26, 10]]);
  });
});

test.each([
  ['is missing', TURNS.toSpliced(1, 1), '4 out-of-turn', 4],
  ['cannot be read', TURNS.with(1, '>bo: BDEGOUY H7 B#OGUE +10 10'), '4 unreadable-line', 5],
])('a play through a word whose line %s is not blamed', async (_, turns, fault, line) => {
  const result = await audit(api, record(...turns));
  expect(faultsOf(result)).toEqual([fault]);
  expect(result).toMatchObject({
    phonies: [],
    notes: [expect.stringContaining(`line ${line} may`)],
  });
});

describe('a total that depends on an unknown score', () => {
  const ASSUMED = 'if an unknown score is what the totals imply';
  const GARBLED = '>ann: EHNSTUZ 12G Z.N +1x2 2 0';
  const SCORES = '#description Tilejudge {"format":4,"scores":[100,0';
  const withWrongRain = [
    '>ann: AEINRST 8H RAIN +9 9',
    TURNS[1],
    GARBLED,
    TURNS[3],
    '>ann: AEHSTUV 8H ....S +6 27',
  ];

  test.each([
    ['a garbled line', TURNS.with(2, GARBLED), 26, 'assumed', `Ann: 26, ${ASSUMED}`],
    ['a missing line', TURNS.toSpliced(2, 1), 26, 'assumed', `Ann: 26, ${ASSUMED}`],
    [
      'a garbled last play with its figures',
      TURNS.with(4, '>ann: A 8H ..#.S +6 26'),
      26,
      'assumed',
      `Ann: 26, ${ASSUMED}`,
    ],
    [
      'a garbled last line',
      TURNS.with(4, '>ann: A 8H'),
      20,
      'left-out',
      'Ann: 20, without a score that is unknown',
    ],
    [
      'garbled starting scores',
      [SCORES, '>ann: AEINRST 8H RAIN +8 108'],
      108,
      'assumed',
      `Ann: 108, ${ASSUMED}`,
    ],
    [
      'a garbled line after a wrong total',
      TURNS.with(0, '>ann: AEINRST 8H RAIN +8 80').with(2, GARBLED),
      26,
      'assumed',
      `Ann: 26, ${ASSUMED}`,
    ],
    [
      'a garbled line after a wrong score that the totals carry',
      withWrongRain,
      26,
      'assumed',
      `Ann: 26, not 27 as recorded, ${ASSUMED}`,
    ],
    [
      'a garbled line that scored nothing',
      TURNS.toSpliced(2, 0, '>: ???'),
      26,
      undefined,
      'Ann: 26',
    ],
  ])('%s', async (_, turns, computedScore, unknownScore, line) => {
    const [ann] = (await audit(api, record(...turns))).players;
    expect([ann.computedScore, ann.unknownScore]).toEqual([computedScore, unknownScore]);
    expect(await api.text('/v1/games/audit', record(...turns))).toContain(line);
  });

  test('does not count a line twice that only came late', async () => {
    const { players } = await audit(api, record(...TURNS.toSpliced(2, 1), TURNS[2]));
    expect([players[0].computedScore, players[0].unknownScore]).toEqual([26, undefined]);
  });

  test("is marked on that player's later turns only", async () => {
    const { turns } = await audit(api, record(...TURNS.with(2, GARBLED)));
    expect(turns.map(({ computedTotal, unknownScore }) => [computedTotal, unknownScore])).toEqual([
      [8, undefined],
      [10, undefined],
      [10, undefined],
      [26, 'assumed'],
    ]);
  });

  test('is marked if the ending lacks a line whose tiles are not known', async () => {
    const turns = ['>ann: AEINRST - +0 0', '>bo: - +0 0', '>ann: AEINRST (AEINRST) -7 -7'];
    const { players } = await audit(api, record(...turns));
    expect(players.map(({ unknownScore }) => unknownScore)).toEqual([undefined, 'left-out']);
  });
});

test('a play that a note only suggests is not laid', async () => {
  const turns = TURNS.toSpliced(1, 0, '#note Better:', 'ann: AEINRST 8H RETAINS +66 66');
  expect(await audit(api, record(...turns))).toMatchObject({
    discrepancies: [{ line: 5 }],
    board: BOARD,
  });
});

describe('a recorded figure that is missing repeats the computed one', () => {
  test('on one line', async () => {
    const { turns } = await audit(api, record(...TURNS.with(2, '>ann: EHNSTUZ 12G Z.N')));
    expect(turns[2]).toMatchObject({ recordedScore: 12, recordedTotal: 20 });
  });

  test('in a record with no totals, whose scores are still checked', async () => {
    const turns = TURNS.map((line) => line.replace(/ \d+$/, '')).with(3, '>bo: ADLMSTY -4');
    expect(await audit(api, record(...turns))).toMatchObject({
      discrepancies: [],
      players: [{ recordedScore: 26 }, { recordedScore: 10 }],
      notes: expect.arrayContaining([expect.stringContaining('no running totals')]),
    });
    const wrong = await audit(api, record(...turns).replace('+12', '+13'));
    expect(faultsOf(wrong)).toEqual(['5 wrong-score']);
  });
});

test.each([
  ['a tile that is on the board', ['>bo: ADLMSTZ - +0 10'], ['6 impossible-rack']],
  ['three blanks', ['>bo: ???MSTY - +0 10'], ['6 impossible-rack']],
  [
    'the same rack twice',
    ['>bo: Z - +0 10', '>ann: A - +0 20', '>bo: Z - +0 10'],
    ['6 impossible-rack'],
  ],
  ['a #rack line that cannot be read', ['>bo: A - +0 10', '#rack1 A1B'], ['7 impossible-rack']],
  ['nothing for an empty #rack line', ['>bo: A - +0 10', '#rack1 '], []],
  ['a #rack line', ['>bo: A - +0 10', '#rack1 QQ'], ['7 impossible-rack']],
  [
    'nothing for a rack that changes after a pass',
    ['>bo: A - +0 10', '>ann: Q - +0 20', '>bo: Q - +0 10'],
    [],
  ],
  [
    'nothing for the rack of a play taken back',
    ['>ann: EHNSTUZ -- -12 8', '>bo: UNKNOWN - +0 10'],
    [],
  ],
])('racks are held against the set less the board: %s', async (_, lines, faults) => {
  expect(faultsOf(await audit(api, record(...TURNS.slice(0, 3), ...lines)))).toEqual(faults);
});

describe('turn order', () => {
  const passes = (nicks) => nicks.split(' ').map((nick) => `>${nick}: A - +0 0`);

  test.each([
    ['bo cy ann bo cy', []],
    ['ann cy bo ann cy bo', []],
    ['ann bo cy ann cy', ['8 out-of-turn']],
  ])('of three players who go %s', async (nicks, faults) => {
    expect(faultsOf(await audit(api, record('#player3 cy Cy', ...passes(nicks))))).toEqual(faults);
  });

  test('lets a player try again after a withdrawal only under the void rule, or an unknown one', async () => {
    const text = record(TURNS[0], '>ann: AEINRST -- -8 0', TURNS[0]);
    expect(faultsOf(await audit(api, text))).toEqual([]);
    expect(faultsOf(await audit(api, text, { challenge: 'void' }))).toEqual([]);
    expect(faultsOf(await audit(api, text, { rules: 'naspa' }))).toEqual(['5 out-of-turn']);
  });
});

test.each([
  ['AEINOUT', []],
  ['AEINOU', ['4 bag-too-small']],
])('an exchange is held against a bag of %s', async (bag, faults) => {
  const board = `#tilejudge-board ${endgameBoard(['AEINRST', 'DEGLMOU'], bag)}`;
  expect(faultsOf(await audit(api, record(board, '>ann: AEINRST -A +0 0')))).toEqual(faults);
});

describe('after six passes', () => {
  // AEINRST is worth 7 and DEGLMOU 11.
  const PASSES = Array(3).fill(['>ann: AEINRST - +0 0', '>bo: DEGLMOU - +0 0']).flat();
  const ANN = '>ann: AEINRST (AEINRST) -7 -7';
  const BO = '>bo: DEGLMOU (DEGLMOU) -11 -11';

  test.each([
    ['both racks', [ANN, BO], []],
    ['part of the rack', ['>ann: AEINRST (AEI) -3 -3', BO], ['9 wrong-adjustment']],
    ['a rack that changed since its pass', ['>ann: QZ (QZ) -20 -20', BO], ['9 wrong-adjustment']],
    [
      'other tiles of the same worth',
      ['>ann: AEINRST (AEINRSU) -7 -7', BO],
      ['9 wrong-adjustment'],
    ],
    ['one rack twice', [ANN, BO, '>ann: AEINRST (AEINRST) -7 -14'], ['11 wrong-adjustment']],
    ["only the first player's", [ANN], ['9 missing-adjustment']],
    ["only the second player's", [BO], ['9 missing-adjustment']],
  ])('the end counts %s', async (_, end, faults) => {
    const result = await audit(api, record(...PASSES, ...end));
    expect([faultsOf(result), scoresOf(result)]).toEqual([faults, [-7, -11]]);
  });

  test('a record that counts no rack has a note', async () => {
    expect(await audit(api, record(...PASSES))).toMatchObject({
      discrepancies: [],
      notes: [expect.stringContaining('not final')],
    });
  });
});

describe('after a player goes out', () => {
  // Ann plays her last tile for DOGS, 6. Bo is left with Q and I, 11.
  const OUT = [`#tilejudge-board ${endgameBoard(['S', 'QI'])}`, '>ann: S 8H ...S +6 6'];

  test.each([
    ["the finisher's line", ['>bo: QI (QI) -11 -11'], {}],
    ["the opponent's line", ['>ann: (QI) +11 17'], { rules: 'standard' }],
  ])('the lack of %s is a fault, and it is counted in', async (_, end, query) => {
    const result = await audit(api, record(...OUT, ...end), query);
    expect([faultsOf(result), scoresOf(result)]).toEqual([['5 missing-adjustment'], [17, -11]]);
  });

  test('nobody subtracts under rules that double', async () => {
    const text = record(...OUT, '>ann: (QI) +22 28', '>bo: QI (QI) -11 -11');
    const result = await audit(api, text, { rules: 'wespa' });
    expect([faultsOf(result), scoresOf(result)]).toEqual([['6 wrong-adjustment'], [28, 0]]);
  });

  test('a record with no going-out line has a note', async () => {
    expect(await audit(api, record(...OUT))).toMatchObject({
      discrepancies: [],
      notes: [expect.stringMatching(/Ann went out.*no going-out line.*IQ, are worth 11/)],
    });
  });
});

test('a time penalty stops at maxOvertimeMinutes', async () => {
  const result = await audit(api, record(TURNS[0], '>ann: A (time) -30 -22'), {
    maxOvertimeMinutes: 2,
  });
  expect([faultsOf(result), scoresOf(result)]).toEqual([['4 wrong-adjustment'], [-12, 0]]);
});

test.each([
  ['#lexicon CSW07', { lexicon: 'csw07' }],
  ['#board-layout standard15', { variant: 'classic' }],
  ['#board-layout standard21', { variant: 'super' }],
  ['#game-type classic\n#board-layout SuperCrosswordGame', { variant: 'super' }],
])('%j is understood', async (header, expected) => {
  expect(await audit(api, `${record(header)}\n>ann: A - +0 0`)).toMatchObject({
    ...expected,
    notes: [],
  });
});
