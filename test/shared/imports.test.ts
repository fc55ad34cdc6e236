import { gzipSync } from 'node:zlib';
import { variants } from '../support/fixtures';
import { commandsIn, useImports } from '../support/importing';
import { readJsonLines, readShared } from '../support/shared-data';

const { lexicon, fileOf, open } = useImports();
const index = ['index.jsonl', 'layouts.jsonl'].flatMap((name) => readJsonLines('imports', name));
const copyOf = (folder, name) => fileOf(readShared(folder, name), name);

test('every file is tried', () => {
  expect(index).toHaveLength(21);
});

test.each(index.filter(({ words }) => words))(
  '$file is imported rightly, or refused with a command that does',
  async ({ file, args, words, mayRefuse }) => {
    const imported = () =>
      open('x')
        .words()
        .map((word) => word.replace(/[[\]]/g, ''))
        .sort();
    const asked = ['import', copyOf('imports', file), '--id', 'x', ...args];
    const { code, stderr } = await lexicon(...asked);
    // A refusal that asks for the encoding lists some usual ones.
    const encodings = /--encoding, such as (.*), or add/.exec(stderr)?.[1].split(/, | or /) ?? [];
    const waysOut = [
      ...commandsIn(stderr),
      ...encodings.map((name) => [...asked, '--encoding', name]),
    ];
    const outcomes = code === 0 ? [imported()] : [];
    for (const command of mayRefuse ? waysOut : [])
      if ((await lexicon(...command)).code === 0) outcomes.push(imported());
    expect(outcomes).toContainEqual(words.toSorted());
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
