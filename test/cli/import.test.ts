import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { encode } from 'iconv-lite';
import { whileLocked } from '../../src/cli/lexicons';
import { FORMATS } from '../../src/lexicon/import/formats';
import { inPackage } from '../../src/paths';
import { variants } from '../support/fixtures';
import { writeDawg, writeKwg } from '../support/graphs';
import { commandsIn, useImports } from '../support/importing';
import { CLI, eventually, tilejudge, useProcesses } from '../support/processes';

const { dataDir, lexicon, fileOf, open } = useImports();
const processes = useProcesses();

test('the report names the format and the encoding, and shows words and a definition', async () => {
  const list = fileOf(gzipSync(encode('ÉTÉ=une saison\nMER=une étendue\n', 'windows-1252')));
  const { stdout } = await lexicon('import', list, '--id', 'fr', '--variant', 'french');
  expect(stdout).toMatch('(--format definitions), in windows-1252: 2 words, 0 lines skipped');
  expect(stdout).toMatch('Some words: ETE, MER\n  A definition: ETE, "une saison"');
  expect(open('fr').metadata.name).toBe('French word list (fr)');
});

test('a dry run gives the report, and makes not even a folder', async () => {
  const list = fileOf('CAT\nDOG\n');
  const folder = path.join(path.dirname(list), 'data');
  const { code, stdout } = await tilejudge([
    'lexicon',
    'import',
    list,
    '--id',
    'x',
    '--dry-run',
    '--data-dir',
    folder,
  ]);
  expect([code, stdout]).toEqual([0, expect.stringContaining('Would import x: 2 words')]);
  expect(readdirSync(path.dirname(list))).toEqual(['list.txt']);
});

test('a refusal leaves the lexicon as it was, shows the first lines, and its command works', async () => {
  await lexicon('import', fileOf('ZO\n'), '--id', 'kept');
  const broken = fileOf('zo ab ad\nqi aa xu\n', 'my list.txt');
  const { code, stderr } = await lexicon('import', broken, '--id', 'kept', '--name', 'My list');
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/1 \| zo ab ad\n.*qi aa xu[^]*--column[^]*one word on each line/),
  ]);
  expect(open('kept').words()).toEqual(['ZO']);
  await lexicon(...commandsIn(stderr)[0]);
  expect([open('kept').words(), open('kept').metadata.name]).toEqual([
    ['AA', 'AB', 'AD', 'QI', 'XU', 'ZO'],
    'My list',
  ]);
});

test.each([
  ['beside a file', () => [fileOf('CAT\nDOG\nEMU\nGNU\nQI\nYAK\nZO\n')]],
  ['beside --from', () => ['--from', 'pets']],
])('rows of words to leave out, %s, are refused with the command for them', async (_, source) => {
  await lexicon('import', fileOf('CAT\nDOG\nEMU\nGNU\nQI\nYAK\nZO\n'), '--id', 'pets');
  const without = fileOf('yak cat ox\nemu dog ant\n');
  const { code, stderr } = await lexicon(
    'import',
    ...source(),
    '--id',
    'few',
    '--without',
    without,
  );
  expect(code).toBe(1);
  await lexicon(...commandsIn(stderr)[0]);
  expect(open('few').words()).toEqual(['GNU', 'QI', 'ZO']);
});

test('a command for a file whose name starts with a hyphen works', async () => {
  const cwd = path.dirname(fileOf('zo ab ad\nqi aa xu\n', '-x.txt'));
  const run = (args) =>
    spawnSync(process.execPath, [CLI, '--data-dir', dataDir, 'lexicon', ...args], {
      cwd,
      encoding: 'utf8',
    });
  const { stderr } = run(['import', '--id', 'hyphen', '--', '-x.txt']);
  expect(run(commandsIn(stderr)[0]).status).toBe(0);
  expect(open('hyphen').words()).toHaveLength(6);
});

test('a refusal for lost lines names --force, but offers no command that loses them', async () => {
  const { code, stderr } = await lexicon('import', fileOf('CAT\nDOG(n)\nEMU\n'), '--id', 'x');
  expect([code, commandsIn(stderr)]).toEqual([1, []]);
  expect(stderr).toMatch(/"DOG\(n\)"[^]*--force/);
});

test('the report shows the marks that were dropped', async () => {
  const { stdout } = await lexicon('import', fileOf('CAT%\nDOG\nEMU*\n'), '--id', 'x', '--dry-run');
  expect(stdout).toMatch('Marks dropped from words: % *');
});

test('imports that add to one lexicon at once all keep their words', async () => {
  await lexicon('import', fileOf('CAT\n'), '--id', 'club');
  const add = (word) =>
    processes.start(
      process.execPath,
      [CLI, 'lexicon', 'import', fileOf(word), '--from', 'club', '--id', 'club'],
      { TILEJUDGE_DATA_DIR: dataDir },
    );
  // The test holds the lock until all three have started, so that the imports do overlap.
  let imports;
  await whileLocked(dataDir, 'club', async () => {
    imports = ['DOG', 'EMU', 'GNU'].map(add);
    await eventually(() => imports.every(({ output }) => output().includes('Waiting for another')));
  });
  for (const { exited } of imports) expect(await exited).toEqual([0, null]);
  expect(open('club').words()).toEqual(['CAT', 'DOG', 'EMU', 'GNU']);
});

test('--encoding also serves a list to leave out that is not Unicode', async () => {
  const [list, without] = ['kot\nmąka\nręka\n', 'mąka\n'].map((text) =>
    fileOf(encode(text, 'cp1250')),
  );
  const options = ['--variant', 'polish', '--encoding', 'windows-1250'];
  await lexicon(
    'import',
    list,
    '--id',
    'pl',
    ...options,
    '--without',
    without,
    '--without',
    fileOf('ręka'),
  );
  expect(open('pl').words()).toEqual(['KOT']);
});

test.each([
  ['DISC2.kwg', writeKwg, 'catalan', ['A[NY]', 'PLAÇA'], 'Catalan word list (DISC2)'],
  ['ods5.dawg', writeDawg, 'french', ['ETE', 'MAISON'], 'French word list (ods5)'],
  ['mine.dawg', writeDawg, 'polish', ['KOT', 'ŁĄKA'], 'Polish word list (mine)'],
])('%s brings its own tiles', async (file, write, variant, words, name) => {
  await lexicon(
    'import',
    fileOf(write(variants.get(variant).alphabet, words), file),
    '--id',
    'graph',
  );
  expect([open('graph').words(), open('graph').metadata]).toMatchObject([words, { variant, name }]);
});

test.each([
  [
    'a line of 30 MB',
    () => gzipSync('CAT '.repeat(7_500_000)),
    [],
    'over 5,000,000 bytes on line 1',
  ],
  ['a zip archive', () => 'PK\x03\x04rest', [], 'unzip it'],
  ['half a gzip', () => gzipSync('CAT\nDOG\n').subarray(0, 20), [], 'gzip data is damaged'],
  ['an empty file', () => '', [], 'no word'],
  ['an unknown format', () => 'CAT', ['--format', 'xml'], 'choose dawg, kwg'],
  ['an unknown encoding', () => 'CAT', ['--encoding', 'klingon'], 'no encoding "klingon"'],
  ['a format that it is not in', () => 'CAT', ['--format', 'json'], 'not valid JSON'],
])('%s is refused with its cause', async (_, content, options, why) => {
  expect(await lexicon('import', fileOf(content()), '--id', 'x', ...options)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(why),
  });
});

test('the help and the docs name every format, and no other', async () => {
  const names = Object.keys(FORMATS).sort();
  const help = /its layout: ([^]*?)\n {2}--/.exec((await lexicon('import', '--help')).stdout)[1];
  expect(help.split(/,\s+|\s+or\s+/).sort()).toEqual(names);
  const table = /\| `--format`[^]*?\n\n/.exec(
    readFileSync(inPackage('docs', 'import.md'), 'utf8').split('## Formats')[1],
  )[0];
  expect([...table.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name).sort()).toEqual(names);
});

describe('--frequencies', () => {
  const WORDS = 'chat\nété\nmaison\nwu\nzython\n';
  const common = (id) =>
    open(id)
      .words()
      .filter((word) => open(id).isCommon(word));
  const importWith = (counts) =>
    lexicon(
      'import',
      fileOf(WORDS),
      '--id',
      'counted',
      '--variant',
      'french',
      '--frequencies',
      fileOf(counts),
    );

  test.each([
    'de 90000\nmaison 5000\nété 900\nEte 5\nchat 700\npomme de terre 60\nzython 1\n',
    'word,count\r\nmaison,"5,000"\r\nété,900\r\nchat,700\r\nzython,1\r\n',
    '   5000 maison\n    900 été\n    700 chat\n      1 zython\n',
    '1\tmaison\t5.000\n2\tété\t900\n3\tchat\t700\n4\tzython\t1\n',
    'maison;50,5\nété;9,25\nchat;7\nzython;0,01\n',
  ])('makes words common from %j', async (counts) => {
    expect((await importWith(counts)).stdout).toMatch('4 words have a count, and 3 are common');
    expect(common('counted')).toEqual(['CHAT', 'ETE', 'MAISON']);
  });

  test('stay with a list that is made from theirs', async () => {
    await importWith('maison 5000\nchat 700\nzython 1\n');
    await lexicon('import', fileOf('mer\n'), '--from', 'counted', '--id', 'more');
    expect(common('more')).toEqual(['CHAT', 'MAISON']);
  });

  test.each([
    ['maison 5\nchat\n', 'line 2, "chat", is not a word and its count'],
    ['1 maison\n2 chat\n3 été\n4 wu\n', 'ranks'],
    ['house 5\n', 'counts no word of the list'],
  ])('refuses %j', async (counts, why) => {
    expect(await importWith(counts)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(why),
    });
  });
});
