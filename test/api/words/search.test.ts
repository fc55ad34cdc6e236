import fc from 'fast-check';
import { readEnglishFrequencies } from '../../../src/lexicon/frequencies';
import { expectProblem, useApi } from '../../support/api';
import { openLexicon, SEED, sourceWords, variants } from '../../support/fixtures';
import { anyQuery, expectPlainAnswer } from '../../support/plain-finder';

const api = useApi();
const find = (query) => api.read('/v1/words', query);
const wordsOf = async (query) => (await find(query)).words.map(({ word }) => word);

const SOWPODS = sourceWords('sowpods');
const TWL = new Set(sourceWords('twl06'));
const frequencies = readEnglishFrequencies();
const { unfitWords } = openLexicon('sowpods');

async function expectSameAsPlainFilter(query) {
  const variant = variants.get(query.variant ?? 'classic');
  const known = { words: SOWPODS, variant, twl: TWL, frequencies, unfitWords };
  return expectPlainAnswer(
    await api.get('/v1/words', { lexicon: 'sowpods', ...query }),
    query,
    known,
  );
}

describe('the finder', () => {
  test.each([
    { letters: 'RETAINS' },
    { letters: 'QUIZ??', sort: 'length' },
    { letters: 'RETINA?', match: 'all' },
    { letters: 'AEIRST', through: 'QU' },
    { through: 'JZ' },
    { letters: 'SHITFUCK?', offensiveWords: 'hide', limit: 1000 },
    { contains: 'SHIT', offensiveWords: 'hide' },
    { startsWith: 'FUC', offensiveWords: 'hide', extraWords: 'FUCKZ', bannedWords: 'FUCKS' },
    { offensiveWords: 'hide', offset: 200_000, extraWords: 'FUCKZ' },
    { startsWith: 'FUCK', extraWords: 'FUCKZ' },
    { pattern: 'C?T*S' },
    { startsWith: 'QI', sort: 'alpha' },
    { endsWith: 'ANANA' },
    { contains: 'ISSIS' },
    { includes: 'ZZZ' },
    { excludes: 'AEIOUY' },
    { minLength: 15, offset: 5000, limit: 1000 },
    { maxLength: 2, notIn: 'twl06' },
    { letters: 'LONDON', extraWords: 'LONDON', bannedWords: 'LOON' },
    { length: 5, pattern: '??A??', includes: 'RE', excludes: 'SLT', notAt: '2R,4NE', common: true },
    { startsWith: 'C', pattern: '*E?', notAt: '1B,2RH,9S', letters: 'CHORDATES?' },
    {
      pattern: '*NTERREVOLUTION*',
      contains: 'COUNTERREVOLUTIO',
      includes: 'EEOOO',
      extraWords: 'COUNTERREVOLUTION,COUNTERREVOLUTIO,COUNTERREVOLUTIOS,CANTERREVOLUTION',
      variant: 'super',
    },
    { onlyLetters: 'GEHINWT', includes: 'W', minLength: 4, countBy: 'length', groupBy: 'length' },
    { letters: 'AEIRST??', vowels: 4, doubled: true, countBy: 'previousLetter' },
    { vowels: 0, distinctLetters: 3, doubled: false, extraWords: 'QXZ,QXX' },
    { startsWith: 'FUC', countBy: 'nextLetter', offensiveWords: 'hide', extraWords: 'FUCKZ' },
    { startsWith: 'CAT', countBy: 'nextLetter', extraWords: 'CATQ', bannedWords: 'CATS', limit: 0 },
    { endsWith: 'ZING', countBy: 'previousLetter', extraWords: 'QZING', offset: 40 },
    { notAt: '15S,1ABCDE', minLength: 14 },
    { letters: 'RETAINS??', groupBy: 'length', limit: 20 },
    { letters: 'AEEIIOUSSTRNLCDPM????', groupBy: 'length', sort: 'frequency', offset: 3, limit: 5 },
    { sort: 'frequency', offset: 40_000, limit: 1000 },
    { length: 7, sort: 'probability', limit: 1000 },
    { length: 15, contains: 'ZZ', sort: 'probability', variant: 'super' },
    { includes: 'ZZZZ', sort: 'probability', extraWords: 'ZZZZ,AZZZZ' },
  ])('equals a plain filter for %j', async (query) => {
    expect(await expectSameAsPlainFilter(query)).toBeGreaterThan(0);
  });

  test('equals a plain filter for any mix of filters', async () => {
    let answered = 0;
    const property = fc.asyncProperty(anyQuery, async (query) => {
      if ((await expectSameAsPlainFilter(query)) > 0) answered++;
    });
    await fc.assert(property, { seed: SEED, numRuns: 120 });
    expect(answered).toBeGreaterThan(40);
  });

  test('counts the whole list, and its pages join up', async () => {
    expect(await find({ limit: 0 })).toMatchObject({ total: 268_669, words: [] });
    const page = (offset, limit) => wordsOf({ letters: 'stare?', offset, limit });
    expect([...(await page(0, 70)), ...(await page(70, 130))]).toEqual(await page(0, 200));
    expect(await page(1_000_000, 10)).toEqual([]);
  });

  test("scores by the variant's tiles, and reads letters as people type them", async () => {
    expect(
      (
        await find({
          letters: 'j, o _',
          match: 'all',
          startsWith: 'jo',
          endsWith: 'b',
          variant: 'wwf',
        })
      ).words,
    ).toEqual([{ word: 'JOB', points: 10 + 1, blanks: ['B'], offensive: false, sensitive: false }]);
  });

  test('finds nothing for filters longer than any word', async () => {
    for (const field of ['pattern', 'startsWith', 'contains', 'includes'])
      expect(await wordsOf({ [field]: 'A'.repeat(40) })).toEqual([]);
  });

  test.each([
    [{ letters: 'A'.repeat(22) }, 400, 'letters', 'at most 21'],
    [{ letters: '?????' }, 400, 'letters', 'at most 4'],
    [{ letters: 'A'.repeat(21), through: 'B'.repeat(11) }, 400, 'through', 'at most 31'],
    [{ limit: 1001 }, 400, 'limit', '0 to 1000'],
    [{ pattern: 'C[A-Z]T' }, 400, 'pattern', '* for any run'],
    [{ startsWith: 'C?' }, 400, 'startsWith', '"?" is not a tile'],
    [{ match: 'all' }, 400, 'match', 'needs letters'],
    [{ minLength: 5, maxLength: 4 }, 422, 'minLength', 'more than maxLength'],
    [{ length: 0 }, 400, 'length', '1 to 26'],
    [{ length: 5, minLength: 6 }, 400, 'length', 'minLength is 6'],
    [{ length: 5, maxLength: 4 }, 400, 'length', 'maxLength is 4'],
    [{ length: 5, pattern: 'C?T' }, 400, 'length', 'pattern has 3 places'],
    [{ length: 5, letters: 'CAT', match: 'all' }, 400, 'length', 'uses 3 tiles'],
    [{ length: 5, notAt: '6E' }, 400, 'notAt', 'place 6, but length is 5'],
    [{ pattern: '?????', notAt: '6E' }, 400, 'notAt', 'place 6, but pattern has 5'],
    [{ maxLength: 4, notAt: '6E' }, 400, 'notAt', 'place 6, but maxLength is 4'],
    [{ pattern: '?R???', notAt: '2R' }, 400, 'notAt', 'pattern puts R in place 2'],
    [{ startsWith: 'CR', notAt: '2ER' }, 400, 'notAt', 'startsWith puts R in place 2'],
    [{ length: 2, startsWith: 'CAT' }, 400, 'length', 'startsWith has 3 letters'],
    [{ onlyLetters: 'AB?' }, 400, 'onlyLetters', '"?" is not a tile'],
    [{ distinctLetters: 0 }, 400, 'distinctLetters', '1 to 26'],
    [{ vowels: 'AEI' }, 400, 'vowels', '0 to 26'],
    [{ countBy: 'letter' }, 400, 'countBy', 'nextLetter'],
    [{ notAt: '0E' }, 400, 'notAt', 'from 1 to 26'],
    [{ notAt: 'R2' }, 400, 'notAt', 'such as 2R'],
    [{ notAt: '2' }, 400, 'notAt', 'such as 2R'],
    [{ notAt: '2,4N' }, 400, 'notAt', '"2" is not a place and the letters'],
    [{ notAt: '2?' }, 400, 'notAt', '"?" is not a tile'],
    [{ seed: 'a' }, 400, 'seed', 'sort=random'],
    [{ groupBy: 'points' }, 400, 'groupBy', 'length'],
    [{ include: 'hooks,meanings' }, 400, 'include[1]', 'definitions'],
    [{ common: 'often' }, 400, 'common', 'true'],
    [{ notIn: 'x' }, 422, 'notIn', 'not installed'],
  ])('refuses %j', async (query, status, field, detail) => {
    expectProblem(await api.get('/v1/words', query), status, field, detail);
  });
});

test('onlyLetters is read as people type it', async () => {
  const clean = await wordsOf({ onlyLetters: 'GEHINWT' });
  for (const onlyLetters of ['gehinwt', 'G, E, H, I, N, W, T', ' g e h i n w t ', '"WEIGHTING"'])
    expect([onlyLetters, await wordsOf({ onlyLetters })]).toEqual([onlyLetters, clean]);
});

test('frequency is the uses in a million words, where the corpus has the word', async () => {
  const frequencyOf = async (pattern) =>
    (await find({ pattern, include: 'frequency', extraWords: 'LONDON' })).words[0].frequency;
  // SUBTLEX-US counts 1,501,908 of THE and 3,383 of CAT in 51 million words.
  expect([await frequencyOf('THE'), await frequencyOf('CAT')]).toEqual([29_450, 66.33]);
  for (const word of ['ZOEAE', 'TRAWLED', 'LONDON'])
    expect(await frequencyOf(word)).toBeUndefined();
});

test('combinations count the draws that spell a word', async () => {
  const drawsOf = async (word, query = {}) =>
    (await find({ pattern: word, sort: 'probability', ...query })).words[0].combinations;
  // Q and one of 9 I; a blank of 2 and one of those 10 tiles; both blanks.
  expect(await drawsOf('QI')).toBe(9 + 2 * 10 + 1);
  // The one Z, and both blanks.
  expect(await drawsOf('ZZZ')).toBe(1);
  expect(await drawsOf('PIZZAZZ')).toBe(0);
  // Two of the 9 A and 2 blanks; Super has 16 and 4.
  expect([await drawsOf('AA'), await drawsOf('AA', { variant: 'super' })]).toEqual([55, 190]);
});

test('notAt is read as people type it', async () => {
  const clean = await wordsOf({ length: 5, startsWith: 'CR', notAt: '3A,4NE' });
  for (const notAt of ['3a, 4ne', '3A 4NE', '4N,3A,4E', '3:A,4=NE', '"3A,4NE"', '3A,4NE,'])
    expect([notAt, await wordsOf({ length: 5, startsWith: 'CR', notAt })]).toEqual([notAt, clean]);
});

describe('a shuffle', () => {
  const query = { length: 3, sort: 'random', extraWords: 'QQQ,XQX', bannedWords: 'CAT' };
  const threes = [
    ...SOWPODS.filter((word) => word.length === 3 && word !== 'CAT' && !unfitWords.marksOf(word)),
    'QQQ',
    'XQX',
  ];

  test('has each word once over its pages, and each seed has its own', async () => {
    const seeds = fc.stringMatching(/^[a-z0-9]{1,12}$/);
    const property = fc.asyncProperty(
      seeds,
      fc.integer({ min: 400, max: 999 }),
      async (seed, cut) => {
        const page = (offset, limit, more = '') =>
          wordsOf({ ...query, seed: seed + more, offset, limit });
        const all = [...(await page(0, cut)), ...(await page(cut, 1000))];
        expect(all.toSorted()).toEqual(threes.toSorted());
        expect(await page(cut - 5, 10)).toEqual(all.slice(cut - 5, cut + 5));
        expect(await page(0, 10, 'x')).not.toEqual(all.slice(0, 10));
        // In a fair shuffle, half of the neighbours are in order, give or take 10.
        const rises = all.filter((word, at) => word > all[at - 1]).length;
        expect(Math.abs(rises - all.length / 2)).toBeLessThan(50);
      },
    );
    await fc.assert(property, { seed: SEED, numRuns: 10 });
  });

  test('keeps its order within each group', async () => {
    const rack = { letters: 'RETAINS', sort: 'random', seed: 'a', limit: 1000 };
    const [all, { groups }] = [await wordsOf(rack), await find({ ...rack, groupBy: 'length' })];
    expect(groups.flatMap(({ words }) => words.map(({ word }) => word))).toEqual(
      all.toSorted((a, b) => b.length - a.length),
    );
  });

  test('is cached only with a seed, and otherwise tells the seed that it drew', async () => {
    const [first, second] = [await api.get('/v1/words', query), await api.get('/v1/words', query)];
    expect(first.headers['cache-control']).toBe('no-store');
    expect(first.headers).not.toHaveProperty('etag');
    expect(second.body.words).not.toEqual(first.body.words);
    const again = await api.get('/v1/words', { ...query, seed: first.body.seed });
    expect(again.body.words).toEqual(first.body.words);
    expect(again.headers['cache-control']).toMatch('max-age');
  });
});

test('include adds hooks, lexicons and definitions to each word, in groups too', async () => {
  const listed = new Set([...SOWPODS.filter((word) => word !== 'ZOS'), 'XZO']);
  const hooks = (join) => [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter((one) => listed.has(join(one)));
  const { groups, definitionSource } = await find({
    letters: 'ZOSAX?',
    groupBy: 'length',
    include: 'hooks,validIn,definitions',
    extraWords: 'XZO',
    bannedWords: 'ZOS',
  });
  const found = groups.flatMap(({ words }) => words);
  const lists = ['sowpods', 'twl', 'csw07', 'twl06'].map((id) => [id, new Set(sourceWords(id))]);
  expect(found.map(({ word }) => word)).toEqual(expect.arrayContaining(['ZO', 'XZO']));
  for (const { word, ...added } of found)
    expect(added).toMatchObject({
      frontHooks: hooks((letter) => letter + word),
      backHooks: hooks((letter) => word + letter),
      validIn: lists.filter(([, words]) => words.has(word)).map(([id]) => id),
    });
  expect(found.find(({ word }) => word === 'OX').definitions).toEqual(
    (await api.read('/v1/words/ox/details')).definitions,
  );
  expect(definitionSource).toMatch(/WordNet.* \| .*model-written/);
  expect(Object.keys((await find({ length: 2, include: 'hooks' })).words[0]).sort()).toEqual([
    'backHooks',
    'blanks',
    'frontHooks',
    'offensive',
    'points',
    'sensitive',
    'word',
  ]);
});

describe('a search that finds nothing', () => {
  test.each([
    [{ letters: 'UIET', startsWith: 'Q' }, 'startsWith needs Q', 'Q'],
    [{ letters: 'PLAY', endsWith: 'ING' }, 'endsWith needs ING', 'ING'],
    [{ letters: 'BUE?', contains: 'ZZ' }, 'contains needs ZZ', 'ZZ'],
    [{ letters: 'TAR', startsWith: 'S', endsWith: 'S' }, 'startsWith and endsWith need SS', 'SS'],
    [{ letters: 'UIE', through: 'T', startsWith: 'Q' }, 'startsWith needs Q', 'TQ'],
  ])('for %j names the letters to put in through', async (query, need, through) => {
    const { total, notes } = await find(query);
    expect([total, notes]).toEqual([
      0,
      [expect.stringMatching(`^${need},.* through=${through}\\.$`)],
    ]);
    expect((await find({ ...query, through })).total).toBeGreaterThan(0);
  });

  test.each([
    { letters: 'QXV', startsWith: 'Q' },
    { letters: 'XV?', startsWith: 'Q' },
    { startsWith: 'QX' },
  ])('for %j, which lacks no letter, has no such note', async (query) => {
    const { total, notes = [] } = await find(query);
    expect([total, notes]).toEqual([0, []]);
  });
});
