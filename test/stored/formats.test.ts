// What users have stored must open in every later release. Add a file here for each new format version; never change one.
import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Lexicon } from '../../src/lexicon/lexicon';
import { lexiconFile, lexiconFolder } from '../../src/paths';
import { useApi } from '../support/api';
import { tilejudge } from '../support/processes';
import { audit, faultsOf } from '../support/records';
import { useScratch } from '../support/scratch';

const scratch = useScratch();
const api = useApi({}, (dataDir) => {
  mkdirSync(lexiconFolder(dataDir));
  copyFileSync(path.join(__dirname, 'version-1.sqlite'), lexiconFile(dataDir, 'old'));
  copyFileSync(path.join(__dirname, 'version-2.sqlite'), lexiconFile(dataDir, 'two'));
  copyFileSync(path.join(__dirname, 'version-3.sqlite'), lexiconFile(dataDir, 'three'));
  copyFileSync(path.join(__dirname, 'version-4.sqlite'), lexiconFile(dataDir, 'four'));
  copyFileSync(path.join(__dirname, 'variant-version-1.json'), path.join(dataDir, 'pocket.json'));
  copyFileSync(path.join(__dirname, 'variant-version-3.json'), path.join(dataDir, 'midi.json'));
  copyFileSync(path.join(__dirname, 'variant-version-2.json'), path.join(dataDir, 'mini.json'));
});

test('a lexicon file of version 1 has its words, definitions and word graph', async () => {
  expect(await api.read('/v1/words/glorp/details?lexicon=old')).toMatchObject({
    valid: true,
    lexiconName: 'Made-up words',
    definitions: [{ text: 'a made-up word' }],
  });
  expect((await api.read('/v1/words?lexicon=old')).words).toMatchObject([
    { word: 'ZIB' },
    { word: 'GLORP' },
  ]);
  expect((await api.read('/v1/moves/best?lexicon=old&rack=BIZ&count=true')).total).toBe(6);
});

test('a lexicon file of version 1 serves the finder, and can be imported again in place', async () => {
  expect(await api.read('/v1/words?lexicon=old&sort=frequency&include=definitions')).toMatchObject({
    words: [{ word: 'GLORP', definitions: [{ labels: [] }] }, { word: 'ZIB' }],
    notes: [expect.stringContaining('no word frequencies')],
  });
  const dataDir = scratch();
  mkdirSync(lexiconFolder(dataDir));
  copyFileSync(path.join(__dirname, 'version-1.sqlite'), lexiconFile(dataDir, 'old'));
  await tilejudge(['lexicon', 'import', '--from', 'old', '--id', 'old', '--data-dir', dataDir]);
  const again = Lexicon.open(lexiconFile(dataDir, 'old'));
  expect(again.metadata).toMatchObject({ version: 4, name: 'Made-up words', wordCount: 2 });
  expect(again.senses('GLORP')).toMatchObject([{ text: 'a made-up word' }]);
});

const LABELLED = { lemma: 'GLORP', text: 'a made-up word', labels: ['slang', 'offensive'] };

test('a lexicon file of version 2 has its frequencies, labels and sources', async () => {
  expect(await api.read('/v1/words?lexicon=two&sort=frequency&include=definitions')).toMatchObject({
    words: [
      { word: 'THE', definitions: [{ source: 'two (export-version-1.txt)' }] },
      { word: 'CAT' },
      { word: 'GLORPS', definitions: [{ ...LABELLED, source: 'Made up' }] },
    ],
    definitionSource: 'Made up for this test | two (export-version-1.txt)',
  });
  expect((await api.read('/v1/words?lexicon=two&common=true')).total).toBe(2);
});

test('an export of version 1 imports with its labels and sources', async () => {
  const [dataDir, file] = [scratch(), path.join(__dirname, 'export-version-1.txt')];
  await tilejudge(['lexicon', 'import', file, '--id', 'two', '--data-dir', dataDir]);
  const imported = Lexicon.open(lexiconFile(dataDir, 'two'));
  expect(imported.words()).toEqual(['CAT', 'GLORPS', 'THE']);
  expect(imported.senses('GLORPS')).toMatchObject([{ ...LABELLED, source: { name: 'Made up' } }]);
});

test('a game of version 1 keeps its rules, history, clocks and pending play', async () => {
  // From 1 and 2: Ann's DoG (8) survived a five-point challenge, Bo exchanged, and ZA with the house word DOGZ (11 + 14) is pending.
  const game = readFileSync(path.join(__dirname, 'game-version-1.txt'), 'utf8');
  const { views } = await api.ask('/v1/games/turn', { game, player: 'Bo', challenge: {} });
  expect(views[0]).toMatchObject({
    bagCount: 86 - 3 - 2,
    toMove: 'Bo',
    players: [{ score: 1 + 8 + 5 + 25 + 10, secondsUsed: 30 }, { score: 2 }],
  });
  expect((await api.post('/v1/games/gcg', { game })).text).toContain('>Bo: EEIQSTV -QV +0 2');
});

test('a variant file of version 1 keeps its board, tiles and bonus', async () => {
  // (Z 10×2 + blank 0 + CH 5) × 2, and 7 for the whole rack.
  const { body } = await api.get('/v1/boards/image', { variant: 'pocket', move: '3B Zı[CH]' });
  expect(String(body)).toContain('Pocket board: 3B Zı[CH] for 57');
  expect((await api.read('/v1/variants')).variants.at(-1)).toMatchObject({
    centre: 'C3',
    tileCount: 12,
    layout: ['T...Q', '.t.q.', '.dD..', '.....', '.....'],
  });
});

test('a variant file of version 2 keeps its language, spelling and lexicon names', async () => {
  // (CH 5 + I 1 + I 1 + I 1) × 2, and 7 for the whole rack.
  expect(await audit(api, '#lexicon MNS1\n>Ann: [CH]III 3B CHĲÍ +23 23')).toMatchObject({
    variant: 'mini',
    discrepancies: [],
    notes: expect.arrayContaining([expect.stringContaining('no Minish word list')]),
  });
});

test('a variant file of version 3 keeps its exchange rule, and an older one needs a whole rack', async () => {
  const { variants } = await api.read('/v1/variants');
  const [older, newer] = ['mini', 'midi'].map((id) => variants.find((one) => one.id === id));
  expect([older.exchangeMinimum, newer.exchangeMinimum]).toEqual([older.rackSize, 2]);
});

test('a record with GCG extensions of version 1 keeps its rules, house words, board and scores', async () => {
  // Ann starts on 10. ZA (11) and the house word DOGZ (15) survive a ten-point challenge of both.
  expect(
    await audit(api, readFileSync(path.join(__dirname, 'record-version-1.gcg'))),
  ).toMatchObject({
    players: [{ computedScore: 56 }, { computedScore: 2 }],
    turns: [{ computedTotal: 36 }, { computedTotal: 56 }],
    discrepancies: [],
    phonies: [],
    notes: [expect.stringContaining('"Bo" resigned')],
  });
});

test('a game of version 2 keeps its limit on overtime', async () => {
  // With 1 minute on the clock and 2 more allowed, Ann has used 170 seconds on DOG (10).
  const game = readFileSync(path.join(__dirname, 'game-version-2.txt'), 'utf8');
  const body = { game, player: 'Ann', move: '-' };
  expect((await api.ask('/v1/games/turn', { ...body, secondsSpent: 10 })).result).toBeUndefined();
  expect((await api.ask('/v1/games/turn', { ...body, secondsSpent: 11 })).result).toMatchObject({
    ending: 'timeout',
    players: [{ score: 10 - 20, forfeited: true }, { rank: 1 }],
  });
});

test('a record with GCG extensions of version 2 keeps its rules, house words, board and scores', async () => {
  // The same play and challenge as in version 1. Then Bo loses on time, at the limit of 2 minutes.
  const record = readFileSync(path.join(__dirname, 'record-version-2.gcg'));
  expect(await audit(api, record)).toMatchObject({
    players: [{ computedScore: 56 }, { computedScore: 2 - 20 }],
    discrepancies: [],
    phonies: [],
    notes: [expect.stringContaining('"Bo" lost on time')],
  });
});

test('a lexicon file of version 3 has its own definitions, and borrows the built-in ones', async () => {
  expect(await api.read('/v1/words?lexicon=three&sort=alpha&include=definitions')).toMatchObject({
    words: [
      { word: 'CAT', definitions: [{ text: 'a pet that purrs' }] },
      { word: 'ZEBRA', definitions: [{ source: 'WordNet 3.1' }] },
    ],
  });
});

test('a lexicon file of version 3 has its common words, and gets the new ones when it is imported again', async () => {
  expect((await api.read('/v1/words?lexicon=three&common=true')).total).toBe(2);
  const dataDir = scratch();
  mkdirSync(lexiconFolder(dataDir));
  copyFileSync(path.join(__dirname, 'version-3.sqlite'), lexiconFile(dataDir, 'old'));
  await tilejudge(['lexicon', 'import', '--from', 'old', '--id', 'old', '--data-dir', dataDir]);
  expect(Lexicon.open(lexiconFile(dataDir, 'old')).metadata.frequencies.credit).toMatch('SCOWL');
});

test('a lexicon file of version 4 has its frequencies and its common words', async () => {
  // Its counts were THE 9,000,000, CAT 900,000 and ZIB 1.
  const wordsOf = async (query) =>
    (await api.read(`/v1/words?lexicon=four&sort=frequency${query}`)).words.map(({ word }) => word);
  expect(await wordsOf('')).toEqual(['THE', 'CAT', 'ZIB', 'GLORP']);
  expect(await wordsOf('&common=true')).toEqual(['THE', 'CAT']);
});

test('a game and a record of version 3 keep the rulings of a list that has changed since', async () => {
  // EMOJI, now good, was challenged off. CARPARK, now bad, stood: (3+1+1+3+1×2+1+5) × 2 + 50.
  const game = readFileSync(path.join(__dirname, 'game-version-3-old-words.txt'), 'utf8');
  expect(await api.ask('/v1/games/turn', { game, player: 'Bo', move: '-' })).toMatchObject({
    views: [
      { board: expect.stringContaining('7CARPARK1'), players: [{ score: 0 }, { score: 82 }] },
      {},
    ],
    noteCodes: ['lexicon-replaced'],
  });
  const record = readFileSync(path.join(__dirname, 'record-version-3-old-words.gcg'), 'utf8');
  expect((await api.post('/v1/games/gcg', { game })).text).toContain('>Ann: EIJMOST -- -30 0');
  expect(await audit(api, record)).toMatchObject({
    players: [{ computedScore: 0 }, { computedScore: 82 }],
    discrepancies: [],
  });
});

test.each([1, 2])(
  'a game and a record of version %i keep Collins 2007, which they call sowpods',
  async (version) => {
    const game = readFileSync(path.join(__dirname, `game-version-${version}.txt`), 'utf8');
    expect((await api.ask('/v1/games/view', { game })).lexicon).toBe('csw07');
    expect((await api.post('/v1/games/gcg', { game })).text).toContain('"lexicon":"csw07"');
    const record = readFileSync(path.join(__dirname, `record-version-${version}.gcg`), 'utf8');
    expect((await audit(api, `${record}#lexicon SOWPODS\n`)).lexicon).toBe('csw07');
  },
);

test('a game and a record of version 3 are judged by the sowpods of today', async () => {
  // Ann's OK, for (1 + 5) × 2, is pending.
  const game = readFileSync(path.join(__dirname, 'game-version-3.txt'), 'utf8');
  expect(await api.ask('/v1/games/turn', { game, player: 'Bo', challenge: {} })).toMatchObject({
    lexicon: 'sowpods',
    views: [{ players: [{ score: 12 }, { score: 0 }] }, {}],
  });
  expect(
    await audit(api, readFileSync(path.join(__dirname, 'record-version-3.gcg'))),
  ).toMatchObject({
    lexicon: 'sowpods',
    players: [{ computedScore: 12 }, { computedScore: 0 }],
    phonies: [],
  });
});

test('a record of version 3 has the racks of all its #rack lines checked', async () => {
  const record = readFileSync(path.join(__dirname, 'record-version-3.gcg'), 'utf8');
  // The set has one Z and one K.
  const impossible = record.replace('AEIORSU', 'ZZ').replace('BCDEFGH', 'KK');
  expect(faultsOf(await audit(api, impossible))).toEqual([
    '7 impossible-rack',
    '8 impossible-rack',
  ]);
});

test("a record of version 3 does not have a leaver's stand-in rack taken for their first", async () => {
  // Ann plays DOGS for 6. Bo times out, and Cy exchanges from a bag that has only Bo's seven tiles.
  const record = readFileSync(path.join(__dirname, 'record-version-3-left.gcg'));
  expect(await audit(api, record)).toMatchObject({
    players: [6, -10, 0, 0].map((computedScore) => ({ computedScore })),
    discrepancies: [],
  });
});

test('a record of version 4 keeps its own lexicon, its short rack and the racks where it stops', async () => {
  // Bo has two tiles, so the bag has the seven that Ann's exchange needs. Bo's DOGS is 6.
  const record = readFileSync(path.join(__dirname, 'record-version-4.gcg'), 'utf8');
  expect(await audit(api, record)).toMatchObject({
    lexicon: 'csw07',
    players: [{ computedScore: 0 }, { computedScore: 6 }],
    discrepancies: [],
    notes: [],
  });
  expect(faultsOf(await audit(api, record.replace('"Q"]', '"QQ"]')))).toEqual([
    '4 impossible-rack',
  ]);
});
