import {
  closeSync,
  cpSync,
  mkdirSync,
  openSync,
  statSync,
  symlinkSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import path from 'node:path';
import { Catalog } from '../../src/lexicon/catalog';
import { writeLexicon } from '../../src/lexicon/write';
import { inPackage, lexiconFile } from '../../src/paths';
import { classic } from '../support/fixtures';
import { eventually, useProcesses } from '../support/processes';
import { useSandboxedApi } from '../support/sandboxed-api';
import { useScratch } from '../support/scratch';

const scratch = useScratch();
const processes = useProcesses();
const api = useSandboxedApi({}, (dataDir) => {
  writeLexicon(lexiconFile(dataDir, 'mine'), {
    name: 'Mine',
    alphabet: classic.alphabet,
    words: ['QI'],
  });
});

test('a lexicon that is overwritten while it is open fails only the requests that choose it', async () => {
  // Until the service next looks at its files, it can learn of the damage only by reading.
  const refresh = jest.spyOn(Catalog.prototype, 'refreshInBackground').mockResolvedValue();
  const opened = await eventually(() => refresh.mock.contexts[0]?.find('mine'));
  const descriptor = openSync(opened.file, 'r+');
  writeSync(descriptor, Buffer.alloc(statSync(opened.file).size - 4096, 0xff), 0, undefined, 4096);
  closeSync(descriptor);
  // As happens by itself to a list that is larger than SQLite's cache.
  opened.database.pragma('shrink_memory');

  expect(await api.read('/v1/words/qi')).toMatchObject({
    valid: true,
    validIn: ['sowpods', 'twl', 'csw07', 'twl06'],
    notes: [expect.stringContaining('mine was not consulted')],
  });
  expect((await api.get('/v1/words/qi?lexicon=mine')).body).toMatchObject({
    status: 503,
    code: 'damaged-lexicon',
  });

  refresh.mockRestore();
  await eventually(async () => (await api.read('/v1/lexicons')).damaged[0].id === 'mine');
  expect((await api.read('/v1/words/qi')).notes).toEqual([]);
});

test('with its default lexicon damaged, the service is not ready, and the other still serves', async () => {
  const root = scratch();
  for (const entry of [
    'dist',
    'package.json',
    'data/language-words',
    'data/variants',
    'data/offensive',
    'data/sensitive',
    'data/later-words.json',
  ])
    cpSync(inPackage(entry), path.join(root, entry), { recursive: true });
  mkdirSync(path.join(root, 'data', 'lexicons'));
  for (const entry of ['node_modules', 'data/lexicons/twl06.sqlite'])
    symlinkSync(inPackage(entry), path.join(root, entry));
  writeFileSync(path.join(root, 'data/lexicons/sowpods.sqlite'), 'junk'.repeat(500));
  const settings = { TILEJUDGE_DATA_DIR: scratch(), TILEJUDGE_WORKERS: '1' };
  const { url } = await processes.serve(settings, [], path.join(root, 'dist', 'cli.js'));

  for (const route of [
    '/readyz',
    '/v1/words/qi',
    '/v1/moves/score?move=8H+QI',
    '/v1/words?pattern=q*',
  ]) {
    expect(await (await fetch(url + route)).json()).toMatchObject({
      status: 503,
      code: 'damaged-lexicon',
      detail: expect.stringContaining('sowpods.sqlite is damaged'),
    });
  }
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await (await fetch(`${url}/v1/words/qi?lexicon=twl06`)).json()).toMatchObject({
    valid: true,
  });
});
