import { encode } from 'iconv-lite';
import { read, refusal } from '../../support/lists';

const listOf = (words, encoding) => encode(`${words.replaceAll(' ', '\n')}\n`, encoding);

test.each(['utf-8', 'windows-1252', 'utf-16le'])(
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
  ['german', 'cp850', 'arm groß schön bär', ['ARM', 'BÄR', 'GROSS', 'SCHÖN']],
  ['polish', 'windows-1250', 'kot ręka mąka', ['KOT', 'MĄKA', 'RĘKA']],
  ['polish', 'iso-8859-2', 'kot mąka świt', ['KOT', 'MĄKA', 'ŚWIT']],
])(
  'a %s list in %s is refused with its encoding, which then reads it',
  (variant, encoding, text, words) => {
    expect(refusal(listOf(text, encoding), { variant })).toMatchObject({
      choices: [{ options: { encoding } }],
      outcomes: [words],
    });
  },
);

test('a wrong --encoding is named too', () => {
  const options = { variant: 'polish', encoding: 'iso-8859-2' };
  expect(refusal(listOf('kot mąka', 'utf-8'), options).outcomes).toEqual([['KOT', 'MĄKA']]);
});

test('a named encoding is used even where the bytes happen to be UTF-8', () => {
  const options = { variant: 'polish', encoding: 'windows-1250' };
  expect(read(listOf('KOT RÓŻA', 'windows-1250'), options).words).toEqual(['KOT', 'RÓŻA']);
});

test('a borrowed word or a curly quotation mark is no sign of a wrong encoding', () => {
  const text = 'café\t“koffie” – een drank\nideeën\tmeer dan één idee\nškoda\teen auto\n';
  expect(read(encode(text, 'windows-1252'), { variant: 'dutch' }).words).toEqual([
    'CAFE',
    'IDEEEN',
    'SKODA',
  ]);
});

test('a word in another encoding than the rest is not dropped in silence', () => {
  const bytes = Buffer.concat([listOf('été forêt île mer', 'utf-8'), listOf('café', 'latin1')]);
  expect(() => read(bytes, { variant: 'french', encoding: 'utf-8' })).toThrow('damaged characters');
});
