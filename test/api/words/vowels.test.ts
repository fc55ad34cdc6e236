import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { writeLexicon } from '../../../src/lexicon/write';
import { parseVariant } from '../../../src/notation/variant';
import { inPackage, lexiconFile, variantFolder } from '../../../src/paths';
import { expectProblem, useApi } from '../../support/api';
import { digraphVariant, variants } from '../../support/fixtures';

const stored = (version) =>
  JSON.parse(readFileSync(inPackage('test', 'stored', `variant-version-${version}.json`), 'utf8'));
const withLetters = (id, letters) => ({
  ...digraphVariant,
  id,
  tiles: [...letters].map((letter) => ({ letter, count: 9, points: 1 })),
});
const vowelsOf = ({ alphabet, vowelLetters }) => alphabet.write(vowelLetters);

const api = useApi({}, (dataDir) => {
  mkdirSync(variantFolder(dataDir));
  for (const [file, words] of [
    [stored(4), ['AA', 'AW', '[IJ]W']],
    [withLetters('cyrillic', 'ДА'), ['ДА']],
  ]) {
    writeFileSync(path.join(variantFolder(dataDir), `${file.id}.json`), JSON.stringify(file));
    const { id: name, alphabet } = parseVariant(file);
    writeLexicon(lexiconFile(dataDir, name), { name, alphabet, words });
  }
});

test.each([
  ...['classic', 'super', 'wwf', 'wordfeud', 'spanish', 'catalan', 'dutch'].map((id) => [
    id,
    'AEIOU',
  ]),
  ['french', 'AEIOUY'],
  ['german', 'AÄEIOÖUÜ'],
  ['norwegian', 'AEIOUYÜÆÄØÖÅ'],
  ['polish', 'AĄEĘIOÓUY'],
])('the vowels of %s are %s', (id, vowels) => {
  expect(vowelsOf(variants.get(id))).toBe(vowels);
});

test('a variant file of version 4 keeps its vowels', async () => {
  for (const [vowels, word] of ['AA', 'AW', '[IJ]W'].entries()) {
    const { words } = await api.read('/v1/words', { variant: 'maxi', lexicon: 'maxi', vowels });
    expect(words).toMatchObject([{ word }]);
  }
});

test('a file that names no vowels has A, E, I, O and U, with any accent', () => {
  expect(vowelsOf(parseVariant(stored(3)))).toBe('I');
  expect(vowelsOf(parseVariant(withLetters('old', 'AÅBÇEĘÑØŐUY')))).toBe('AÅEĘØŐU');
});

test('tiles with none of those cannot count vowels', async () => {
  const response = await api.get('/v1/words?variant=cyrillic&lexicon=cyrillic&vowels=1');
  expectProblem(response, 422, 'vowels', 'name them under "vowels"');
});
