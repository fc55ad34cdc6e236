import { expectProblem, useApi } from '../../support/api';
import { sourceWords } from '../../support/fixtures';

const api = useApi();
const lookUp = (word, query?) => api.read(`/v1/words/${encodeURIComponent(word)}`, query);

async function verdicts(words, lexicon) {
  const found = [];
  for (let from = 0; from < words.length; from += 10_000) {
    const { results } = await api.ask('/v1/word-checks', {
      words: words.slice(from, from + 10_000),
      lexicon,
    });
    found.push(...results.map(({ valid }) => valid));
  }
  return { valid: found.filter(Boolean).length, invalid: found.filter((valid) => !valid).length };
}

describe('a word', () => {
  test('is ruled on with its face value, its lexicons and the edition used', async () => {
    expect(await lookUp(' Quiz ')).toEqual({
      word: 'QUIZ',
      valid: true,
      points: 10 + 1 + 1 + 10,
      validIn: ['sowpods', 'twl', 'csw07', 'twl06'],
      offensive: false,
      sensitive: false,
      lexicon: 'sowpods',
      lexiconName: 'SOWPODS (Collins 2007, with the short and everyday words of Collins 2024)',
      notes: [],
      noteCodes: [],
    });
  });

  test.each([
    ['London', 'LONDON', 'not-in-lexicon'],
    ['oq', 'OQ', 'not-in-lexicon'],
    ['a', 'A', 'too-short'],
    ['internationalises', 'INTERNATIONALISES', 'too-long'],
    ['co-op', 'CO-OP', 'hyphen'],
    ['won’t', "WON'T", 'apostrophe'],
    ['maß', 'MAß', 'not-letters'],
    ['ſun', 'ſUN', 'not-letters'],
    ['ice cream', 'ICE CREAM', 'not-letters'],
    ["x' OR 1=1", "X' OR 1=1", 'apostrophe'],
    ['CAT\u0000', 'CAT\u0000', 'not-letters'],
  ])('%j is invalid as %j: %s', async (typed, word, reason) => {
    expect(await lookUp(typed)).toMatchObject({ word, valid: false, reason, validIn: [] });
  });

  test('goes by the lexicon chosen, in any letter case, or by the naspa preset', async () => {
    for (const query of [{ lexicon: 'twl' }, { lexicon: 'TWL' }, { rules: 'naspa' }]) {
      expect(await lookUp('ch', query)).toMatchObject({
        valid: false,
        validIn: ['sowpods', 'csw07'],
        lexicon: 'twl',
      });
    }
    expect(await lookUp('ch', { rules: 'naspa', lexicon: 'sowpods' })).toMatchObject({
      valid: true,
    });
  });

  test('may be allowed or banned by house rules', async () => {
    const house = { extraWords: 'london,ok', bannedWords: 'qi' };
    expect(await lookUp('LONDON', house)).toMatchObject({
      valid: true,
      validIn: [],
      notes: [expect.stringContaining('house')],
    });
    expect(await lookUp('qi', house)).toMatchObject({
      valid: false,
      notes: [expect.stringContaining('ban')],
    });
    expectProblem(
      await api.get('/v1/words/qi', { extraWords: 'qi', bannedWords: 'QI' }),
      422,
      'bannedWords',
    );
    expectProblem(await api.get('/v1/words/qi', { extraWords: "ok,can't" }), 400, 'extraWords[1]');
  });

  test('names what is installed when the lexicon, variant or preset is unknown', async () => {
    expectProblem(
      await api.get('/v1/words/qi?lexicon=csw24'),
      422,
      'lexicon',
      /sowpods, twl, csw07 and twl06.*import/,
      'unknown-lexicon',
    );
    expectProblem(
      await api.get('/v1/words/qi?variant=huge'),
      422,
      'variant',
      'classic',
      'unknown-variant',
    );
    expectProblem(
      await api.get('/v1/words/qi?rules=mine'),
      400,
      'rules',
      'standard, casual, naspa or wespa',
    );
  });

  test('has a text form', async () => {
    expect((await api.get('/v1/words/zo?lexicon=twl&format=text')).text).toBe(
      'ZO is not valid: it is not in the lexicon.\nIt is in sowpods and csw07.\nLexicon: TWL (TWL06, with the short and everyday words of NWL2023)\n',
    );
  });
});

describe('a list of words', () => {
  test('keeps its order and its repeats', async () => {
    expect(await api.read('/v1/word-checks?words=qi,xq&words=Qi')).toMatchObject({
      allValid: false,
      results: [
        { word: 'QI', valid: true },
        { word: 'XQ', valid: false },
        { word: 'QI', valid: true },
      ],
    });
  });

  test('says so when a string of two words is judged as one', async () => {
    expect(await api.ask('/v1/word-checks', { words: ['qi za'] })).toMatchObject({
      results: [{ word: 'QI ZA', valid: false }],
      notes: [expect.stringContaining('"QI ZA" was judged as one word')],
    });
  });

  test('holds 1 to 10,000 words', async () => {
    expectProblem(
      await api.post('/v1/word-checks', { words: Array(10_001).fill('qi') }),
      400,
      'words',
      'at most 10000',
    );
    expectProblem(await api.post('/v1/word-checks', { words: [] }), 400, 'words', 'at least 1');
  });

  test('every word of both lists is valid, and those only in SOWPODS are invalid in TWL06', async () => {
    const [sowpods, twl] = [sourceWords('csw07'), sourceWords('twl06')];
    const inTwl = new Set(twl);
    expect(await verdicts(sowpods, 'csw07')).toEqual({ valid: 267_751, invalid: 0 });
    // Collins 2024 has dropped 623 words.
    expect(await verdicts(sowpods, 'sowpods')).toEqual({ valid: 267_751 - 623, invalid: 623 });
    expect(await verdicts(twl, 'twl06')).toEqual({ valid: 178_691, invalid: 0 });
    expect(
      await verdicts(
        sowpods.filter((word) => !inTwl.has(word)),
        'twl06',
      ),
    ).toEqual({ valid: 0, invalid: 89_060 });
  });
});

describe('an English word with accents', () => {
  test.each([
    ['café', 'CAFE', true],
    ['cafe\u0301', 'CAFE', true],
    ['NAÏVE', 'NAIVE', true],
    ['"jalapeño"', 'JALAPENO', true],
    ['Café!', 'CAFE', true],
    ['xyzé', 'XYZE', false],
  ])('%s is %s in a lookup, a check and a challenge', async (typed, word, valid) => {
    const noteCodes = expect.arrayContaining(['accents-dropped']);
    expect(await api.read(`/v1/words/${encodeURIComponent(typed)}`)).toMatchObject({
      word,
      valid,
      noteCodes,
      validIn: valid ? ['sowpods', 'twl', 'csw07', 'twl06'] : [],
    });
    expect(await api.ask('/v1/word-checks', { words: [typed] })).toMatchObject({
      results: [{ word, valid }],
      noteCodes,
    });
    expect(await api.ask('/v1/challenges', { words: [typed] })).toMatchObject({
      playRemoved: !valid,
      noteCodes,
    });
  });
});

test.each(['qi,za', 'qi, za', 'qi;za', 'qi+za', 'qi,za/details', 'qi,za/score'])(
  'a lookup of %s is refused, with a request that checks both words',
  async (path) => {
    const response = await api.get(`/v1/words/${path}`);
    expectProblem(response, 400, 'word', 'more than one word');
    const [offered] = /\/v1\/word-checks\S+/.exec(response.body.errors[0].detail);
    expect((await api.read(offered)).results).toMatchObject([
      { word: 'QI', valid: true },
      { word: 'ZA', valid: true },
    ]);
  },
);
