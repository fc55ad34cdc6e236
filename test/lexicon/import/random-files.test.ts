// Known words are written in random layouts and encodings, sometimes damaged. An import must give
// exactly those words, or stop.
import fc from 'fast-check';
import { encode } from 'iconv-lite';
import { FORMATS } from '../../../src/lexicon/import/formats';
import { Refusal } from '../../../src/lexicon/import/read-list';
import { FormatError } from '../../../src/lexicon/import/reading';
import { SEED, sourceWords, variants } from '../../support/fixtures';
import { read } from '../../support/lists';

const ENGLISH = sourceWords('twl06').filter((word, at) => at % 53 === 0 || word.length < 4);

/** Each language's words with accents, and the encodings besides Unicode that have them. */
const LANGUAGES = {
  classic: ['', ['windows-1252']],
  french: [
    'été élève forêt garçon hôtel île cœur bœuf noël',
    ['windows-1252', 'iso-8859-15', 'macintosh'],
  ],
  german: ['schön böse löwe bär müde hören äpfel', ['windows-1252', 'macintosh', 'cp850']],
  spanish: ['año niño árbol camión café país azúcar', ['windows-1252', 'macintosh', 'cp850']],
  polish: ['żaba łąka miłość ręka sól źle koń', ['windows-1250', 'iso-8859-2', 'cp852']],
  norwegian: ['båt øl været blå søt lære', ['windows-1252', 'macintosh']],
};

const MEANINGS = [
  'a kind of small thing',
  'to move with care, as a cat does',
  'one that is found in the sea [n -S]',
  'the state of being so (rare)',
];
const meaning = (at) => MEANINGS[at % MEANINGS.length];
const each = (make) => (words) => words.map(make);
const inRows = (width, sign) => (words) =>
  words.flatMap((_, at) => (at % width === 0 ? words.slice(at, at + width).join(sign) : []));
const titled = (titles, make) => (words) => [titles, ...words.map(make)];

const ORDINARY = {
  words: each((word) => word),
  marked: each((word, at) => word + ['', '%', '=', '#+'][at % 4]),
  shares: each((word, at) => `${word},${at + 1}.5e-07`),
  twoTitles: (words) => ['Club,Figures', 'word,points', ...words.map((word) => `${word},4`)],
  counted: each((word, at) => `${word} ${at * 7}`),
  numbered: each((word, at) => `${at + 1}. ${word}`),
  tab: each((word, at) => `${word}\t${meaning(at)}`),
  space: each((word, at) => `${word} ${meaning(at)}`),
  colon: each((word, at) => `${word}: ${meaning(at)}`),
  equals: each((word, at) => `${word}=${meaning(at)}`),
  dash: each((word, at) => `${word} - ${meaning(at)}`),
  someDefined: each((word, at) => (at % 3 === 0 ? `${word}\t${meaning(at)}` : word)),
  csv: titled('id,word,definition', (word, at) => `${at},${word},"${meaning(at)}"`),
  semicolons: titled('Word;Points', (word, at) => `${word};${at % 9}`),
  untitled: each((word, at) => `${word},"${meaning(at)}"`),
};
const JSON_LAYOUTS = {
  json: (words) => [JSON.stringify(words, null, 1)],
  keyed: (words) => [
    JSON.stringify(Object.fromEntries(words.map((word, at) => [word, meaning(at)]))),
  ],
  jsonl: each((word, at) => JSON.stringify({ word, definition: meaning(at) })),
};
const UNUSUAL = {
  pairs: inRows(2, ' '),
  threes: inRows(3, ' '),
  tabbedPairs: inRows(2, '\t'),
  columns: inRows(3, ','),
  eights: inRows(8, ' '),
  shortColumn: (words) =>
    words.slice(2).map((word, at) => `${words[at < 2 ? at : -1] ?? ''},${word}`),
  alphagrams: each((word) => `${[...word].sort().join('')}\t${word}`),
  hooks: each((word, at) => [at % 2 ? 'bcm' : '', word, at % 3 ? 'es' : ''].join('\t')),
  wrapped: each((word, at) => `${word} ${meaning(at).replace(/ (?=\S+ \S+$)/, '\n    ')}`),
  lemmas: (words) => inRows(4, ', ')(words).map((line) => line.replace(', ', '\n    ')),
  quiz: each((word) => `Q: ${[...word].sort().join('')}\nA: ${word}\n`),
  spacedAlphagrams: each((word) => `${[...word].sort().join('')}  ${word}`),
  sql: each((word) => `INSERT INTO words VALUES ('${word}');`),
  flagged: (words) => ['word,valid', ...words.map((word) => `${word},yes`), 'zzzq,no'],
};
const LAYOUTS = { ...ORDINARY, ...JSON_LAYOUTS, ...UNUSUAL };

const TITLES = [
  [],
  ['Club Words (2026)', ''],
  ['# made by the club'],
  ['OUR WORD LIST'],
  ['Copyright 2026 The Club. All rights', 'are reserved.', ''],
  ['Lexicon', '======='],
];

/** Each takes the file's bytes and the place of a line break in them. None changes a word. */
const insert = (text) => (bytes, at) =>
  Buffer.concat([bytes.subarray(0, at), Buffer.from(text, 'latin1'), bytes.subarray(at)]);
const DAMAGE = {
  strayByte: insert('\n# caf\xe9'),
  openQuote: (bytes, at) => {
    const quote = bytes.indexOf('"\n', at);
    return quote < 0 ? bytes : Buffer.concat([bytes.subarray(0, quote), bytes.subarray(quote + 1)]);
  },
  blankLine: insert('\n'),
  pageNumber: insert('\n\f12'),
};

const oneOf = (table) => fc.constantFrom(...Object.keys(table));
const files = (layouts, encodingsOf) =>
  oneOf(LANGUAGES).chain((variant) =>
    fc.record({
      variant: fc.constant(variant),
      english: fc.uniqueArray(fc.noBias(fc.constantFrom(...ENGLISH)), {
        minLength: 12,
        maxLength: 80,
      }),
      isSorted: fc.boolean(),
      inCapitals: fc.boolean(),
      layout: oneOf(layouts),
      title: fc.constantFrom(...TITLES),
      lineEnd: fc.constantFrom('\n', '\r\n'),
      encoding: fc.constantFrom(...encodingsOf(variant)),
    }),
  );

function write({ variant, english, isSorted, inCapitals, layout, title, lineEnd, encoding }) {
  const { alphabet } = variants.get(variant);
  const all = [...english, ...LANGUAGES[variant][0].split(' ')]
    .filter((word) => alphabet.split(word)?.length > 1)
    .map((word) => (inCapitals ? word.toUpperCase() : word.toLowerCase()));
  const words = isSorted ? all.toSorted() : all;
  const lines = [...(layout in JSON_LAYOUTS ? [] : title), ...LAYOUTS[layout](words)];
  return {
    bytes: encode(`${lines.join('\n')}\n`.replaceAll('\n', lineEnd), encoding),
    expected: [...new Set(words.map((word) => alphabet.fold(word)))].sort(),
  };
}

const SETTINGS = {
  seed: Number(process.env.SEED ?? SEED),
  numRuns: Number(process.env.RUNS ?? 400),
};

test('an ordinary file gives its words, with no option', () => {
  const encodings = (variant) => [
    'utf-8',
    'utf-16',
    ...(variant === 'polish' ? [] : ['windows-1252']),
  ];
  fc.assert(
    fc.property(files({ ...ORDINARY, ...JSON_LAYOUTS }, encodings), (file) => {
      const { bytes, expected } = write(file);
      expect(read(bytes, { variant: file.variant }).words).toEqual(expected);
    }),
    SETTINGS,
  );
});

test('any other gives its words or is refused, and each command that is offered gives them too', () => {
  const damage = fc.option(fc.tuple(oneOf(DAMAGE), fc.double({ min: 0.3, max: 0.9, noNaN: true })));
  const counts = { read: 0, offered: 0, stopped: 0 };
  /** The words of the import or, if it is refused, of each command that the refusal offers. */
  const outcomes = (bytes, options) => {
    try {
      const { words } = read(bytes, options);
      counts.read++;
      return [words];
    } catch (error) {
      if (!(error instanceof FormatError || error instanceof Refusal)) throw error;
      const { offers = [] } = error;
      counts[offers.length > 0 ? 'offered' : 'stopped']++;
      return offers.map((offer) => read(bytes, { ...options, ...offer.options }).words);
    }
  };
  fc.assert(
    fc.property(
      files(LAYOUTS, (variant) => ['utf-8', ...LANGUAGES[variant][1]]),
      damage,
      (file, harm) => {
        const { bytes: whole, expected } = write(file);
        const at = harm ? whole.indexOf(file.lineEnd, Math.floor(whole.length * harm[1])) : 0;
        const bytes = harm ? DAMAGE[harm[0]](whole, at) : whole;
        // No option reads a DOS code page.
        const named = harm || file.encoding.startsWith('cp85') ? [] : [file.encoding];
        for (const encoding of [undefined, ...named])
          for (const words of outcomes(bytes, { variant: file.variant, encoding }))
            expect(words).toEqual(expected);
      },
    ),
    SETTINGS,
  );
  expect(Math.min(...Object.values(counts))).toBeGreaterThan(0);
});

test('no text makes a reader fail in any other way than by refusing it', () => {
  const piece = fc.constantFrom(
    ...'cat DOG word Title a 1 true é [Words]'.split(' '),
    ...'\n\n\n\t ,;|:="#-[]{}',
    '    ',
  );
  const options = fc.record(
    { format: oneOf(FORMATS), column: fc.constantFrom('1', 'word', '2,3'), skipLines: fc.nat(9) },
    { requiredKeys: [] },
  );
  const check = (text, chosen) => {
    try {
      expect(read(text, chosen).words).not.toEqual([]);
    } catch (error) {
      if (![FormatError, Refusal].includes(error.constructor)) throw error;
    }
  };
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40, size: 'max' }), options, check),
    SETTINGS,
  );
});
