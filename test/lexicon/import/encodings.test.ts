import { encode } from 'iconv-lite';
import { read } from '../../support/lists';

const listOf = (words, encoding) => encode(`${words.replaceAll(' ', '\n')}\n`, encoding);

test.each(['utf-8', 'windows-1252', 'utf-16'])(
  'a list in %s may start as a font does',
  (encoding) => {
    const bytes = listOf('OTTO ÉTÉ FORÊT MER', encoding);
    expect(read(bytes, { variant: 'french' }).words).toEqual(['ETE', 'FORET', 'MER', 'OTTO']);
  },
);

test.each([
  ['french', 'iso-8859-15', 'été cœur mer', ['COEUR', 'ETE', 'MER']],
  ['french', 'macintosh', 'été forêt mer', ['ETE', 'FORET', 'MER']],
  ['german', 'macintosh', 'arm schön', ['ARM', 'SCHÖN']],
  ['polish', 'windows-1250', 'kot ręka mąka', ['KOT', 'MĄKA', 'RĘKA']],
  ['polish', 'iso-8859-2', 'kot mąka świt', ['KOT', 'MĄKA', 'ŚWIT']],
])('a %s list in %s is refused until its encoding is named', (variant, encoding, text, words) => {
  expect(() => read(listOf(text, encoding), { variant })).toThrow('--encoding');
  expect(read(listOf(text, encoding), { variant, encoding }).words).toEqual(words);
});

test.each([
  ['a DOS code page', 'german', listOf('arm groß schön bär', 'cp850'), undefined],
  ['UTF-16 with no mark', 'classic', listOf('cat dog', 'utf-16le'), undefined],
  ['a wrong --encoding', 'polish', listOf('kot mąka', 'utf-8'), 'iso-8859-2'],
])('%s is refused, and the encoding is given as the cause', (_, variant, bytes, encoding) => {
  expect(() => read(bytes, { variant, encoding })).toThrow('--encoding');
});

test('a named encoding is used even where the bytes happen to be UTF-8', () => {
  const options = { variant: 'polish', encoding: 'windows-1250' };
  expect(read(listOf('KOT RÓŻA', 'windows-1250'), options).words).toEqual(['KOT', 'RÓŻA']);
});

test('a borrowed word or a curly quotation mark is no sign of a wrong encoding', () => {
  const text = 'café\t“koffie” – een drank\nideeën\tmeer dan één idee\nauto\teen wagen\n';
  expect(read(encode(text, 'windows-1252'), { variant: 'dutch' }).words).toEqual([
    'AUTO',
    'CAFE',
    'IDEEEN',
  ]);
});

test('a sign in a definition is none either', () => {
  const text = 'boil\tto reach 100 °C\nhalf\t½ of a whole, © nobody\nquid\t£1\n';
  expect(read(encode(text, 'windows-1252')).words).toEqual(['BOIL', 'HALF', 'QUID']);
});

test('a word in another encoding than the rest is not dropped in silence', () => {
  const bytes = Buffer.concat([listOf('été forêt île mer', 'utf-8'), listOf('café', 'latin1')]);
  expect(() => read(bytes, { variant: 'french', encoding: 'utf-8' })).toThrow('damaged characters');
});
