import { createHash } from 'node:crypto';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { inPackage, keyFile } from '../../src/paths';
import { addKey } from '../support/keys';
import { tilejudge } from '../support/processes';
import { useScratch } from '../support/scratch';

const scratch = useScratch();
const key = (dataDir, ...args) => tilejudge(['--data-dir', dataDir, 'key', ...args]);

test('add prints the key alone and stores only its hash, which list and remove then manage', async () => {
  const dataDir = scratch();
  expect((await key(dataDir, 'list')).stdout).toContain('anyone may call');
  const { stdout } = await key(dataDir, 'add', 'Café app', '--per-minute', '1200');
  expect(stdout).toMatch(/^tjk_[\da-f]{48}\n$/);
  const stored = readFileSync(keyFile(dataDir), 'utf8');
  expect(stored).not.toContain(stdout.slice(4, 20));
  expect(JSON.parse(stored)).toMatchObject({
    version: 2,
    keys: [{ name: 'Café app', sha256: createHash('sha256').update(stdout.trim()).digest('hex') }],
  });
  expect((await key(dataDir, 'list')).stdout).toMatch(/Café app +1,200 +\d{4}-/);
  expect(await key(dataDir, 'remove', 'CAFE\u0301 APP')).toMatchObject({ code: 0 });
  expect((await key(dataDir, 'list')).stdout).toContain('calls still need one');
});

test('keys that are added at the same moment are all kept, and all differ', async () => {
  const dataDir = scratch();
  const keys = await Promise.all([...'abcdef'].map((name) => addKey(dataDir, name)));
  expect(new Set(keys).size).toBe(6);
  expect(JSON.parse(readFileSync(keyFile(dataDir), 'utf8')).keys).toHaveLength(6);
  expect(readdirSync(`${dataDir}/keys`)).toEqual(['keys.json']);
});

test('add takes over the lock that a killed command left behind, and releases the lock', async () => {
  const dataDir = scratch();
  const lock = `${keyFile(dataDir)}.lock`;
  mkdirSync(lock, { recursive: true });
  utimesSync(lock, 0, 0);
  await addKey(dataDir, 'app');
  expect(readdirSync(`${dataDir}/keys`)).toEqual(['keys.json']);
});

test('a mistake is named, prints no key and changes nothing', async () => {
  const dataDir = scratch();
  const made = await addKey(dataDir, 'app');
  const before = readFileSync(keyFile(dataDir), 'utf8');
  for (const [args, cause] of [
    [['add', 'APP'], 'already named'],
    [['add', 'a"b\n}'], 'must start with'],
    [['add', made], 'cannot be a key'],
    [['add', 'b', '--per-minute', '0'], 'whole number'],
    [['add', 'b', '--per-minute', '1e3'], 'whole number'],
    [['remove', 'other'], 'the names are app'],
  ])
    expect(await key(dataDir, ...args)).toEqual({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  expect(readFileSync(keyFile(dataDir), 'utf8')).toBe(before);
});

test('a damaged key file is not written over, and a failed removal locks nobody out', async () => {
  const dataDir = scratch();
  expect((await key(dataDir, 'remove', 'app')).code).toBe(1);
  expect(readdirSync(`${dataDir}/keys`)).toEqual([]);
  writeFileSync(keyFile(dataDir), '{"version": 1, "keys": [');
  for (const args of [['add', 'b'], ['list'], ['remove', 'b']])
    expect((await key(dataDir, ...args)).stderr).toMatch(
      /keys\.json cannot be used: it is not JSON/,
    );
  expect(readFileSync(keyFile(dataDir), 'utf8')).toBe('{"version": 1, "keys": [');
});

test.each([1, 2])(
  'a file of version %i keeps all its keys when an operator is added',
  async (version) => {
    const [dataDir, stored] = [
      scratch(),
      inPackage('test', 'stored', `keys-version-${version}.json`),
    ];
    mkdirSync(`${dataDir}/keys`);
    copyFileSync(stored, keyFile(dataDir));
    expect((await key(dataDir, 'add', 'ops', '--operator')).code).toBe(0);
    expect(JSON.parse(readFileSync(keyFile(dataDir), 'utf8'))).toEqual({
      version: 2,
      keys: [
        ...JSON.parse(readFileSync(stored, 'utf8')).keys,
        expect.objectContaining({ name: 'ops', operator: true }),
      ],
    });
    const { stdout } = await key(dataDir, 'list');
    expect(stdout).toMatch(/^ops .* operator$/m);
    expect(stdout).not.toMatch(/^stored .* operator$/m);
  },
);
