import { gzipSync } from 'node:zlib';
import { variants } from '../support/fixtures';
import { commandsIn, useImports } from '../support/importing';
import { readJsonLines, readShared } from '../support/shared-data';

const { lexicon, fileOf, open } = useImports();
const index = ['index', 'layouts', 'advice'].flatMap((name) =>
  readJsonLines('imports', `${name}.jsonl`),
);
const copyOf = (folder, name) => fileOf(readShared(folder, name), name);

/** What an operator who has read the refusal would add. The refusal must name that option. */
const ANSWERS = {
  'alphagram-then-word.txt': ['--column', '2'],
  'answers-and-guesses.json': ['--column', 'answers,allowed'],
  'columns-by-length.csv': ['--column', '1,2,3'],
  'lemma-groups.txt': ['--format', 'rows'],
  'mac-roman.txt': ['--encoding', 'macintosh'],
  'stray-byte.txt': ['--encoding', 'utf-8'],
  'three-on-a-line.txt': ['--format', 'rows'],
  'unclosed-quote.csv': ['--format', 'table'],
  'valid-column.csv': ['--only', 'valid=true'],
};

test('every file is tried', () => {
  expect(index).toHaveLength(25);
});

test.each(index.filter(({ words }) => words))(
  '$file is imported rightly, or refused with a way out and with no wrong command',
  async ({ file, args, words, mayRefuse, lacks }) => {
    const expectWords = () => {
      const imported = open('x').words();
      expect(imported.map((word) => word.replace(/[[\]]/g, '')).sort()).toEqual(words.toSorted());
      if (lacks)
        expect(JSON.stringify(imported.map((word) => open('x').senses(word)))).not.toMatch(lacks);
    };
    const asked = ['import', copyOf('imports', file), '--id', 'x', ...args];
    const { code, stderr } = await lexicon(...asked);
    if (code === 0) return expectWords();
    const answer = ANSWERS[file];
    expect([mayRefuse, stderr]).toEqual([
      true,
      expect.stringContaining(answer?.[0] ?? 'one word on each line'),
    ]);
    for (const command of [...commandsIn(stderr), ...(answer ? [[...asked, ...answer]] : [])]) {
      expect((await lexicon(...command)).code).toBe(0);
      expectWords();
    }
  },
);

test('a Hunspell file is refused with the way to expand it', async () => {
  expect(index.filter(({ words }) => !words)).toMatchObject([{ file: 'hunspell-en.dic' }]);
  const refused = await lexicon('import', copyOf('imports', 'hunspell-en.dic'), '--id', 'x');
  expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('unmunch') });
});

test.each([
  ['TWL06.kwg', 0, /checksum is that of TWL06[^]*178,691 words/],
  ['sowpods.dawg', 0, /246,691 words/],
  ['ECWL.kad', 1, /sorted letters/],
])('the graph %s ends with code %i', async (file, expected, report) => {
  const { code, stdout, stderr } = await lexicon(
    'import',
    copyOf('graphs', file),
    '--id',
    'x',
    '--dry-run',
  );
  expect([code, stdout + stderr]).toEqual([expected, expect.stringMatching(report)]);
});

test('one changed bit in a real .kwg is found', async () => {
  const bytes = Buffer.from(readShared('graphs', 'TWL06.kwg'));
  const first = bytes.readUInt32LE(0) & 0x3fffff;
  // Z alone becomes a word.
  bytes[(first + 25) * 4 + 2] ^= 0x80;
  const { stderr } = await lexicon('import', fileOf(bytes, 'TWL06.kwg'), '--id', 'x');
  expect(stderr).toMatch('two graphs do not hold the same words');
});

test.each([
  ['en-en', 'classic', 'BROUGHT', { lemma: 'BRING', partOfSpeech: 'verb' }],
  ['en-en', 'classic', 'WAINS', { lemma: 'WAIN', labels: ['archaic', 'literary'] }],
  ['fr-en', 'french', 'PRENANT', { lemma: 'PRENDRE', text: 'to take', labels: [] }],
  ['fr-en', 'french', 'DEMARCHE', { lemma: 'DEMARCHER' }],
  ['fr-fr', 'french', 'MANGEONS', { lemma: 'MANGER', text: expect.stringMatching(/^Mâcher/) }],
])("Wiktionary's %s for %s defines %s", async (name, variant, word, first) => {
  const file = fileOf(gzipSync(readShared('wiktionary', `${name}.jsonl`)));
  await lexicon('import', fileOf(word), '--id', 'x', '--variant', variant, '--definitions', file);
  expect(open('x').words()).toEqual([word]);
  expect(open('x').senses(word)[0]).toMatchObject({ ...first, source: { name: 'Wiktionary' } });
});

test('a German form of several words defines neither AUS nor SEIN', async () => {
  const file = copyOf('wiktionary', 'de-several-words.jsonl');
  await lexicon(
    'import',
    fileOf('AUS\nSEIN'),
    '--id',
    'x',
    '--variant',
    'german',
    '--definitions',
    file,
  );
  expect(open('x').senses('AUS')).toMatchObject([{ text: 'von innen heraus' }]);
  expect(open('x').senses('SEIN')).toEqual([]);
});

test('each language has the tiles that its description gives', () => {
  const sets = [...String(readShared('languages.md')).matchAll(/^- `(\w+)` \((\d+)\): (.*)$/gm)];
  expect(sets).toHaveLength(7);
  for (const [, id, total, described] of sets) {
    const { tiles, tileSet, layout } = variants.get(id);
    expect(
      tiles.map(({ letter, count, points }) => `${letter} ${count} ${points}`).join(', '),
    ).toBe(described);
    expect([tileSet.length, layout]).toEqual([Number(total), variants.get('classic').layout]);
  }
});
