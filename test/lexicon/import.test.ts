import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { readList } from '../../src/lexicon/import/list-file';
import { selectWords } from '../../src/lexicon/import/select';
import { parseVariant } from '../../src/notation/variant';
import { classic, digraphVariant, SEED, sourceWords, variants } from '../support/fixtures';

const WORDS = ['AA', 'CAT', 'DOG', 'EMU', 'QI', 'WORD', 'ZEBRA'];
const lines = (make) => WORDS.map(make).join('\n');
const PLAIN = `${lines((word) => word)}\n`;
const meaning = (word) => `what ${word.toLowerCase()} means, in short`;

function read(content, { column = undefined, ...options } = {}) {
  const { entries } = readList(Buffer.from(content), column);
  const { alphabet = classic.alphabet } = options;
  const { words, definitions, skipped } = selectWords(entries, {
    alphabet,
    keepProperNouns: false,
    ...options,
  });
  return {
    words: [...words].map((word) => alphabet.spell([...word])).sort(),
    definitions: [...definitions].map(([word, found]) => [
      word,
      found.map((one) => one.definition),
    ]),
    skipped: Object.fromEntries([...skipped].map(([why, { count }]) => [why, count])),
  };
}

test.each([
  ['capitals', PLAIN, {}],
  ['lower case', PLAIN.toLowerCase(), {}],
  ['each word capitalised', lines((word) => word[0] + word.slice(1).toLowerCase()), {}],
  ['CRLF and trailing spaces', PLAIN.replaceAll('\n', ' \r\n'), {}],
  ['a byte-order mark', `\ufeff${PLAIN}`, {}],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le'), {}],
  ['gzip', gzipSync(PLAIN), {}],
  ['gzipped UTF-16', gzipSync(Buffer.from(`\ufeff${PLAIN}`, 'utf16le')), {}],
  ['blank lines', PLAIN.replaceAll('\n', '\n\n'), { blank: 6 }],
  ['duplicates', `${PLAIN}CAT\nDOG\n`, { duplicate: 2 }],
  ['a title', `Club Words (2024). 7 words.\n\n${PLAIN}`, { heading: 1, blank: 1 }],
  ['a title in capitals', `CLUB WORD LIST\n${PLAIN}`, { heading: 1 }],
  ['a title of one word', `SOWPODS\n=======\n${PLAIN}`, { heading: 2 }],
  ['a column title', `word\n${PLAIN}`, { heading: 1 }],
  [
    'a licence',
    `# Words\nCopyright 2024 The Club. All\nrights are reserved\n\n${PLAIN.toLowerCase()}`,
    { heading: 3, blank: 1 },
  ],
  ['marks for new words', lines((word) => `${word}+`), {}],
  ['a count after each word', lines((word, at) => `${word} ${at}`), {}],
  ['other marks', lines((word, at) => word + ['#+', '^', '!', '·', '$', ' #', ''][at]), {}],
  ['a number before each word', lines((word, at) => `${at}. ${word}`), {}],
  ['all on one line', WORDS.join(', '), {}],
  ['several words a line', 'AA CAT DOG EMU\nQI WORD ZEBRA', {}],
  ['a JSON array', JSON.stringify(WORDS, null, 2), {}],
  [
    'a JSON array with other things in it',
    JSON.stringify([...WORDS, 7, null]),
    { 'not-letters': 2 },
  ],
  ['a wrapped JSON array', JSON.stringify({ name: 'Club', words: WORDS }), {}],
  [
    'JSON keys with records',
    JSON.stringify(Object.fromEntries(WORDS.map((word) => [word, { points: 1 }]))),
    {},
  ],
  ['a JSON array deep in an object', JSON.stringify({ data: { words: WORDS } }), {}],
  ['JSON keys', JSON.stringify(Object.fromEntries(WORDS.map((word) => [word, 1]))), {}],
  ['a CSV column', `id,Word,points\n${lines((word, at) => `${at},${word},5`)}`, { heading: 1 }],
  [
    'CSV with semicolons under a title',
    `Club list;;\n\nrank;word;kind\n${lines((word, at) => `${at};${word};noun`)}`,
    { heading: 2, blank: 1 },
  ],
  ['CSV without titles', lines((word, at) => `${at},${word}`), {}],
  ['CSV with titles of its own', `spelling,count\n${lines((word) => `${word},3`)}`, { heading: 1 }],
  [
    'CSV in a code fence',
    `\`\`\`csv\nid,word\n${lines((word, at) => `${at},${word}`)}\n\`\`\``,
    { heading: 3 },
  ],
  ['one quoted column', lines((word) => `"${word}"`), {}],
])('a list is read from %s', (_, content, skipped) => {
  const { words, skipped: actual } = read(content);
  expect({ words, skipped: actual }).toEqual({ words: WORDS, skipped });
});

test.each([
  [
    'a tab',
    `Club Words 2024, with definitions.\n\n${lines((word) => `${word}\t${meaning(word)}`)}`,
  ],
  ['a space', `NASPA Word List 2020\n${lines((word) => `${word} ${meaning(word)}`)}`],
  [
    'a space, in lower case',
    `this list is licensed to\nthe club alone\n\n${lines((word) => `${word.toLowerCase()} ${meaning(word)}`)}`,
  ],
  ['a colon', lines((word) => `${word}: ${meaning(word)}`)],
  ['a dash', lines((word) => `${word} – ${meaning(word)}`)],
  ['a comma, in CSV', `word,definition\n${lines((word) => `${word},"${meaning(word)}"`)}`],
  ['a comma, in CSV without titles', lines((word) => `${word},"${meaning(word)}"`)],
  ['a key, in JSON', JSON.stringify(WORDS.map((word) => ({ word, definition: meaning(word) })))],
])('a definition after %s is kept', (_, content) => {
  expect(read(content).definitions).toEqual(WORDS.map((word) => [word, [meaning(word)]]));
});

test.each([',', ';', '\t'])('definitions after %j are kept where few words have one', (sign) => {
  const defined = ['CAT', 'QI'];
  const content = lines((word) => (defined.includes(word) ? `${word}${sign}a short word` : word));
  expect(read(content)).toMatchObject({
    words: WORDS,
    definitions: defined.map((word) => [word, ['a short word']]),
  });
});

test('a column of rare notes is not taken for the definitions beside it', () => {
  const content = lines(
    (word) => `${word},${word === 'QI' ? 'new in 2006' : ''},"${meaning(word)}"`,
  );
  expect(read(content).definitions).toEqual(WORDS.map((word) => [word, [meaning(word)]]));
});

test('a rare note does not displace definitions of one word after a tab', () => {
  const gloss = (word) => `${word.toLowerCase()}like`;
  const content = lines((word) => `${word}\t${gloss(word)}${word === 'QI' ? '\tnew in 2006' : ''}`);
  expect(read(content).definitions).toEqual(WORDS.map((word) => [word, [gloss(word)]]));
});

test('a CSV column can be chosen, and must be where two hold words', () => {
  const table = lines((word) => `${[...word].reverse().join('')}X,${word}`);
  expect(() => read(table)).toThrow('columns 1 and 2 all hold words; choose one with --column');
  expect(read(table, { column: '2' }).words).toEqual(WORDS);
  expect(read(`left,right\n${table}`, { column: 'Right' }).words).toEqual(WORDS);
  expect(() => read(table, { column: 'middle' })).toThrow('no column "middle"');
});

describe('in lists of real words', () => {
  const wordLists = fc.shuffledSubarray(
    sourceWords('twl06').filter((word, at) => at % 101 === 0 && word.length > 3),
    { minLength: 12, maxLength: 60 },
  );
  const check = (test) => fc.assert(fc.property(wordLists, test), { seed: SEED, numRuns: 25 });
  const sorted = (word) => [...word].sort().join('');
  const each = (make) => (words) => words.map(make).join('\n');
  const json = (make) => (words) => JSON.stringify(make(words));

  test.each([
    [
      'hooks and tabs',
      each((word, at) => `${sorted(word.toLowerCase()).slice(1)}\t${word}\t${at % 2 ? 's' : ''}`),
      '2',
    ],
    ['alphagrams and tabs', each((word) => `${sorted(word)}\t${word}`), '2'],
    [
      'alphagrams and spaces',
      each((word) => `${sorted(word)} ${word.toLowerCase()} what it means`),
      '2',
    ],
    [
      'titles and spaces',
      (words) => `key text\n${each((word) => `${sorted(word)} ${word}`)(words)}`,
      'Text',
    ],
    ['two JSON lists', json((words) => ({ a: words.slice(0, 3), b: words.slice(3) })), 'a,b'],
    [
      'JSON lists by length',
      json((words) =>
        words.reduce(
          (all, word) => ({ ...all, [word.length]: [...(all[word.length] ?? []), word] }),
          {},
        ),
      ),
      'values',
    ],
    ['JSON records', json((words) => words.map((text) => ({ key: sorted(text), text }))), 'text'],
  ])('%s are refused with the choices, and --column chooses', (_, write, column) => {
    check((words) => {
      expect(() => read(write(words))).toThrow(/\n {2}--column \S+ +for "/);
      expect(read(write(words), { column }).words).toEqual(words.toSorted());
    });
  });

  test.each([
    ['capitals', (line) => line],
    ['lower case', (line) => line.toLowerCase()],
  ])('hooks that only spaces part from words in %s are never taken for words', (_, inCase) => {
    check((chosen) => {
      const words = ['RAT', ...chosen.filter((word) => sorted(word) !== word)];
      const back = (at) => (at % 3 === 0 ? 'es' : '');
      const rare = each((word, at) => `${at === 0 ? 'bdfp' : ''} ${word} ${back(at)}`);
      expect(() => read(inCase(rare(words)))).toThrow(/as in "bdfp RAT es"; save it with tabs/i);
      const after = each((word, at) => `${word} ${back(at)}`);
      expect(read(inCase(after(words.toSorted())))).toEqual({
        words: words.toSorted(),
        definitions: [],
        skipped: {},
      });
    });
  });

  test.each(['\t', ' ', ': ', ',', ';'])(
    'a first word that is defined after %j is no title',
    (gap) => {
      check((words) => {
        const text = each((word, at) => (at % 4 === 0 ? `${word}${gap}a thing` : word))(words);
        expect(read(text).words).toEqual(words.toSorted());
      });
    },
  );
});

test('titles alone are no words', () => {
  expect(read('id,word,definition\n').words).toEqual([]);
});

test('columns that spaces leave in doubt are refused even with --column', () => {
  const hooks = 'bc AT et\ns CAT es\nDOG esy\nbc OAT hs\nZOO ms\nbp RAT es';
  expect(() => read(hooks, { column: '2' })).toThrow('save it with tabs');
});

test('a few phrases that look like hooks are skipped as phrases', () => {
  expect(read(`${PLAIN.toLowerCase()}hot dog\nad hoc\nzoo\nyak\ngnu\nelk\nowl`)).toMatchObject({
    skipped: { phrase: 2 },
  });
});

test('a list that starts with a number is not taken for a Hunspell file', () => {
  expect(read(`06\nen/of\n${PLAIN}`).words).toEqual(WORDS);
  expect(() => read('3\ncat/SM\ndog/SM\nof')).toThrow('unmunch');
});

test('where nouns have capitals, only abbreviations are left out', () => {
  const { alphabet } = variants.get('german');
  expect(read('Aal\nADAC\nGmbH\ngehen\ngroß\nklein\nlaufen', { alphabet })).toMatchObject({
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
    expect(read(DICTIONARY, { english })).toMatchObject({
      words: ['CAT', 'DOG', 'NTH', 'POLISH'],
      skipped: {
        'proper-noun': 2,
        abbreviation: 3,
        apostrophe: 2,
        hyphen: 1,
        'too-short': 1,
        'not-letters': 1,
        phrase: 1,
      },
    });
  });

  test('loses abbreviations and Roman numerals in lower case, but no new word', () => {
    expect(read(`${DICTIONARY}\netc\ngovt\nmix\nselfie\nxiv\nyd`, { english })).toMatchObject({
      words: ['CAT', 'DOG', 'MIX', 'NTH', 'POLISH', 'SELFIE'],
      skipped: { abbreviation: 3 + 4 },
    });
  });

  test('in another language keeps what looks like an English abbreviation', () => {
    expect(read('Praha\nkrk\npes\nvi\nvlk\nvoda', { english }).words).toEqual([
      'KRK',
      'PES',
      'VI',
      'VLK',
      'VODA',
    ]);
  });

  test('keeps on request all that tiles can spell', () => {
    expect(read(DICTIONARY, { english, keepProperNouns: true }).words).toEqual([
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

test('the longest tile wins, and text is normalised', () => {
  const { alphabet } = parseVariant(digraphVariant);
  expect(read('ocho\nan\u0303o\n[c]ha\nch', { alphabet })).toMatchObject({
    words: ['AÑO', 'CHA', 'O[CH]O'],
    skipped: { 'too-short': 1 },
  });
});

test.each([
  [Buffer.from('PK\x03\x04rest'), 'unzip it'],
  [gzipSync(PLAIN).subarray(0, 20), 'gzip'],
  [Buffer.from([9, 9, 0, 1, 2, 3]), 'not text'],
  ['["CAT", "DOG"', 'starts like JSON'],
])('a file that cannot be read says why: %#', (content, message) => {
  expect(() => read(content)).toThrow(message);
});
