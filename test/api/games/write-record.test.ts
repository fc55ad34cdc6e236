// A test that names Macondo, Quackle or MAGPIE holds a fact that the program's own reader was seen to need.
import { copyFileSync, mkdirSync } from 'node:fs';
import { inPackage, lexiconFile, lexiconFolder } from '../../../src/paths';
import { useApi } from '../../support/api';
import { audit, faultsOf } from '../../support/records';
import { endgameBoard, sitDown } from '../../support/table';

const api = useApi({}, (dataDir) => {
  mkdirSync(lexiconFolder(dataDir));
  for (const id of ['club', 'nwl20'])
    copyFileSync(inPackage('test', 'stored', 'version-4.sqlite'), lexiconFile(dataDir, id));
});
const CHALLENGE = { challenge: {} };
const RACKS = ['DGOEEEE', 'AEIHOST'];
const recordOf = async (table) =>
  (await api.post('/v1/games/gcg', { game: table.state().game })).text;
const turnsOf = (text) => text.match(/^>.*/gm);

test('what GCG cannot say is in one #description line, which the audit reads back', async () => {
  const players = ['Bo\n>x', 'Ann: Lee'];
  const table = await sitDown(api, ['AEIHOST', 'AZEEEEE'], {
    players,
    toMove: players[1],
    played: ['8H DOG'],
    scores: [0, 10],
    houseRules: { challenge: 'five-point', extraWords: ['DOGZ'] },
  });
  // ZA is 11 and DOGZ 15.
  await table.act(players[1], 'K8 ZA');
  await table.act(players[0], CHALLENGE);
  await table.act(players[0], { resign: true });
  const text = await recordOf(table);
  expect(text.trimEnd().split('\n')).toEqual([
    '#character-encoding UTF-8',
    '#player1 Ann_Lee Ann: Lee',
    '#player2 Bo_x Bo\\u000a>x',
    '#description Tilejudge {"format":4,"lexicon":"sowpods","variant":"classic","rules":"standard",' +
      '"houseRules":{"challenge":"five-point","extraWords":["DOGZ"]},' +
      '"board":"15/15/15/15/15/15/15/7DOG5/15/15/15/15/15/15/15","scores":[10,0],"resigned":"Bo_x"}',
    '#lexicon CSW24',
    '>Ann_Lee: AEEEEEZ K8 ZA +26 36',
    `>Ann_Lee: ${table.view(players[1]).rack} (challenge) +10 46`,
  ]);
  expect(await audit(api, text)).toMatchObject({
    discrepancies: [],
    phonies: [],
    players: [{ computedScore: 46 }, { computedScore: 0 }],
  });
});

test('whoever moves first is #player1, as MAGPIE needs', async () => {
  const table = await sitDown(api, RACKS.toReversed(), { toMove: 'Bo' });
  await table.act('Bo', '8H DOG');
  expect((await recordOf(table)).match(/^#player.*/gm)).toEqual([
    '#player1 Bo Bo',
    '#player2 Ann Ann',
  ]);
});

test.each([
  ['classic', 'sowpods', ['#lexicon CSW24']],
  ['classic', 'csw07', ['#lexicon CSW24']],
  ['classic', 'twl', ['#lexicon NWL23']],
  ['classic', 'twl06', ['#lexicon TWL06']],
  ['classic', 'nwl20', ['#lexicon NWL20']],
  ['classic', 'club', []],
  ['classic', 'none', []],
  ['french', 'sowpods', ['#lexicon FRA20', '#tile-distribution french']],
  ['norwegian', 'sowpods', ['#tile-distribution norwegian']],
  [
    'super',
    'sowpods',
    ['#lexicon CSW24', '#board-layout SuperCrosswordGame', '#tile-distribution english_super'],
  ],
])(
  '%s with %s has only names that the other programs know, and the audit finds its own',
  async (variant, lexicon, lines) => {
    const text = await recordOf(await sitDown(api, RACKS, { variant, lexicon }));
    expect(text.match(/^#(?!character-encoding|player|description|rack).*/gm) ?? []).toEqual(lines);
    const result = await audit(api, text);
    expect([result.variant, result.lexicon ?? 'none']).toEqual([variant, lexicon]);
    expect(result.noteCodes).toEqual(lexicon === 'none' ? ['played-without-lexicon'] : []);
  },
);

test("the audit and the review use the game's own list, unless the query names another", async () => {
  // EMOJI is in sowpods and in CSW24, but not in Collins 2007.
  const table = await sitDown(api, ['EIJMOST', 'AEIHOST'], { lexicon: 'csw07' });
  await table.act('Ann', '8H EMOJI');
  const text = await recordOf(table);
  expect((await audit(api, text)).phonies).toMatchObject([{ word: 'EMOJI' }]);
  expect((await audit(api, text, { lexicon: 'sowpods' })).phonies).toEqual([]);
  expect((await api.ask('/v1/games/review', text)).lexicon).toBe('csw07');
});

describe('an unfinished game', () => {
  let text;
  beforeAll(async () => {
    const table = await sitDown(api, ['DGOEEEZ', 'AEIHOST']);
    await table.act('Ann', '8H DOG');
    text = await recordOf(table);
  });

  test('has one #rack line, as MAGPIE needs, and every rack in #description', () => {
    expect(text.match(/^#rack.*/gm)).toEqual(['#rack2 AEHIOST']);
    expect(text).toContain('"racks":{"after":1,"tiles":["EEEZ","AEHIOST"]}');
  });

  test.each([
    ['a rack that the set cannot supply', '"EEZZ",', '4 impossible-rack'],
    ['a rack too few', '', '4 unreadable-line'],
  ])('is faulted for %s in #description', async (_, rack, fault) => {
    expect(faultsOf(await audit(api, text.replace('"EEEZ",', rack)))).toEqual([fault]);
  });

  test('can be played on with the tiles of those racks', async () => {
    // ZED is 10 + 1 + 2.
    const more = '>Bo: AEHIOST - +0 0\n>Ann: EEEZ H6 ZE. +13 23\n>Bo: AEHIOST - +0 0\n';
    expect(faultsOf(await audit(api, text.replace(/#rack.*\n/, more)))).toEqual([]);
  });
});

test('only the going-out line has no rack, as Quackle needs', async () => {
  const racks = ['S', 'QI'];
  const table = await sitDown(api, racks, { board: endgameBoard(racks), rules: 'wespa' });
  await table.act('Ann', { move: '8H ...S', secondsSpent: 1501 });
  await table.act('Bo', CHALLENGE);
  const text = await recordOf(table);
  expect(turnsOf(text)).toEqual([
    '>Ann: S 8H ...S +6 6',
    '>Ann: IQ (challenge) +5 11',
    '>Ann:  (IQ) +22 33',
    '>Ann: IQ (time) -10 23',
  ]);
  const { discrepancies, turns } = await audit(api, text);
  expect(discrepancies).toEqual([]);
  expect(turns.map(({ rack }) => rack)).toEqual(['S', undefined, undefined, undefined]);
});

test('nothing taken off is written with a minus, as Macondo and MAGPIE need', async () => {
  const table = await sitDown(api, ['??EEEEE', 'AEIHOST']);
  await table.act('Ann', { move: '8H zq', lowercase: 'blank' });
  await table.act('Bo', CHALLENGE);
  const text = await recordOf(table);
  expect(turnsOf(text).at(-1)).toBe('>Ann: EEEEE?? -- -0 0');
  expect((await audit(api, text)).discrepancies).toEqual([]);
});

test("a leaver's stand-in rack is not taken for the tiles that they started with", async () => {
  const racks = ['SE', 'ADELMOU', 'AEINRST', 'EFOPRVW'];
  const houseRules = { challenge: 'void', maxOvertimeMinutes: 1 };
  const table = await sitDown(api, racks, { board: endgameBoard(racks), houseRules });
  await table.act('Ann', '8H ...S');
  await table.act('Bo', { secondsSpent: 9999 });
  // The bag was empty, and now has Bo's seven tiles.
  await table.act('Cy', '-A');
  await table.act('Cy', { resign: true });
  await table.act('Di', { resign: true });
  const text = await recordOf(table);
  expect(turnsOf(text).at(-1)).toBe('>Bo: E (time) -10 -10');
  const { discrepancies, turns } = await audit(api, text);
  expect(discrepancies).toEqual([]);
  expect(turns.map(({ rack }) => rack)).toEqual(['ES', 'AEINRST', undefined]);
});

test('the bag is counted right when a short rack is on no line', async () => {
  const racks = ['AEINRST', 'QI'];
  const table = await sitDown(api, racks, { board: endgameBoard(racks, 'EFOPRVW') });
  await table.act('Ann', '-A');
  await table.act('Bo', { resign: true });
  expect(faultsOf(await audit(api, await recordOf(table)))).toEqual([]);
});

test.each([
  ['catalan', 'A[NY][QU][L·L]EIS', '8H A[NY]', 'AEIL·LNYQUS 8H ANY'],
  ['spanish', 'O[CH]O[LL]EIS', '8H O[CH]O', '[CH]EI[LL]OOS 8H O[CH]O'],
])('the long tiles of %s are written as Macondo needs', async (variant, rack, move, line) => {
  const start = {
    players: ['Ann', 'Bo'],
    variant,
    lexicon: 'none',
    racks: [rack, 'AAEERST'],
    toMove: 'Ann',
  };
  const started = await api.ask('/v1/games/start', start);
  const { game, views } = await api.ask('/v1/games/turn', {
    game: started.game,
    player: 'Ann',
    move,
  });
  const { text } = await api.post('/v1/games/gcg', { game });
  expect(text).toContain(`>Ann: ${line} +`);
  expect(await audit(api, text)).toMatchObject({ discrepancies: [], board: views[0].board });
});
