import path from 'node:path';
import { lock } from 'proper-lockfile';
import { columns } from '../api/shared/presenters/text';
import { replaceFile, requireWritable } from '../lexicon/replace-file';
import { keyFile } from '../paths';
import { listed, quoted } from '../rules/wording';
import {
  formatKeys,
  hashKey,
  KEY_NAME,
  KEY_NAME_RULE,
  makeKey,
  MOST_PER_MINUTE,
  readKeys,
  withoutKeys,
  type StoredKey,
} from '../server/access/key-file';
import { figure, print } from './lexicons';

const tidy = (name: string): string => name.trim().normalize();

const findByName = (keys: readonly StoredKey[], name: string): StoredKey | undefined =>
  keys.find((key) => key.name.toLowerCase() === tidy(name).toLowerCase());

/**
 * Changes the key file under a lock, so that two commands that run at once do not lose each other's
 * changes.
 */
async function changeKeys(
  dataDir: string,
  change: (keys: readonly StoredKey[]) => StoredKey[],
): Promise<void> {
  const file = keyFile(dataDir);
  requireWritable(path.dirname(file));
  const retries = { retries: 300, minTimeout: 20, maxTimeout: 100 };
  const unlock = await lock(file, { realpath: false, retries });
  try {
    replaceFile(file, Buffer.from(formatKeys(change(readKeys(file) ?? []))));
  } finally {
    await unlock();
  }
}

function readQuota(text: string): number {
  if (/^[1-9]\d*$/.test(text.trim()) && Number(text) <= MOST_PER_MINUTE) return Number(text);
  throw new Error(
    `--per-minute must be a whole number from 1 to ${MOST_PER_MINUTE}, not ${quoted(text)}. Leave it out for no limit.`,
  );
}

export async function runAdd(
  dataDir: string,
  given: string,
  options: { perMinute?: string; operator?: true },
): Promise<void> {
  const name = tidy(given);
  if (withoutKeys(name) !== name) throw new Error('A name is logged, so it cannot be a key.');
  if (!KEY_NAME.test(name)) throw new Error(`The name ${quoted(given)} ${KEY_NAME_RULE}.`);
  const perMinute = options.perMinute === undefined ? undefined : readQuota(options.perMinute);
  const key = makeKey();
  await changeKeys(dataDir, (keys) => {
    if (findByName(keys, name))
      throw new Error(`A key is already named ${quoted(name)}; remove it, or choose another name.`);
    return [
      ...keys,
      {
        name,
        sha256: hashKey(key),
        perMinute,
        operator: options.operator,
        created: new Date().toISOString(),
      },
    ];
  });
  console.log(key);
  console.error(
    `That is the key of ${name}, and it cannot be shown again. Calls to /v1 and /metrics need a key.`,
  );
}

export function runList(dataDir: string): void {
  const keys = readKeys(keyFile(dataDir));
  if (!keys) return print(['No key has been made, so anyone may call.']);
  if (keys.length === 0) return print(['Every key has been removed, and calls still need one.']);
  const rows = keys.map(({ name, perMinute, operator, created }) => [
    name,
    perMinute === undefined ? 'no limit' : figure(perMinute),
    created.slice(0, 10),
    operator ? 'operator' : '',
  ]);
  print(columns([['Name', 'Points a minute', 'Made', ''], ...rows], 'lrll'));
}

export async function runRemove(dataDir: string, name: string): Promise<void> {
  await changeKeys(dataDir, (keys) => {
    const key = findByName(keys, name);
    if (key) return keys.filter((other) => other !== key);
    const names = keys.length > 0 ? `; the names are ${listed(keys.map((one) => one.name))}` : '';
    throw new Error(`No key is named ${quoted(withoutKeys(name))}${names}.`);
  });
  print([`Removed the key of ${tidy(name)}.`]);
}
