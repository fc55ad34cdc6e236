import { readFileSync } from 'node:fs';
import { inPackage } from '../../../src/paths';
import { useApi } from '../../support/api';
import { PEERS } from '../../support/peer-readers';
import { audit } from '../../support/records';
import { endgameBoard, sitDown } from '../../support/table';

const api = useApi();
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
    '#description Tilejudge {"format":3,"variant":"classic","rules":"standard",' +
      '"houseRules":{"challenge":"five-point","extraWords":["DOGZ"]},' +
      '"board":"15/15/15/15/15/15/15/7DOG5/15/15/15/15/15/15/15","scores":[10,0],"resigned":"Bo_x"}',
    '#lexicon SOWPODS',
    '>Ann_Lee: AEEEEEZ K8 ZA +26 36',
    `>Ann_Lee: ${table.view(players[1]).rack} (challenge) +10 46`,
  ]);
  expect(await audit(api, text)).toMatchObject({
    discrepancies: [],
    phonies: [],
    players: [{ computedScore: 46 }, { computedScore: 0 }],
  });
});

test.each(Object.entries(PEERS))(
  '%s gives each player their own score when the second seat starts',
  async (_, { read }) => {
    const table = await sitDown(api, RACKS.toReversed(), { toMove: 'Bo', rules: 'wespa' });
    await table.act('Bo', '8H DOG');
    await table.act('Ann', CHALLENGE);
    await table.act('Ann', '8H ...S');
    const text = await recordOf(table);
    expect(read(text)).toEqual({ Bo: 10 + 5, Ann: 6 });
    expect(text).toContain(`#rack1 ${table.view('Bo').rack}\n`);
  },
);

test('the stand-in for Macondo refuses a record of version 1, as Macondo does', () => {
  const text = readFileSync(inPackage('test', 'stored', 'record-version-1.gcg'), 'utf8');
  expect(() => PEERS.Macondo.read(text)).toThrow('#tilejudge-format');
});

test('only the going-out line has no rack', async () => {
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
  expect((await audit(api, text)).discrepancies).toEqual([]);
});

test('nothing taken off is written with a minus, as Macondo needs', async () => {
  const table = await sitDown(api, ['??EEEEE', 'AEIHOST']);
  await table.act('Ann', { move: '8H zq', lowercase: 'blank' });
  await table.act('Bo', CHALLENGE);
  const text = await recordOf(table);
  expect(turnsOf(text).at(-1)).toBe('>Ann: EEEEE?? -- -0 0');
  expect(PEERS.Macondo.read(text)).toEqual({ Ann: 0, Bo: 0 });
  expect((await audit(api, text)).discrepancies).toEqual([]);
});

test('the large board and its tiles have the names that Macondo knows', async () => {
  const text = await recordOf(await sitDown(api, RACKS, { variant: 'super' }));
  expect(text).toContain('#board-layout SuperCrosswordGame\n#tile-distribution english_super\n');
  expect(await audit(api, text)).toMatchObject({ variant: 'super', notes: [] });
});

test.each([
  ['catalan', 'A[NY][QU][L·L]EIS', '8H A[NY]', 'AEIL·LNYQUS 8H ANY'],
  ['spanish', 'O[CH]O[LL]EIS', '8H O[CH]O', '[CH]EI[LL]OOS 8H O[CH]O'],
])(
  'the long tiles of %s are written as the other programs read them',
  async (variant, rack, move, line) => {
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
    for (const { read } of Object.values(PEERS))
      expect(read(text)).toEqual({ Ann: views[0].players[0].score, Bo: 0 });
  },
);
