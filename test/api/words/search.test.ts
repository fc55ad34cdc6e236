import fc from 'fast-check';
import { expectProblem, useApi } from '../../support/api';
import { classic, SEED, sourceWords } from '../../support/fixtures';

const api = useApi();
const find = (query) => api.read('/v1/words', query);
const wordsOf = async (query) => (await find(query)).words.map(({ word }) => word);
const details = (word, query?) => api.read(`/v1/words/${word}/details`, query);

const POINTS = Object.fromEntries(classic.tiles.map(({ letter, points }) => [letter, points]));
const SOWPODS = sourceWords('sowpods');
const TWL = new Set(sourceWords('twl06'));

/** The letters of `word` that `tiles` cannot supply. */
function lacking(word, tiles) {
  let left = tiles;
  return [...word].filter((letter) => left === (left = left.replace(letter, '')));
}

function plainFilter(query) {
  const {
    letters,
    through = '',
    includes = '',
    excludes = '',
    minLength = 0,
    maxLength = 99,
    sort = 'points',
  } = query;
  const pattern = new RegExp(
    `^${(query.pattern ?? '*').replaceAll('?', '.').replaceAll('*', '.*')}$`,
  );
  const tiles = letters && letters + through;
  const blanksIn = (word) => (tiles ? lacking(word, tiles) : []);
  const worth = (text) => [...text].reduce((sum, letter) => sum + POINTS[letter], 0);
  const key = { points: ({ points }) => points, length: ({ word }) => word.length, alpha: () => 0 }[
    sort
  ];
  const { bannedWords, startsWith = '', endsWith = '', contains = '', notIn, match } = query;
  const [longest, blankCount] = [
    Math.min(maxLength, tiles?.length ?? 99),
    letters?.split('?').length - 1,
  ];
  const passes = (word) =>
    word.length >= minLength &&
    word.length <= longest &&
    (match !== 'all' || word.length === tiles.length) &&
    word.startsWith(startsWith) &&
    word.endsWith(endsWith) &&
    word.includes(contains) &&
    pattern.test(word) &&
    !(notIn && TWL.has(word)) &&
    lacking(includes, word).length + lacking(through, word).length === 0 &&
    ![...excludes].some((letter) => word.includes(letter)) &&
    (!tiles || blanksIn(word).length <= blankCount);
  return [
    ...SOWPODS.filter((word) => word !== bannedWords && passes(word)),
    ...(query.extraWords ? [query.extraWords].filter(passes) : []),
  ]
    .map((word) => ({ word, points: worth(word) - worth(blanksIn(word)), blanks: blanksIn(word) }))
    .sort((a, b) => key(b) - key(a) || (a.word < b.word ? -1 : 1));
}

async function expectSameAsPlainFilter(query) {
  const expected = plainFilter(query);
  const { offset = 0, limit = 100 } = query;
  const { total, words } = await find(query);
  expect({ total, words }).toEqual({
    total: expected.length,
    words: expected.slice(offset, offset + limit),
  });
  return total;
}

describe('the finder', () => {
  test.each([
    { letters: 'RETAINS' },
    { letters: 'QUIZ??', sort: 'length' },
    { letters: 'RETINA?', match: 'all' },
    { letters: 'AEIRST', through: 'QU' },
    { through: 'JZ' },
    { pattern: 'C?T*S' },
    { startsWith: 'QI', sort: 'alpha' },
    { endsWith: 'ANANA' },
    { contains: 'ISSIS' },
    { includes: 'ZZZ' },
    { excludes: 'AEIOUY' },
    { minLength: 15, offset: 5000, limit: 1000 },
    { maxLength: 2, notIn: 'twl' },
    { letters: 'LONDON', extraWords: 'LONDON', bannedWords: 'LOON' },
  ])('equals a plain filter for %j', async (query) => {
    expect(await expectSameAsPlainFilter(query)).toBeGreaterThan(0);
  });

  test('equals a plain filter for any mix of filters', async () => {
    const text = (from, minLength, maxLength) =>
      fc.string({ unit: fc.constantFrom(...from), minLength, maxLength });
    const seldom = (arbitrary) =>
      fc.oneof({ arbitrary: fc.constant(undefined), weight: 3 }, { arbitrary, weight: 1 });
    const common = 'AEEISRTN';
    const queries = fc.record({
      letters: fc
        .tuple(text('AAEEIIOUSSRTNLDGPMZ', 4, 9), text('?', 0, 3))
        .map((parts) => parts.join('')),
      through: seldom(text(common, 1, 2)),
      match: seldom(fc.constant('all')),
      pattern: seldom(text('***??AE', 2, 5)),
      startsWith: seldom(text(common, 1, 1)),
      endsWith: seldom(text(common, 1, 2)),
      contains: seldom(text(common, 1, 2)),
      includes: seldom(text(common, 1, 3)),
      excludes: seldom(text(common, 1, 2)),
      minLength: seldom(fc.nat(5)),
      maxLength: seldom(fc.integer({ min: 5, max: 9 })),
      notIn: seldom(fc.constant('twl06')),
      sort: fc.constantFrom('points', 'length', 'alpha'),
      offset: seldom(fc.nat(30)),
      limit: seldom(fc.nat(30)),
    });
    let answered = 0;
    const property = fc.asyncProperty(queries, async (query) => {
      const given = Object.fromEntries(
        Object.entries(query).filter(([, value]) => value !== undefined),
      );
      if ((await expectSameAsPlainFilter(given)) > 0) answered++;
    });
    await fc.assert(property, { seed: SEED, numRuns: 50 });
    expect(answered).toBeGreaterThan(20);
  });

  test('counts the whole list, and its pages join up', async () => {
    expect(await find({ limit: 0 })).toMatchObject({ total: 267_751, words: [] });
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
    ).toEqual([{ word: 'JOB', points: 10 + 1, blanks: ['B'] }]);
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
    [{ notIn: 'x' }, 422, 'notIn', 'not installed'],
  ])('refuses %j', async (query, status, field, detail) => {
    expectProblem(await api.get('/v1/words', query), status, field, detail);
  });
});

describe("a word's details", () => {
  test('list its anagrams and hooks', async () => {
    const answer = await details('stare');
    const sorted = (word) => [...word].sort().join('');
    const five = SOWPODS.filter((word) => word.length === 5 && word !== 'STARE');
    expect(answer.anagrams).toEqual(five.filter((word) => sorted(word) === 'AERST'));
    expect(answer).toMatchObject({ valid: true, frontHooks: ['A'], backHooks: ['D', 'R', 'S'] });
    expect(answer).not.toHaveProperty('suggestions');
  });

  test.each([
    ['recieve', 'RECEIVE'],
    ['zebr', 'ZEBRA'],
    ['zebraa', 'ZEBRA'],
    ['zepra', 'ZEBRA'],
    ["can't", 'CANT'],
  ])('suggest for %s the word %s', async (typed, word) => {
    expect((await details(typed)).suggestions).toContain(word);
  });

  test('follow the house rules', async () => {
    expect(
      await details('zebra', { extraWords: 'arbez,xzebra', bannedWords: 'zebras' }),
    ).toMatchObject({
      anagrams: ['ARBEZ', 'BRAZE'],
      frontHooks: ['X'],
      backHooks: [],
    });
  });

  test.each([
    ['zebras', ['ZEBRA']],
    ['mice', ['MOUSE']],
    ['hoped', ['HOPE']],
    ['hopped', ['HOP']],
    ['singed', ['SINGE']],
    ['happiest', ['HAPPY']],
    ['seed', ['SEED']],
    ['offer', ['OFFER']],
  ])('define %s by %j, and credit WordNet', async (word, lemmas) => {
    const { definitions, definitionSource } = await details(word);
    expect([...new Set(definitions.map(({ lemma }) => lemma))]).toEqual(lemmas);
    expect(definitionSource).toMatch(/WordNet.*Princeton University/);
  });

  test('define a word by its playable sense, not by a name', async () => {
    expect((await details('japan')).definitions[0].text).toMatch('lacquer');
  });
});
