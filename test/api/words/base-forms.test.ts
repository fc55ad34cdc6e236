import { copyFileSync } from 'node:fs';
import { writeLexicon } from '../../../src/lexicon/write';
import { inPackage, lexiconFile } from '../../../src/paths';
import { useApi } from '../../support/api';
import { classic } from '../../support/fixtures';

/** As tournament lists and other programs define their words, with no lemma. */
const PLAIN_DEFINITIONS = {
  CAT: 'a small mammal [n -S]',
  CATS: 'CAT, a small mammal [n]',
  MICE: '<mouse=n> [n]',
  GEESE: 'Plural of goose',
  DOG: 'a pet that barks',
  DOGS: 'a pet that barks',
  NEW: 'not old',
  NEWS: 'recent events',
};

const api = useApi({}, (dataDir) => {
  const source = { name: 'Made up', credit: 'Made up' };
  writeLexicon(lexiconFile(dataDir, 'plain'), {
    name: 'plain',
    alphabet: classic.alphabet,
    words: Object.keys(PLAIN_DEFINITIONS),
    sensesOf: (lemma) => [{ lemma, text: PLAIN_DEFINITIONS[lemma], labels: [], source }],
  });
  for (const version of [1, 2, 3, 4]) {
    const stored = inPackage('test', 'stored', `version-${version}.sqlite`);
    copyFileSync(stored, lexiconFile(dataDir, `version-${version}`));
  }
});

const wordsOf = async (query) =>
  (await api.read('/v1/words', { sort: 'alpha', ...query })).words.map(({ word }) => word);

test.each([
  ['words that only look like forms', true, 'NEWS SERIES BUS THIS RED SEED KING MODEST OFFER AN'],
  ['forms with a sense of their own', true, 'SAW BUILDING BETTER LEFT GLASSES DATA'],
  ['base forms with no definition', true, 'WHIMBREL REPLOW DENTATED AMISSIBLE GRAYLING'],
  ['plurals', false, 'CATS BOXES MICE GEESE CHILDREN CACTI WIVES'],
  ["verbs' forms", false, 'RAN WENT WALKED JUMPED IS HAS BADE'],
  ['comparatives', false, 'BIGGER BIGGEST HAPPIER OLDER FASTER'],
  ['forms with no definition', false, 'WHIMBRELS REPLOWED REPLOWING QUIPPIEST BATSWOMEN OUTDROPS'],
])('%s are kept: %s', async (_, isKept, list) => {
  for (const pattern of list.split(' ')) {
    expect(await wordsOf({ pattern })).toEqual([pattern]);
    expect([pattern, await wordsOf({ pattern, baseForms: true })]).toEqual([
      pattern,
      isKept ? [pattern] : [],
    ]);
  }
});

test('a house word may be a form of a listed word, or of another house word', async () => {
  const extraWords = 'ZORP,ZORPS,ZOOTS';
  expect(
    await wordsOf({ onlyLetters: 'ZORPST', startsWith: 'ZO', baseForms: true, extraWords }),
  ).toEqual(['ZO', 'ZOO', 'ZOOT', 'ZOOZOO', 'ZOPPO', 'ZORP', 'ZORRO']);
});

test("a list's own definitions may point to another word, or repeat its sense", async () => {
  expect(await wordsOf({ lexicon: 'plain', baseForms: true })).toEqual([
    'CAT',
    'DOG',
    'NEW',
    'NEWS',
  ]);
});

test.each([
  [1, ['GLORP', 'ZIB']],
  [2, ['CAT', 'THE']],
  [3, ['CAT', 'ZEBRA']],
  [4, ['CAT', 'GLORP', 'THE', 'ZIB']],
])('a lexicon file of version %i has base forms', async (version, expected) => {
  expect(await wordsOf({ lexicon: `version-${version}`, baseForms: true })).toEqual(expected);
});

test('a lexicon file of version 3 has the frequencies of English', async () => {
  const { words } = await api.read('/v1/words?lexicon=version-3&pattern=CAT&include=frequency');
  expect(words).toMatchObject([{ frequency: 66.33 }]);
});
