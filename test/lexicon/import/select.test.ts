import { parseVariant } from '../../../src/notation/variant';
import { Alphabet } from '../../../src/rules/alphabet';
import { digraphVariant } from '../../support/fixtures';
import { read } from '../../support/lists';

test('where nouns have capitals, only abbreviations are left out', () => {
  expect(read('Aal\nADAC\nGmbH\ngehen\ngroß\nklein\nlaufen', { variant: 'german' })).toMatchObject({
    words: ['AAL', 'GEHEN', 'GROSS', 'KLEIN', 'LAUFEN'],
    skipped: { abbreviation: 2 },
  });
});

describe('an ordinary dictionary', () => {
  const DICTIONARY = [
    'Aaron',
    "Aaron's",
    'NASA',
    'Polish',
    'a',
    'café',
    'cat',
    "cat's",
    'co-op',
    'dog',
    'etc.',
    'ice cream',
    'mph',
    'nth',
    'polish',
  ].join('\n');
  const english = new Set(['CAT', 'DOG', 'MIX', 'NTH', 'POLISH']);

  test('loses its proper nouns, abbreviations, hyphens and apostrophes', () => {
    expect(read(DICTIONARY, { english, force: true })).toMatchObject({
      words: ['CAT', 'DOG', 'NTH', 'POLISH'],
      skipped: {
        'proper-noun': 2,
        abbreviation: 3,
        apostrophe: 2,
        hyphen: 1,
        'too-short': 1,
        'other-letters': 1,
        phrase: 1,
      },
    });
  });

  test('loses abbreviations and Roman numerals in lower case, but no new word', () => {
    expect(
      read(`${DICTIONARY}\netc\ngovt\nmix\nselfie\nxiv\nyd`, { english, force: true }),
    ).toMatchObject({
      words: ['CAT', 'DOG', 'MIX', 'NTH', 'POLISH', 'SELFIE'],
      skipped: { abbreviation: 3 + 4 },
    });
  });

  test('in another language keeps what looks like an English abbreviation', () => {
    expect(read('Praha\nkrk\npes\nvi\nvlk\nvoda', { english, force: true }).words).toEqual([
      'KRK',
      'PES',
      'VI',
      'VLK',
      'VODA',
    ]);
  });

  test('keeps on request all that tiles can spell', () => {
    expect(read(DICTIONARY, { english, keepProperNouns: true, force: true }).words).toEqual([
      'AARON',
      'CAT',
      'DOG',
      'MPH',
      'NASA',
      'NTH',
      'POLISH',
    ]);
  });
});

test('a Greek final sigma is the tile Σ', () => {
  const alphabet = new Alphabet(
    [...'ΑΓΛΟΣΦΩ'].map((letter) => ({ letter, lower: letter.toLowerCase() })),
  );
  expect(read('λογος\nφως\nσας', { alphabet }).words).toEqual(['ΛΟΓΟΣ', 'ΣΑΣ', 'ΦΩΣ']);
  expect(alphabet.fold('φως')).toBe('ΦΩΣ');
});

test('A and I do not make a list in lower case an ordinary dictionary', () => {
  const words = 'an as at be by cwm do go he if in is it me my no of on or pwn so to'.split(' ');
  const english = new Set(words.filter((word) => word !== 'pwn').map((word) => word.toUpperCase()));
  expect(read(['A', 'I', ...words].join('\n'), { english }).words).toContain('PWN');
});

test('the longest tile wins, and text is normalised', () => {
  const { alphabet } = parseVariant(digraphVariant);
  expect(read('ocho\nan\u0303o\n[c]ha\nch', { alphabet })).toMatchObject({
    words: ['AÑO', 'CHA', 'O[CH]O'],
    skipped: { 'too-short': 1 },
  });
});

test.each([
  [
    'french',
    "chat aujourd'hui cm dix jusqú kg km maison pfft puisqu vie xiv",
    'CHAT DIX MAISON PFFT VIE',
  ],
  ['german', 'Baum Kfz bzw gehen klein laufen pst schön usw', 'BAUM GEHEN KLEIN LAUFEN PST SCHÖN'],
  ['polish', 'Aachen brr dom iii itd kg kot las mi noc', 'BRR DOM KOT LAS MI NOC'],
  ['norwegian', 'Oslo båt hus kr liv osv sol vi', 'BÅT HUS LIV SOL VI'],
])('an ordinary dictionary in %s loses its abbreviations too', (variant, entries, words) => {
  expect(read(entries.replaceAll(' ', '\n'), { variant, force: true }).words).toEqual(
    words.split(' '),
  );
});

test.each([
  [
    'letters of another language',
    'été élève chat forêt hôtel île mer sol vie',
    'classic',
    'letters that these tiles lack',
  ],
  ['digits for tiles', 'CASA MESA LUNA SOL MAR NO1E', 'spanish', 'may stand for tiles'],
  ['signs that mean nothing to us', 'CAT DOG(n) EMU QI ZO', 'classic', 'not understood'],
  [
    'text that was garbled before it was saved',
    'chat cafÃ© mer sol vie',
    'french',
    'damaged characters',
  ],
])('a list with %s stops the import, unless it is forced', (_, entries, variant, why) => {
  const content = entries.replaceAll(' ', '\n');
  expect(() => read(content, { variant })).toThrow(why);
  expect(read(content, { variant, force: true }).words.length).toBeGreaterThan(3);
});
