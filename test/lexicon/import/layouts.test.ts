import fc from 'fast-check';
import { SEED, sourceWords } from '../../support/fixtures';
import { read, refusal } from '../../support/lists';

const WORDS = ['AA', 'CAT', 'DOG', 'EMU', 'QI', 'WORD', 'ZEBRA'];
const lines = (make) => WORDS.map(make).join('\n');
const PLAIN = `${lines((word) => word)}\n`;
const meaning = (word) => `what ${word.toLowerCase()} means, in short`;

test.each([
  ['capitals', PLAIN, {}],
  ['lower case', PLAIN.toLowerCase(), {}],
  ['each word capitalised', lines((word) => word[0] + word.slice(1).toLowerCase()), {}],
  ['CRLF and trailing spaces', PLAIN.replaceAll('\n', ' \r\n'), {}],
  ['a byte-order mark', `\ufeff${PLAIN}`, {}],
  ['UTF-16', Buffer.from(`\ufeff${PLAIN}`, 'utf16le'), {}],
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
  ['a JSON array with other things in it', JSON.stringify([...WORDS, 7, null]), { 'no-word': 2 }],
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
  ['a count after a comma', lines((word, at) => `${word},${at}`), {}],
  ['a count after a tab', `word\tcount\n${lines((word, at) => `${word}\t${at}`)}`, { heading: 1 }],
  ['a bullet before each word', lines((word) => `- ${word}`), {}],
  ['a part of speech in brackets', lines((word) => `${word.toLowerCase()} (n.)`), {}],
  ['a gloss after a colon', lines((word) => `${word.toLowerCase()}: thing`), {}],
  ['a star before each word', lines((word) => `* ${word}`), {}],
  [
    'JSON rows with titles',
    JSON.stringify([['n', 'text'], ...WORDS.map((word, at) => [at, word])]),
    { heading: 1 },
  ],
  ['a comma after each word', lines((word) => `"${word}",`), {}],
  [
    'a part of speech',
    lines((word, at) => `${word.toLowerCase()},${at % 3 ? 'noun' : 'verb'}`),
    {},
  ],
  ['a title that names the list', `SOWPODS\n${PLAIN}`, { heading: 1 }],
  ['a capitalised title', `Animals\n${PLAIN}`, { heading: 1 }],
  ['a title with a colon', `Source: the club\n${PLAIN.toLowerCase()}`, { heading: 1 }],
  ['a title in quotation marks', `"Club words, 2024"\n${PLAIN}`, { heading: 1 }],
  [
    'a licence that ends in one word',
    `all rights are\nreserved\n\n${PLAIN.toLowerCase()}`,
    { heading: 2, blank: 1 },
  ],
  ['a footer', `${PLAIN}End of the list`, { phrase: 1 }],
  ['headings of sections', 'Short:\nAA\nQI\nLonger:\nCAT\nDOG\nEMU\nWORD\nZEBRA', { heading: 2 }],
  [
    "Excel's sep= line",
    `sep=;\nword;points\n${lines((word) => `${word.toLowerCase()};5`)}`,
    { heading: 2 },
  ],
  ['titles in capitals', `WORD,POINTS\n${lines((word) => `${word},5`)}`, { heading: 1 }],
  [
    'a Markdown table',
    `| word | points |\n|---|---|\n${lines((word) => `| ${word} | 5 |`)}`,
    { heading: 2 },
  ],
  [
    'JSON keys under a name',
    JSON.stringify({ en: Object.fromEntries(WORDS.map((word) => [word, 1])) }),
    {},
  ],
  [
    'a JSON array beside its description',
    JSON.stringify({ about: { by: 'us', year: 1, free: true }, words: WORDS }),
    {},
  ],
  [
    'CSV with an empty second row',
    `id,word\n${lines((word, at) => `${at},${word}${at ? '' : '\n'}`)}`,
    { heading: 1, blank: 1 },
  ],
  ['JSON Lines', lines((word) => JSON.stringify({ word, points: 1 })), {}],
  ['JSON Lines of strings', lines((word) => JSON.stringify(word)), {}],
  ['JSON rows', JSON.stringify(WORDS.map((word, at) => [at, word])), {}],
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
  ['an equals sign', lines((word) => `${word}=${meaning(word)}`)],
  ['a line break', lines((word) => `${word}\n    ${meaning(word)}`)],
  ['a space, wrapped', lines((word) => `${word} ${meaning(word).replace(' in', '\n    in')}`)],
  ['a tab, wrapped', lines((word) => `${word}\t${meaning(word).replace(' short', '\n\tshort')}`)],
  ['a comma, unquoted', `word,definition\n${lines((word) => `${word},${meaning(word)}`)}`],
  [
    'a comma, on two lines',
    `word,meaning\n${lines((word) => `${word},"${meaning(word).replace(' in', '\nin')}"`)}`,
  ],
  ['a tab, in quotes', lines((word) => `"${word}"\t"${meaning(word)}"`)],
  ['a comma, before its word', `meaning,word\n${lines((word) => `"${meaning(word)}",${word}`)}`],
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
  const gloss = (word) => `like${word.toLowerCase()}`;
  const content = lines((word) => `${word}\t${gloss(word)}${word === 'QI' ? '\tnew in 2006' : ''}`);
  expect(read(content).definitions).toEqual(WORDS.map((word) => [word, [gloss(word)]]));
});

test('a CSV column can be chosen, and must be where two hold words', () => {
  const table = lines((word) => `${[...word].reverse().join('')}X,${word}`);
  expect(refusal(table)).toMatchObject({
    message: expect.stringContaining('which of its columns, "1" and "2", holds the words'),
    firstLines: table.split('\n').slice(0, 6),
    offers: [],
  });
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
  ])('%s are refused with no command, and --column chooses', (_, write, column) => {
    check((words) => {
      expect(refusal(write(words)).offers).toEqual([]);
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
      expect(() => read(inCase(rare(words)))).toThrow();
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
  expect(() => read('{"words": []}')).toThrow();
  expect(() => read('id,word,definition\n')).toThrow();
});

const ROWS = { format: 'rows' };
const FORCED = { format: 'definitions', force: true };
const quotedRows = (ends) =>
  `word,definition\n${lines((word) => `${word},${word === 'CAT' ? '"' : ''}a thing${word === ends ? '"' : ''}`)}`;

test.each([
  ['three unsorted words on a line', 'zebra cat emu\nqi dog aa\nword', ROWS],
  ['two words on a line', 'ZEBRA CAT\nEMU QI\nDOG AA\nWORD', ROWS],
  [
    'columns of unequal length',
    '2 letters,3 letters,more\nQI,CAT,ZEBRA\nAA,DOG,WORD\n,EMU,',
    { column: '1,2,3' },
  ],
  ['an unclosed quotation mark', quotedRows(), { format: 'table' }],
  ['quotation marks that pair up over rows', quotedRows('QI'), { format: 'table' }],
  [
    'a column that rules words out',
    `word,valid\nXYZZY,FALSE\n${lines((word) => `${word},TRUE`)}`,
    { only: 'valid=true' },
  ],
  [
    'the same with tabs and no titles',
    `XYZZY\t0\n${lines((word) => `${word}\t1`)}`,
    { only: '2=1' },
  ],
  [
    'JSON that rules words out',
    JSON.stringify({ ...Object.fromEntries(WORDS.map((word) => [word, true])), XYZZY: false }),
    { only: 'value=true' },
  ],
  [
    'words above one indented word',
    lines((word) => `${word.toLowerCase()}\n  thing`),
    { format: 'definitions' },
  ],
  ['inflections under their lemmas', 'cat\n    dog, emu\nqi\n    aa\nzebra\n    word', ROWS],
  ['totals under the words', `${PLAIN}Total: seven words`, { format: 'words', force: true }],
  [
    'definitions in lower case that run on',
    lines(
      (word) => `${word.toLowerCase()} a thing of the${word === 'DOG' ? '\nsame kind' : ' sea'}`,
    ),
    FORCED,
  ],
  [
    'tabbed definitions that run on',
    lines((word) => `${word}\ta thing of some${word === 'DOG' ? '\nkind' : ''}`),
    FORCED,
  ],
  [
    'definitions that run on with no indent',
    lines((word) => `${word} a thing of some${word === 'DOG' ? '\nkind or other' : ''}`),
    FORCED,
  ],
  [
    'one definition among words in lower case',
    PLAIN.toLowerCase().replace('dog', 'dog a pet'),
    { format: 'definitions' },
  ],
  ['rows under headings', 'Some words\nCAT AA\nDOG EMU\nMore of them\nQI ZEBRA\nWORD', ROWS],
  ['a title that may be a word', `ANIMALS\n\nZEBRA\n${PLAIN}`, { skipLines: 1 }],
  ['a first word that may be a title', `ZEBRA\n\n${PLAIN.replace('ZEBRA', '')}`, { skipLines: 0 }],
  [
    'titles that are not known',
    `spelling,explanation\n${lines((word) => `${word.toLowerCase()},a small thing`)}`,
    { skipLines: 1 },
  ],
  [
    'a row above the titles',
    `club,list\nword,meaning\n${lines((word) => `${word.toLowerCase()},thing`)}`,
    { skipLines: 2 },
  ],
])('a file with %s is refused, and options then give its words', (_, content, options) => {
  for (const words of refusal(content).outcomes) expect(words).toEqual(WORDS);
  expect(read(content, options).words).toEqual(WORDS);
});

test('rows of words are offered the one command that takes them all', () => {
  expect(refusal('zebra cat emu\nqi dog aa\nword').offers).toEqual([
    { options: ROWS, gives: '7 words: all that its lines hold' },
  ]);
});

describe('lines that hold more than words', () => {
  const sql = lines((word) => `INSERT INTO words VALUES ('${word.toLowerCase()}');`);
  const keyed = lines((word) => `AEINRST\t${word}`);

  test.each([
    sql,
    lines((word, at) => `INSERT INTO words (id, word) VALUES (${at}, '${word}');`),
    lines((word) => `insert into words values ('${word}');`),
    lines((word) => `- word: ${word}`),
    lines((word) => `Q: ${[...word].sort().join('')}\nA: ${word}\n`),
    'cat small feline\ndog loyal pet\nemu tall bird',
    lines((word) => `<word>${word}</word>`),
  ])('are refused with no command: %#', (content) => {
    expect(refusal(content).offers).toEqual([]);
  });

  test('count as lost, even where the operator names the format or the column', () => {
    expect(refusal(sql, { format: 'definitions' }).message).toMatch(
      'different lines give one word',
    );
    expect(refusal(keyed, { column: '1' }).message).toMatch('different lines give one word');
  });

  test('are the senses of one word, if they read as definitions', () => {
    expect(read('RUN\tto go fast\nRUN\ta score\nRUN\ta series').definitions).toEqual([
      ['RUN', ['to go fast', 'a score', 'a series']],
    ]);
  });
});

test.each([
  'Club,Figures\nword,points',
  'word,points\nWort,Punkte',
  'word,points\ntext,integer',
  'English,\nword,points',
  'Club list,2024\nword,points',
  'word,points\nword,points',
])('no word comes from the two rows of titles %j', (titles) => {
  expect(read(`${titles}\ncat,5\ndog,5\nemu,5\ngnu,4`).words).toEqual(['CAT', 'DOG', 'EMU', 'GNU']);
});

test.each(['', 'NA', 'n/a', '-', '#DIV/0!'])(
  'a first row with %j for its number is no row of titles',
  (cell) => {
    const rows = `ant,${cell}\n${lines((word) => `${word.toLowerCase()},5`)}\nyak,1\nzoo,2`;
    for (const titles of ['', 'word,points\n'])
      expect(read(titles + rows).words).toEqual([...WORDS, 'ANT', 'YAK', 'ZOO'].sort());
  },
);

test.each([
  ['tags that name a list', lines((word) => `${word} CSW licensed`)],
  ['an indented first line', `  ${lines((word) => `${word} rough lava`)}`],
])('no entry is taken for a heading in a list with %s', (_, content) => {
  expect(read(content).words).toEqual(WORDS);
});

test('a blank line after the first row does not make that row a title', () => {
  expect(read('word,points\ncat,5\n\ndog,5\nemu,5\ngnu,4').words).toEqual([
    'CAT',
    'DOG',
    'EMU',
    'GNU',
  ]);
  expect(refusal('Our words\ncats\n\ndogs\nemus\ngnus').message).toMatch('may be a title');
});

test.each([...'%=#+$^!·*&~<>?:@†°§', '#+', ' %'])('%j after a word is a mark', (mark) => {
  for (const marked of [WORDS, ['AA'], ['DOG', 'ZEBRA']]) {
    const content = lines((word) => (marked.includes(word) ? word + mark : word));
    expect(read(content)).toEqual({ words: WORDS, definitions: [], skipped: {} });
  }
});

test.each(['-', "'", '’', '.', '/'])('%j after a word is no mark', (sign) => {
  expect(read(`${PLAIN}ANTI${sign}`).words).toEqual(WORDS);
});

test("Aspell's joined compounds are no definitions", () => {
  const words = sourceWords('twl06').slice(1000, 1300);
  expect(read([...words, 'opp=pakning', 'opp=pakninga'].join('\n').toLowerCase())).toEqual({
    words: words.toSorted(),
    definitions: [],
    skipped: { 'not-letters': 2 },
  });
});

test.each(['A\n', 'A\n\n', 'a\n\n', 'ZEBRA\n\n'])(
  'nothing is asked about a first line %j that changes no word',
  (first) => {
    expect(read(first + PLAIN).words).toEqual(WORDS);
    expect(read(first + PLAIN.toLowerCase()).words).toEqual(WORDS);
  },
);

const LICENCE = `The Club Licence

Copyright (c) 2026 The Club
https://example.org/club

Anybody who has a copy of this list may use it, change it and pass it on
to a friend, for any purpose and with no fee, so long as this notice stays
with the words, and so long as no changed list is given out under the same
name.

THE LIST COMES "AS IT IS", AND THE CLUB PROMISES NOTHING ABOUT THE WORDS IN
IT, NEITHER THAT THEY ARE SPELLED WELL NOR THAT ANY JUDGE WILL ALLOW THEM IN
PLAY.

`;

test.each([
  ['words', (word) => word],
  ['counts', (word) => `${word} 5`],
  ['definitions after a space', (word) => `${word} a kind of thing`],
  ['definitions after a tab', (word) => `${word}\ta kind of thing`],
  ['columns', (word) => `${word},5`],
])('%s are read under a licence of several paragraphs', (_, write) => {
  for (const list of [lines(write), lines(write).toLowerCase()])
    expect(read(LICENCE + list).words).toEqual(WORDS);
});

test("commas in NASPA's inflections make no columns", () => {
  const content = lines((word) =>
    `${word} to do, in a way [v ${word}ED, ${word}ING, ${word}S]`.replace(
      / \[v (?:AA|QI|EMU|CAT).*/,
      '',
    ),
  );
  expect(read(content).words).toEqual(WORDS);
});

test("equals signs in NASPA's references set off no definition", () => {
  expect(
    read('AA rough lava [n -S]\nAAS <aa=n> [n]\nABS <ab=n> [n]\nABY to {abide=v} [v]').words,
  ).toEqual(['AA', 'AAS', 'ABS', 'ABY']);
});

test("Scrabble3D's digits stand for tiles", () => {
  const content = '[Header]\nVersion=1\n[Replace]\n1=CH\n3=RR\n[Words]\nNO1E=la noche;1\nPE3O\nSOL';
  expect(read(content, { variant: 'spanish' })).toMatchObject({
    words: ['NO[CH]E', 'PE[RR]O', 'SOL'],
    definitions: [['NO[CH]E', ['la noche']]],
  });
});

test('a second column that is no definition is not kept as one', () => {
  for (const cell of ['TRUE', 'noun', 'es', '12'])
    expect(read(lines((word) => `${word}\t${cell}`))).toMatchObject({
      words: WORDS,
      definitions: [],
    });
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

test.each([
  [Buffer.from([9, 9, 0, 1, 2, 3]), 'not text'],
  ['["CAT", "DOG"', 'not valid JSON'],
  ['{"word": "cat"}\n{"word": "dog"}\n{"word', 'line 3 is not valid JSON'],
  [`[${'{},'.repeat(5_000_000)}{}]`, 'over 5,000,000 records'],
  ['cat/SM\ndog/SM\nof', 'only stems'],
  ['A'.repeat(5_000_001), 'over 5,000,000 bytes on line 1'],
])('a file that cannot be read says why: %#', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test.each([
  ['a CSV title', `"Rank, overall",word,meaning\n${lines((word, at) => `${at},${word},thing`)}`],
  ['a JSON key', JSON.stringify({ 'words, sorted': WORDS })],
])('a comma in %s does not change which words are read', (_, text) => {
  expect(read(text).words).toEqual(WORDS);
});
