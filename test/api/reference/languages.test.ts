import { writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { writeLexicon } from '../../../src/lexicon/write';
import { parseRack } from '../../../src/notation/rack';
import { lexiconFile } from '../../../src/paths';
import { Board } from '../../../src/rules/board';
import { blankAs } from '../../../src/rules/tile';
import { expectProblem, useApi } from '../../support/api';
import {
  boardWithRows,
  classic,
  digraphVariant,
  SEED,
  strictMove,
  variants,
} from '../../support/fixtures';
import { audit } from '../../support/records';
import { sitDown } from '../../support/table';

function install(dataDir, id, variant, words) {
  const { alphabet, language } = variants.get(variant) ?? { alphabet: classic.alphabet };
  const content = { name: id, alphabet, variant, language };
  writeLexicon(lexiconFile(dataDir, id), {
    ...content,
    words: words.map((word) => alphabet.fold(word)),
  });
}

const api = useApi({}, (dataDir) => {
  install(dataDir, 'fr', 'french', ['wok', 'été', 'cœur', 'chat', 'chats']);
  install(dataDir, 'fr2', 'french', ['été']);
  install(dataDir, 'es', 'spanish', ['choza', 'perro', 'pero', 'año']);
  install(dataDir, 'unstated', undefined, ['chat', 'ete']);
});
const EMPTY = boardWithRows({});
const PLAYERS = '#player1 Ann Ann\n#player2 Bo Bo\n';
const WOK = '>Ann: AEIKOSW 8H WOK +42 42\n';

test.each([
  ['french', 'Élève', 'ELEVE'],
  ['french', 'e\u0301te\u0301', 'ETE'],
  ['french', 'ŒUF', 'OEUF'],
  ['french', 'cæcum', 'CAECUM'],
  ['german', 'Straße', 'STRASSE'],
  ['german', 'GRÖẞE', 'GRÖSSE'],
  ['german', 'Café', 'CAFE'],
  ['spanish', 'agüero', 'AGUERO'],
  ['spanish', 'Ñandú', 'ÑANDU'],
  ['spanish', 'churrillo', '[CH]U[RR]I[LL]O'],
  ['dutch', 'ĳzeëi', 'IJZEEI'],
  ['catalan', 'coŀlegí', 'CO[L·L]EGI'],
  ['catalan', 'Quaranyç', '[QU]ARA[NY]Ç'],
  ['norwegian', 'blåbæré', 'BLÅBÆRE'],
  ['polish', 'żółć', 'ŻÓŁĆ'],
])('in %s, %s is spelled %s, in a lookup and in a move', async (variant, typed, word) => {
  const query = { variant, lexicon: 'none' };
  expect(await api.read(`/v1/words/${encodeURIComponent(typed)}`, query)).toMatchObject({
    word,
    valid: true,
    lexicon: 'none',
  });
  const { words } = await api.read('/v1/moves/score', {
    ...query,
    move: `8H ${typed}`,
    lowercase: 'tile',
  });
  expect(words).toMatchObject([{ word, valid: true }]);
});

test('polish drops no accent', async () => {
  const variant = 'polish';
  expect(await api.read('/v1/words/caf%C3%A9', { variant, lexicon: 'none' })).toMatchObject({
    valid: false,
    reason: 'not-letters',
  });
});

test.each([
  // (S 1 + T 1 + R 1 + A 1 + S 1×2 + S 1 + E 1) × 2 + 50
  ['german', '8H STRAßE', '8H STRASSE', 66],
  // (blank 0 + O 1 + Z 10 + A 1) × 2
  ['spanish', '8H chOZA', '8H [ch]OZA', 24],
  // (C 3 + H 4 + O 1) × 2
  ['spanish', '8H [C]HO', '8H [C]HO', 16],
  // (E 1 + T 1 + blank 0) × 2
  ['french', '8H ÉTé', '8H ETe', 4],
])('in %s, %s is %s', async (variant, move, written, score) => {
  expect(await api.read('/v1/moves/score', { variant, move, lexicon: 'none' })).toMatchObject({
    move: written,
    score,
  });
});

test.each(['spanish', 'catalan'])('any %s move or rack is read as it was written', (id) => {
  const variant = variants.get(id);
  const { alphabet } = variant;
  const letter = fc.constantFrom(
    ...[...alphabet.labels.keys()].filter((at) => /[CHLRNU]/.test(alphabet.labels[at])),
  );
  const property = fc.property(
    fc.array(fc.oneof(letter, letter.map(blankAs)), { minLength: 2, maxLength: 7 }),
    fc.array(letter),
    (tiles, rack) => {
      const { squares } = strictMove(new Board(variant), `8H ${alphabet.writeInMove(tiles)}`);
      expect(squares.map(({ tile }) => tile)).toEqual(tiles);
      expect(parseRack(alphabet, alphabet.write(rack))).toEqual(rack);
    },
  );
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

test('RR is one tile in a search and two on a rack, and a note says how to write the other', async () => {
  const search = (letters) => api.read('/v1/words', { lexicon: 'es', letters });
  expect(await search('perro')).toMatchObject({
    words: [{ word: 'PE[RR]O' }],
    notes: [expect.stringContaining('write R,R')],
  });
  expect((await search('per,ro')).words).toMatchObject([{ word: 'PERO' }]);
  const best = (rack) => api.read('/v1/moves/best', { lexicon: 'es', rack, limit: 1 });
  expect(await best('PERRO')).toMatchObject({
    moves: [{ leave: 'R' }],
    notes: [expect.stringContaining('write [RR]')],
  });
  for (const rack of ['PE[RR]O', 'P E RR O'])
    expect((await best(rack)).moves[0].move).toMatch('PE[RR]O');
});

test('a lexicon brings its tiles, and a variant its lexicon', async () => {
  for (const query of [
    { lexicon: 'fr' },
    { variant: 'french' },
    { variant: 'french', rules: 'naspa' },
  ])
    expect(await api.read('/v1/moves/score', { ...query, move: '8H WOK' })).toMatchObject({
      score: 42,
      lexicon: 'fr',
    });
  const players = [
    { score: 0, rack: '' },
    { score: 0, rack: 'K' },
  ];
  expect((await api.ask('/v1/endgame/tally', { players, lexicon: 'fr' })).players[0].score).toBe(
    10,
  );
  // (W 4 + O 1 + K 5) × 2
  expect((await api.read('/v1/moves/score?lexicon=unstated&move=8H+WOK')).score).toBe(20);
});

test('validIn and pointsIn keep to one language', async () => {
  expect((await api.read('/v1/words/chat')).validIn).toEqual([
    'sowpods',
    'twl',
    'csw07',
    'twl06',
    'unstated',
  ]);
  expect(await api.read('/v1/words/%C3%A9t%C3%A9/details?variant=french')).toMatchObject({
    validIn: ['fr', 'fr2'],
    pointsIn: [{ variant: 'french', points: 3 }],
  });
  expect((await api.read('/v1/words/chat/details')).pointsIn).toHaveLength(4);
});

test("a list judges another language's words only if both are named", async () => {
  const board = `${EMPTY} / 0/0 0 lex FRA24;`;
  expectProblem(
    await api.get('/v1/moves/check', { board, lexicon: 'sowpods', move: '8H WOK' }),
    422,
    'lexicon',
    'give both',
    'language-mismatch',
  );
  const both = { lexicon: 'sowpods', variant: 'french' };
  expect(await api.read('/v1/moves/check', { ...both, move: '8H WOK' })).toMatchObject({
    legal: true,
    score: 42,
  });
  const record = `#lexicon FRA24\n${PLAYERS}${WOK}`;
  const asked = (query) => api.ask(`/v1/games/audit?${new URLSearchParams(query)}`, record);
  expect(await asked({ lexicon: 'sowpods' })).toMatchObject({
    variant: 'french',
    notes: [expect.stringContaining('No word was judged')],
  });
  expect((await asked(both)).lexicon).toBe('sowpods');
});

test.each([
  ['#lexicon ODS8', 'french', 'fr'],
  ['#lexicon fr2', 'french', 'fr2'],
  ['#tile-distribution French', 'french', 'fr'],
  ['#tile-distribution french\n#lexicon SOWPODS', 'french', 'fr'],
  ['#tile-distribution english\n#lexicon FRA24', 'classic', 'sowpods'],
  ['#board-layout CrosswordGame\n#lexicon RD28', 'german', undefined],
  ['#lexicon OSPD4', 'classic', 'twl'],
  ['#lexicon OSPS49', 'polish', undefined],
])('a record with %j has the tiles of %s', async (heading, variant, lexicon) => {
  const result = await audit(api, `${heading}\n${PLAYERS}${WOK}`);
  expect([result.variant, result.lexicon, result.scoresChecked]).toEqual([variant, lexicon, true]);
});

test.each([
  ['lex fr;', {}],
  ['ld french;', {}],
  ['lex FRA24;', { lexicon: 'none' }],
])('a CGP line with %s has French tiles', async (operation, more) => {
  const board = `${EMPTY} / 0/0 0 ${operation}`;
  expect((await api.read('/v1/moves/score', { board, move: '8H WOK', ...more })).score).toBe(42);
});

test('a language with no list says how to get one, where words are judged', async () => {
  const needed = /lexicon import FILE --id ID --variant dutch[^]*lexicon=none/;
  expectProblem(
    await api.get('/v1/words/kat?variant=dutch'),
    422,
    'lexicon',
    needed,
    'lexicon-needed',
  );
  expect(String((await api.get('/v1/boards/image?variant=dutch&move=8H+KAT')).body)).toContain(
    'KAT for 12',
  );
});

test.each(['/v1/words?letters=CAT&', '/v1/words/cat/details?', '/v1/moves/best?rack=CAT&'])(
  '%s refuses lexicon=none',
  async (url) => {
    expectProblem(await api.get(`${url}lexicon=none`), 422, 'lexicon', 'no words to search');
  },
);

test('in a game with no lexicon every word stands, and so it does in its record', async () => {
  const table = await sitDown(api, ['ZXQAEIO', 'BCDEFGH'], { lexicon: 'none', variant: 'dutch' });
  await table.act('Ann', '8H ZXQ');
  await table.act('Bo', { challenge: {} });
  expect(table.scores()).toEqual([(4 + 8 + 10) * 2, 0]);
  const { text } = await api.post('/v1/games/gcg', { game: table.state().game });
  expect(await audit(api, text)).toMatchObject({
    variant: 'dutch',
    discrepancies: [],
    phonies: [],
  });
});

describe('what an operator stored before', () => {
  const own = useApi({}, (dataDir) => {
    const tiles = classic.tiles.map((tile) => ({ ...tile, points: 2 }));
    writeFileSync(
      path.join(dataDir, 'french.json'),
      JSON.stringify({ ...digraphVariant, id: 'french', tiles }),
    );
    install(dataDir, 'none', undefined, ['zzz']);
  });

  test('a variant wins over the built-in one of its id, and keeps the default lexicon', async () => {
    expect(await own.read('/v1/words/wok?variant=french')).toMatchObject({
      points: 6,
      lexicon: 'sowpods',
    });
  });

  test('a lexicon called none wins', async () => {
    const { results } = await own.read('/v1/word-checks?lexicon=none&words=zzz,cat');
    expect(results.map(({ valid }) => valid)).toEqual([true, false]);
  });
});
