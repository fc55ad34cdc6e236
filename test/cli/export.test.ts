import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { Lexicon } from '../../src/lexicon/lexicon';
import { lexiconFile } from '../../src/paths';
import { openLexicon, sourceWords } from '../support/fixtures';
import { CLI, tilejudge } from '../support/processes';
import { useScratch } from '../support/scratch';

const dataDir = useScratch()();
const lexicon = (...args) => tilejudge(['lexicon', ...args], { TILEJUDGE_DATA_DIR: dataDir });

async function importText(id, text, ...options) {
  const file = path.join(dataDir, `${id}.txt`);
  writeFileSync(file, text);
  const { code, stdout } = await lexicon('import', file, '--id', id, ...options);
  expect(code).toBe(0);
  return { imported: Lexicon.open(lexiconFile(dataDir, id)), stdout };
}

test('an export is the words in capitals, sorted, one on each line', async () => {
  const { stdout } = await lexicon('export', 'twl06');
  expect(stdout === `${sourceWords('twl06').toSorted().join('\n')}\n`).toBe(true);
});

test('an export ends quietly when its reader stops early, and names an unknown lexicon', async () => {
  const child = spawn(process.execPath, [CLI, 'lexicon', 'export', 'twl', '--data-dir', dataDir]);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(await lexicon('export', 'nothing')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('nothing'),
  });
});

test('an export that cannot be written whole fails', async () => {
  const command = `ulimit -f 300; exec "$0" "$1" lexicon export twl06 --data-dir "$2" > "$2/out.txt"`;
  const { status, stderr } = spawnSync('sh', ['-c', command, process.execPath, CLI, dataDir]);
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining('could not be written')]);
});

test('an export with definitions is read back with their labels and sources', async () => {
  const words = ['AT', 'MICE', 'QAT', 'RETARD', 'ZA', 'ZZQ'];
  await importText('few', words.join('\n'), '--definitions-from', 'twl06');
  const { stdout } = await lexicon('export', 'few', '--definitions');
  // As an editor on Windows would save it.
  const { imported } = await importText('again', `\uFEFF${stdout.replaceAll('\n', '\r\n')}`);
  const original = openLexicon('twl06');
  expect(imported.words()).toEqual(words);
  expect(words.map((word) => imported.senses(word))).toEqual(
    words.map((word) => original.senses(word)),
  );
  expect(imported.senses('ZA')[0].source.name).toMatch('model-written');
});

test('an English list gets frequencies, also for words that ours lack', async () => {
  const { imported } = await importText('english', 'cat\nhello\npzazz\nok\nharry\n');
  expect(imported.words().filter((word) => imported.isCommon(word))).toEqual([
    'CAT',
    'HELLO',
    'OK',
  ]);
});

test('a list in another language gets none, and says so', async () => {
  const { imported, stdout } = await importText('german', 'die\nhund\nkatze\nund\nnicht\nwasser\n');
  expect(stdout).toMatch('no word frequencies');
  expect(imported.isCommon('DIE')).toBeUndefined();
});
