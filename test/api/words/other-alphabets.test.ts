// The finder on lists that are not English: tiles of two letters, and as many letters as a set may have.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { unfitWordsOf } from '../../../src/lexicon/unfit-words';
import { writeLexicon } from '../../../src/lexicon/write';
import { parseVariant } from '../../../src/notation/variant';
import { lexiconFile, variantFolder } from '../../../src/paths';
import { useApi } from '../../support/api';
import { digraphVariant, SEED } from '../../support/fixtures';
import { anyQuery, expectPlainAnswer } from '../../support/plain-finder';

// The letters that queries use most come last, where a mask's sign bit is.
const LETTERS = [...'БГДЖЛПBCDFGHJKLMOPQUVWXYZAIRTNSE'];
const wide = {
  ...digraphVariant,
  id: 'wide',
  blanks: 3,
  tiles: LETTERS.map((letter, at) => ({ letter, count: 1 + (at % 5), points: at % 7 })),
};
const inOrder = (a, b) => {
  const at = [...a].findIndex((letter, place) => letter !== b[place]);
  return at < 0 ? a.length - b.length : LETTERS.indexOf(a[at]) - LETTERS.indexOf(b[at]);
};
const unit = fc.constantFrom(...'AEEISSRTNБП');
const words = [
  ...new Set(
    fc.sample(fc.string({ unit, minLength: 2, maxLength: 7 }), { seed: SEED, numRuns: 9000 }),
  ),
];

const api = useApi({}, (dataDir) => {
  mkdirSync(variantFolder(dataDir));
  for (const [variant, list] of [
    [wide, words],
    [digraphVariant, ['[CH]A', 'O[CH]O', 'AÑO', 'CAO', '[CH]AO', 'A[CH]A']],
  ]) {
    writeFileSync(path.join(variantFolder(dataDir), `${variant.id}.json`), JSON.stringify(variant));
    const { alphabet } = parseVariant(variant);
    const spelled = list.map((word) => alphabet.fold(word));
    writeLexicon(lexiconFile(dataDir, variant.id), {
      name: variant.id,
      alphabet,
      words: spelled,
    });
  }
});

test('with 32 letters, it equals a plain filter', async () => {
  const known = {
    words,
    variant: wide,
    twl: new Set(),
    frequencies: { counts: {}, common: [] },
    unfitWords: unfitWordsOf(parseVariant(wide)),
    inOrder,
  };
  let answered = 0;
  const property = fc.asyncProperty(anyQuery, async (drawn) => {
    const query = { ...drawn, variant: 'wide', lexicon: 'wide' };
    delete query.notIn;
    delete query.common;
    if (expectPlainAnswer(await api.get('/v1/words', query), query, known) > 0) answered++;
  });
  await fc.assert(property, { seed: SEED, numRuns: 200 });
  expect(answered).toBeGreaterThan(50);
});

test('lengths, places, draws and hooks count tiles, not letters', async () => {
  const find = (query) =>
    api.read('/v1/words', { variant: 'digraph', lexicon: 'digraph', ...query });
  expect((await find({ length: 3, notAt: '2[CH]Ñ', sort: 'alpha' })).words).toMatchObject([
    { word: 'CAO' },
    { word: '[CH]AO' },
  ]);
  // One of 2 CH with one of 6 A, or the blank with any of those 8.
  expect(
    (await find({ groupBy: 'length', sort: 'probability', include: 'hooks' })).groups[1],
  ).toMatchObject({
    length: 2,
    words: [{ word: '[CH]A', combinations: 12 + 8, frontHooks: ['A'], backHooks: ['O'] }],
  });
});

test('a list without frequencies says so', async () => {
  const list = { variant: 'digraph', lexicon: 'digraph' };
  expect((await api.read('/v1/words', { ...list, sort: 'frequency' })).noteCodes).toEqual([
    'no-frequencies',
  ]);
  const counted = await api.read('/v1/words', { ...list, include: 'frequency' });
  expect(counted.noteCodes).toEqual(['no-word-counts']);
  expect(counted.words[0]).not.toHaveProperty('frequency');
  expect((await api.get('/v1/words', { ...list, common: true })).body).toMatchObject({
    status: 422,
    detail: expect.stringContaining('digraph has no word frequencies'),
  });
  expect(
    await api.read('/v1/words/cao/details?variant=digraph&lexicon=digraph'),
  ).not.toHaveProperty('common');
});
