// The entries here are made up, in the form that kaikki.org publishes.
import { gzipSync } from 'node:zlib';
import { englishDefinitions } from '../../src/lexicon/english-definitions';
import { useImports } from '../support/importing';

const { lexicon, fileOf, open } = useImports();

const entry = (word, pos, senses, more = {}) =>
  JSON.stringify({ word, pos, lang_code: 'fr', senses, ...more });
const sense = (text, ...tags) => ({ glosses: [text].flat(), tags });
const formOf = (lemma, text) => ({ ...sense(text, 'form-of'), form_of: [{ word: lemma }] });
const form = (text, ...tags) => ({ form: text, tags });

const FILE = [
  entry('fêta', 'verb', [formOf('fêter', 'past of fêter')]),
  entry(
    'fêter',
    'verb',
    [sense('to celebrate', 'transitive'), sense('to greet warmly', 'dated', 'Quebec')],
    {
      forms: [
        form('nous fêtons', 'plural'),
        form('avoir', 'auxiliary'),
        form('fester', 'alternative'),
      ],
    },
  ),
  entry('fêter', 'noun', [sense('a rude name', 'slur')]),
  entry('alla', 'verb', [formOf('aller', 'past of aller')]),
  entry('mer', 'noun', [
    sense(['water, such as:', 'the sea'], 'feminine'),
    sense('short for mercredi', 'abbreviation'),
  ]),
  entry('Mer', 'name', [sense('a town')]),
  entry('MER', 'noun', [sense('a space probe')]),
  entry('chat', 'noun', [sense('informal talk')], { lang_code: 'en' }),
  entry('zèbre', 'noun', [sense('a zebra')]),
  JSON.stringify({ title: 'a redirect', redirect: 'mer' }),
].join('\n');
const WORDS = ['ALLA', 'AVOIR', 'CHAT', 'FESTER', 'FETA', 'FETONS', 'MER'];
const meanings = (id, word) =>
  open(id)
    .senses(word)
    .map(({ lemma, partOfSpeech, text, labels }) =>
      [lemma, partOfSpeech, text, ...labels].join('|'),
    );
const define = (content, id = 'fr') =>
  lexicon(
    'import',
    fileOf(WORDS.join('\n')),
    '--id',
    id,
    '--variant',
    'french',
    '--definitions',
    fileOf(content),
  );

test('forms lead to their lemma, usage becomes labels, and names and other languages are left out', async () => {
  const { stdout } = await define(gzipSync(FILE));
  expect(stdout).toMatch(/They define 4 words[^]*Wiktionary, by its contributors.*CC BY-SA/);
  const celebrate = ['FETER|verb|to celebrate', 'FETER|verb|to greet warmly|dated|Quebec'];
  expect(
    Object.fromEntries(
      open('fr')
        .words()
        .map((word) => [word, meanings('fr', word)]),
    ),
  ).toEqual({
    ALLA: ['ALLER|verb|past of aller'],
    AVOIR: [],
    CHAT: [],
    FESTER: [],
    FETA: celebrate,
    FETONS: celebrate,
    MER: ['MER|noun|water, such as: the sea'],
  });
});

test('a form of several words defines none of them, unless all but one are pronouns', async () => {
  const german = (word, pos, text, ...forms) =>
    entry(word, pos, [sense(text)], { lang_code: 'de', forms: forms.map((one) => form(one)) });
  const file = [
    german('ausmachen', 'verb', 'to turn off', 'mache aus', 'er/sie/es ausmachte'),
    german('sehen', 'verb', 'to see', 'gesehen sein', 'ich sah'),
    german('wau', 'onomatopoeia', 'woof'),
    german('haus', 'noun', 'definizione mancante; se vuoi, aggiungila tu'),
  ].join('\n');
  const words = ['AUS', 'AUSMACHTE', 'HAUS', 'MACHE', 'SAH', 'SEIN', 'WAU'];
  await lexicon(
    'import',
    fileOf(words.join('\n')),
    '--id',
    'de',
    '--variant',
    'german',
    '--definitions',
    fileOf(file),
  );
  expect(words.flatMap((word) => meanings('de', word).map((text) => `${word}: ${text}`))).toEqual([
    'AUSMACHTE: AUSMACHEN|verb|to turn off',
    'SAH: SEHEN|verb|to see',
    'WAU: WAU|interjection|woof',
  ]);
});

test('a newer file replaces what an older one said, and an export keeps it', async () => {
  await define(FILE, 'old');
  const newer = entry('mer', 'noun', [sense('a rude name', 'vulgar'), sense('the sea')]);
  await lexicon('import', '--from', 'old', '--id', 'old', '--definitions', fileOf(newer));
  const { stdout } = await lexicon('export', 'old', '--definitions');
  await lexicon('import', fileOf(stdout), '--id', 'again', '--variant', 'french');
  expect(meanings('again', 'MER')).toEqual([
    'MER|noun|the sea',
    'MER|noun|a rude name|vulgar|offensive',
  ]);
  expect(meanings('again', 'FETA')).toHaveLength(2);
});

test("an English word has the list's meaning first, or else keeps the built-in ones after Wiktionary's", async () => {
  const english = ['cat', 'dog'].map((word) =>
    entry(word, 'noun', [sense('a pet')], { lang_code: 'en' }),
  );
  const list = fileOf('CAT\tit purrs\nDOG\nFALCON\n');
  await lexicon('import', list, '--id', 'en', '--definitions', fileOf(english.join('\n')));
  const sources = (word) => [
    ...new Set(
      open('en')
        .senses(word)
        .map(({ source }) => source.name),
    ),
  ];
  const builtIn = (word) => [
    ...new Set(
      englishDefinitions()
        .sensesOf(word)
        .map(({ source }) => source.name),
    ),
  ];
  expect(builtIn('FALCON')).toContain('WordNet 3.1');
  expect(['CAT', 'DOG', 'FALCON'].map(sources)).toEqual([
    ['en (list.txt)', 'Wiktionary'],
    ['Wiktionary', ...builtIn('DOG')],
    builtIn('FALCON'),
  ]);
});

test.each([
  [FILE.slice(0, 300), 'line 2 is not valid JSON'],
  ['mer\tthe sea\n', 'it must be JSON Lines'],
  ['{"word": "mer"}', 'no entry with a word and a language'],
  [entry('sea', 'noun', [], { lang_code: 'en' }), 'no French word, only words of "English"'],
  [gzipSync(FILE).subarray(0, 200), 'gzip data is damaged'],
  ['', 'no entry'],
])('a file that cannot define the list is refused: %#', async (content, why) => {
  expect(await define(content)).toMatchObject({ code: 1, stderr: expect.stringContaining(why) });
});
