// The finder on a made-up list in Spanish tiles, of which CH, LL and RR are one letter each.
import fc from 'fast-check';
import { unfitWordsOf } from '../../../src/lexicon/unfit-words';
import { writeLexicon } from '../../../src/lexicon/write';
import { lexiconFile } from '../../../src/paths';
import { expectProblem, useApi } from '../../support/api';
import { SEED, variants } from '../../support/fixtures';
import { anyQuery, expectPlainAnswer } from '../../support/plain-finder';

const spanish = variants.get('spanish');

/** The plain filter needs one character for each tile, so there these letters stand in for other tiles. */
const STANDS_FOR = { N: 'CH', T: 'LL', S: 'RR', D: 'Ñ' };
const tileOf = (letter) => STANDS_FOR[letter] ?? letter;
const numberOf = (letter) => spanish.alphabet.find(tileOf(letter));
const spelled = (word) => spanish.alphabet.spell([...word].map(numberOf));
const inBrackets = (value) =>
  typeof value === 'string' ? value.replace(/[A-Z]/g, (letter) => `[${tileOf(letter)}]`) : value;
const withStandIns = (json) =>
  Object.entries(STANDS_FOR).reduce(
    (text, [letter, tile]) => text.replaceAll(tile.length > 1 ? `[${tile}]` : tile, letter),
    json,
  );

const unit = fc.constantFrom(...'AEEIOSRTNDL');
const words = [
  ...new Set(
    fc.sample(fc.string({ unit, minLength: 2, maxLength: 7 }), { seed: SEED, numRuns: 9000 }),
  ),
];
/** By its last letter, a word is only a form of another, is both a form and a word, or has no definition. */
const LEMMAS = { A: (word) => [`${word}R`], E: (word) => [`${word}R`, word] };
const source = { name: 'Made up', credit: 'Made up' };
const known = {
  words,
  variant: {
    blanks: spanish.blanks,
    tiles: [...'AEIOUSRTNLDGPMZ'].map((letter) => ({ ...spanish.tiles[numberOf(letter)], letter })),
  },
  frequencies: {
    counts: Object.fromEntries(words.map((word, at) => [word, 1 + (at % 50)])),
    common: words.filter((_, at) => at % 50 > 10),
  },
  twl: new Set(words.filter((_, at) => at % 3 === 0)),
  unfitWords: { marksOf: (word) => unfitWordsOf(spanish).marksOf(spelled(word)) },
  inOrder(a, b) {
    const at = [...a].findIndex((letter, place) => letter !== b[place]);
    return at < 0 || at === b.length ? a.length - b.length : numberOf(a[at]) - numberOf(b[at]);
  },
  isBaseForm: (word) => !(word.endsWith('A') && words.includes(word)),
};

const api = useApi({}, (dataDir) => {
  const { alphabet, language } = spanish;
  const write = (name, content) =>
    writeLexicon(lexiconFile(dataDir, name), { name, alphabet, language, ...content });
  write('made', {
    words: words.map(spelled),
    sensesOf: (word) =>
      (LEMMAS[word.at(-1)]?.(word) ?? []).map((lemma) => ({
        lemma,
        text: 'a',
        labels: [],
        source,
      })),
    frequencies: {
      credit: 'Made up',
      counts: Object.fromEntries(
        words.map((word) => [spelled(word), known.frequencies.counts[word]]),
      ),
      common: known.frequencies.common.map(spelled),
    },
  });
  write('other', { words: [...known.twl].map(spelled) });
  write('real', { words: ['CA[LL]E', 'PE[RR]O', 'LEER', 'O[CH]O', 'HACE', 'AÑO'] });
});

test('any mix of filters, and each count, equals a plain filter', async () => {
  let answered = 0;
  const property = fc.asyncProperty(anyQuery, fc.boolean(), async (drawn, baseForms) => {
    const { countBy, ...filters } = drawn;
    const query = { ...drawn, baseForms };
    const { status, body } = await api.get('/v1/words', {
      ...Object.fromEntries(
        Object.entries(filters).map(([name, value]) => [name, inBrackets(value)]),
      ),
      ...(countBy && { countBy }),
      ...(query.notIn && { notIn: 'other' }),
      baseForms,
      variant: 'spanish',
      lexicon: 'made',
    });
    const answer = { status, body: JSON.parse(withStandIns(JSON.stringify(body))) };
    if (expectPlainAnswer(answer, query, known) > 0) answered++;
  });
  await fc.assert(property, { seed: SEED, numRuns: 300 });
  expect(answered).toBeGreaterThan(80);
});

const real = { variant: 'spanish', lexicon: 'real', sort: 'alpha' };
const find = (query) => api.read('/v1/words', { ...real, ...query });

test.each([
  [{ doubled: true }, ['LEER']],
  [{ distinctLetters: 4, vowels: 2 }, ['CA[LL]E', 'HACE', 'PE[RR]O']],
  [{ onlyLetters: 'ó ch' }, ['O[CH]O']],
  [{ onlyLetters: 'A,C,H,E,O,L' }, ['HACE']],
  [{ onlyLetters: 'ñoa' }, ['AÑO']],
])('%j counts tiles, not characters', async (query, expected) => {
  const { words, notes } = await find(query);
  expect([words.map(({ word }) => word), notes]).toEqual([expected, []]);
});

test('letters that were joined into one tile get a note', async () => {
  expect((await find({ onlyLetters: 'ACHEO' })).notes).toEqual([
    expect.stringContaining('For separate tiles, write C,H'),
  ]);
});

test("a count's value can be added to startsWith", async () => {
  const { counts } = await find({ startsWith: 'ca', countBy: 'nextLetter' });
  expect(counts).toEqual([{ value: '[LL]', total: 1 }]);
  expect((await find({ startsWith: `ca${counts[0].value}` })).total).toBe(1);
});

test('base forms need definitions, and a note tells of the words that have none', async () => {
  const response = await api.get('/v1/words', { ...real, baseForms: true });
  expectProblem(response, 422, 'baseForms', 'real has no definitions');
  expect((await find({ baseForms: false })).total).toBe(6);
  expect((await find({ lexicon: 'made', baseForms: true })).noteCodes).toEqual([
    'undefined-words-kept',
  ]);
});
