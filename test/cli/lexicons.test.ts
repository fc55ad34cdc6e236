import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { writeLexicon } from '../../src/lexicon/write';
import { inPackage, lexiconFile, lexiconFolder, variantFolder } from '../../src/paths';
import { expectProblem, useApi } from '../support/api';
import { classic, digraphVariant, sourceWords } from '../support/fixtures';
import { CLI, eventually, tilejudge, underLoad, useProcesses } from '../support/processes';
import { useScratch } from '../support/scratch';

const scratch = useScratch();
const processes = useProcesses();
const api = useApi({}, (dataDir) => {
  mkdirSync(variantFolder(dataDir));
  writeFileSync(path.join(variantFolder(dataDir), 'digraph.json'), JSON.stringify(digraphVariant));
});

const lexicon = (...args) => tilejudge(['lexicon', ...args], { TILEJUDGE_DATA_DIR: api.dataDir });
const lookUp = (word, id, query = {}) => api.get(`/v1/words/${word}`, { lexicon: id, ...query });
const served = (id) =>
  eventually(async () =>
    (await api.read('/v1/lexicons')).lexicons.find((found) => found.id === id),
  );

function fileOf(content) {
  const file = path.join(scratch(), 'list.txt');
  writeFileSync(file, content);
  return file;
}

test('the command has help and a version', async () => {
  expect((await tilejudge(['--version'])).stdout.trim()).toBe(
    JSON.parse(readFileSync(inPackage('package.json'), 'utf8')).version,
  );
  expect((await tilejudge(['--help'])).stdout).toMatch(/serve[^]*lexicon/);
  expect((await lexicon('import', '--help')).stdout).toMatch('--keep-proper-nouns');
});

test('an import reports its progress and what it skipped, and is listed, served and removed', async () => {
  const list = fileOf(
    'Club words, 2024\n\nOK\tall right\nEW\tan expression of disgust\nOK\tall right\nCO-OP\ta shop\n',
  );
  const { code, stdout, stderr } = await lexicon(
    'import',
    list,
    '--id',
    'Club',
    '--name',
    'Club 2024',
  );
  expect([code, stderr]).toEqual([0, expect.stringContaining('Building the word graph')]);
  expect(stdout).toMatch('2 words, 4 lines skipped');
  expect(stdout).toMatch(/1 +has a hyphen +first on line 6: "CO-OP"/);
  expect((await lexicon('list')).stdout).toMatch(/twl06 +178,691[^]*club +2 +Club 2024/);

  await served('club');
  expect(await api.read('/v1/words/ok/details?lexicon=club')).toMatchObject({
    valid: true,
    validIn: ['sowpods', 'twl', 'club'],
    definitions: [{ text: 'all right' }],
  });
  expect((await api.read('/v1/moves/best?lexicon=club&rack=OKEW&count=true')).total).toBe(8);

  expect((await lexicon('remove', 'club')).code).toBe(0);
  await eventually(async () => (await lookUp('ok', 'club')).status === 422);
});

test('--from and --without make a list without some words, and keep its definitions', async () => {
  await lexicon(
    'import',
    fileOf('ok\n'),
    '--id',
    'family',
    '--from',
    'twl06',
    '--without',
    fileOf('Cat\ncats\n'),
    '--without',
    fileOf('DOG'),
  );
  expect((await served('family')).wordCount).toBe(178_691 + 1 - 3);
  const { results } = await api.read('/v1/word-checks?lexicon=family&words=cat,cats,dog,dogs,ok');
  expect(results.map(({ valid }) => valid)).toEqual([false, false, false, true, true]);
  expect((await api.read('/v1/words/dogs/details?lexicon=family')).definitionSource).toMatch(
    'WordNet',
  );
});

test("--definitions-from lends an installed lexicon's definitions", async () => {
  await lexicon('import', fileOf('DOG\nZZQ\n'), '--id', 'lent', '--definitions-from', 'twl06');
  expect(await served('lent')).toMatchObject({ wordCount: 2, definedCount: 1 });
  expect((await api.read('/v1/words/dog/details?lexicon=lent')).definitions[0]).toMatchObject({
    lemma: 'DOG',
    partOfSpeech: 'noun',
  });
});

test("a list in another variant's letters serves that variant alone", async () => {
  await lexicon('import', fileOf('ocho\naño\n'), '--id', 'spanish', '--variant', 'digraph');
  await served('spanish');
  const table = { lexicon: 'spanish', variant: 'digraph' };
  expect((await lookUp('ocho', 'spanish', table)).body).toMatchObject({
    word: 'O[CH]O',
    valid: true,
    points: 1 + 5 + 1,
  });
  expect((await api.read('/v1/words', { ...table, pattern: '?ch?' })).words).toMatchObject([
    { word: 'O[CH]O' },
  ]);
  expect(await api.ask('/v1/moves/check', { ...table, move: '3D O[CH]O' })).toMatchObject({
    legal: true,
    score: 14,
  });
  expect(await api.ask('/v1/moves/check', { ...table, move: '3D OCHO' })).toMatchObject({
    legal: false,
  });
  expectProblem(await lookUp('ocho', 'spanish'), 422, 'lexicon', 'or digraph', 'alphabet-mismatch');
});

test('a replaced lexicon is picked up without dropping a request, and its ETags change', async () => {
  await lexicon('import', fileOf('CAT\nDOG\n'), '--id', 'pets');
  await served('pets');
  const { etag } = (await lookUp('cat', 'pets')).headers;
  const call = async (at) =>
    (at % 2 ? await lookUp('cat', 'pets') : await api.get('/v1/moves/best?lexicon=pets&rack=CAT'))
      .status;
  const statuses = await underLoad(4, call, async () => {
    await lexicon('import', fileOf('CAT\nEMU\n'), '--id', 'pets');
    await eventually(async () => (await lookUp('emu', 'pets')).body.valid);
  });
  expect(new Set(statuses)).toEqual(new Set([200]));
  expect((await lookUp('cat', 'pets')).headers.etag).not.toBe(etag);
  expect((await api.read('/v1/words?lexicon=pets&letters=DOGEMU')).words).toMatchObject([
    { word: 'EMU' },
  ]);
});

test('an import that fails or is killed leaves the old lexicon whole', async () => {
  await lexicon('import', fileOf('CAT\n'), '--id', 'kept');
  const before = readFileSync(lexiconFile(api.dataDir, 'kept'));
  expect(await lexicon('import', fileOf('12\n34\n'), '--id', 'kept')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('no word'),
  });

  // The import suspends itself in mid-build, so that it cannot finish before the signal comes.
  const suspend = `const { write } = process.stderr;
    process.stderr.write = (text) => {
      write.call(process.stderr, text);
      if (text.includes('Building')) process.kill(process.pid, 'SIGSTOP');
    };`;
  const args = [
    `--import=data:text/javascript,${encodeURIComponent(suspend)}`,
    CLI,
    'lexicon',
    'import',
    fileOf(sourceWords('sowpods').join('\n')),
    '--id',
    'kept',
  ];
  const leftovers = () =>
    readdirSync(lexiconFolder(api.dataDir)).filter((name) => name.endsWith('.tmp'));
  for (const signal of ['SIGINT', 'SIGKILL']) {
    const killed = processes.start(process.execPath, args, { TILEJUDGE_DATA_DIR: api.dataDir });
    await eventually(() => killed.output().includes('Building'));
    expect(await killed.stop(signal)).toEqual([null, signal]);
    expect(readFileSync(lexiconFile(api.dataDir, 'kept')).equals(before)).toBe(true);
    expect(leftovers()).toEqual([]);
  }

  // No process has so high an id.
  writeFileSync(`${lexiconFile(api.dataDir, 'kept')}.${2 ** 30}.tmp`, '');
  await lexicon('import', fileOf('CAT\n'), '--id', 'kept');
  expect(leftovers()).toEqual([]);
});

test('a folder that cannot be written is named before the list is read', async () => {
  const dataDir = scratch();
  // Unlike permissions, this also stops root.
  symlinkSync(path.join(dataDir, 'gone', 'away'), lexiconFolder(dataDir));
  const { code, stderr } = await lexicon(
    'import',
    'nowhere.txt',
    '--id',
    'x',
    '--data-dir',
    dataDir,
  );
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining(`The folder ${lexiconFolder(dataDir)} cannot be written`),
  ]);
});

test('an import that would skip most lines says why, and goes on only with --force', async () => {
  const list = fileOf('été\nélève\nchat\n');
  const { code, stderr } = await lexicon('import', list, '--id', 'most');
  expect(code).toBe(1);
  expect(stderr).toMatch(/2 +has a letter that no tile has[^]*--variant [^]*french[^]*--force/);
  expect(existsSync(lexiconFile(api.dataDir, 'most'))).toBe(false);
  expect((await lexicon('import', list, '--id', 'most', '--force')).stdout).toMatch(
    'most: 1 words',
  );
});

test('a list keeps its language and spelling when words are added to it', async () => {
  await lexicon('import', fileOf('chat\n'), '--id', 'fr', '--variant', 'French');
  await lexicon('import', fileOf('cœur\n'), '--id', 'more', '--from', 'fr');
  expect(await served('more')).toMatchObject({
    language: 'French',
    variant: 'french',
    hasFrequencies: false,
  });
  expect((await lexicon('export', 'more')).stdout).toBe('CHAT\nCOEUR\n');
});

test.each([
  ['junk', (file) => writeFileSync(file, 'junk'.repeat(500)), 'not a database'],
  ['cut', (file) => truncateSync(file, 9000), 'malformed'],
  [
    'edited',
    (file) => new Database(file).exec("INSERT INTO words VALUES ('VV')").close(),
    'words do not match',
  ],
  ['graphless', (file) => new Database(file).exec('DELETE FROM graph').close(), 'word graph'],
  [
    'newer',
    (file) => new Database(file).exec('PRAGMA user_version = 5').close(),
    'format version 5',
  ],
])('a damaged file (%s) is named, and the others still serve', async (id, spoil, cause) => {
  const dataDir = scratch();
  const content = { name: id, alphabet: classic.alphabet, words: ['CAT'] };
  writeLexicon(lexiconFile(dataDir, id), content);
  spoil(lexiconFile(dataDir, id));
  copyFileSync(lexiconFile(dataDir, id), lexiconFile(api.dataDir, id));

  const named = new RegExp(`${id}.sqlite is damaged: .*${cause}`);
  await eventually(async () =>
    (await api.read('/v1/lexicons')).damaged.some(({ message }) => named.test(message)),
  );
  expectProblem(await lookUp('cat', id), 422, 'lexicon', named);
  expect((await lookUp('cat', 'sowpods')).body.valid).toBe(true);
  expect((await tilejudge(['lexicon', 'list', '--data-dir', dataDir])).stdout).toMatch(named);
  expect((await lexicon('remove', id)).code).toBe(0);
});

test.each([
  [['import', 'nowhere.txt', '--id', 'x'], 'no such file'],
  [['import', '--id', 'x'], 'Give a FILE'],
  [['import', 'a.txt'], '--id'],
  [['import', 'a.txt', '--id', '../x'], 'lower-case letters'],
  [['import', 'a.txt', '--id', 'twl06'], 'use --id twl.'],
  [['import', 'a.txt', '--id', 'csw07'], 'use --id sowpods.'],
  [['import', 'a.txt', '--id', 'twl', '--variant', 'french'], 'an English list'],
  [['import', '--id', 'x', '--from', 'y'], 'no lexicon "y"'],
  [['import', 'a.txt', '--id', 'None'], 'no word is judged'],
  [['remove', 'sowpods'], 'built in'],
  [['remove', 'nothing'], 'no lexicon "nothing"'],
])('lexicon %j fails with its cause', async (args, message) => {
  expect(await lexicon(...args)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(message),
  });
});
