import { createWriteStream, existsSync, fstatSync, rmSync } from 'node:fs';
import path from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import { isatty } from 'node:tty';
import Database from 'better-sqlite3';
import { messageOf, propertyOf } from '../errors';
import { BUILT_IN_IDS, isBuiltIn, SUPERSEDED_BY } from '../lexicon/built-in';
import { Catalog } from '../lexicon/catalog';
import { writeWithDefinitions } from '../lexicon/export-file';
import type { Lexicon } from '../lexicon/lexicon';
import { requireWritable } from '../lexicon/replace-file';
import { columns } from '../api/shared/presenters/text';
import { ID_PATTERN, ID_RULE } from '../notation/variant';
import { lexiconFile, lexiconFolder } from '../paths';
import { listed, printable, quoted } from '../rules/wording';

export const figure = (count: number): string => count.toLocaleString('en');

export function print(lines: readonly string[]): void {
  console.log(lines.map(printable).join('\n'));
}

export function readId(given: string): string {
  const id = given.toLowerCase();
  if (!ID_PATTERN.test(id)) throw new Error(`The id ${quoted(given)} ${ID_RULE}.`);
  return id;
}

/**
 * Returns the id in lower case. Throws if the id is malformed, or names a built-in edition that
 * must not be replaced.
 */
export function requireFreeId(catalog: Catalog, given: string): string {
  const id = readId(given);
  const [installed, successor] = [catalog.find(id), SUPERSEDED_BY.get(id)];
  if (successor && installed && isBuiltIn(installed))
    throw new Error(
      `${id} is a built-in edition, whose words never change. To bring the service up to date, use --id ${successor}.`,
    );
  return id;
}

export function requireInstalled(catalog: Catalog, id: string): Lexicon {
  const lexicon = catalog.find(id);
  if (lexicon) return lexicon;
  throw new Error(
    `There is no lexicon ${quoted(id)}; those installed are ${listed(catalog.lexicons.map((other) => other.id))}.`,
  );
}

/**
 * Runs `change` while no other command changes the lexicon `id`. The lock is an SQLite transaction,
 * which the operating system releases however the process ends. A lock file that a timer renews
 * would expire while building the word graph blocks the event loop.
 */
export async function whileLocked(
  dataDir: string,
  id: string,
  change: () => Promise<void>,
): Promise<void> {
  const folder = path.join(dataDir, 'locks');
  [lexiconFolder(dataDir), folder].forEach(requireWritable);
  const lock = new Database(path.join(folder, id), { timeout: 0 });
  try {
    for (let tries = 0; !tryToLock(lock); tries++) {
      if (tries === 0) console.error(`Waiting for another import of ${id}…`);
      await setTimeout(100);
    }
    await change();
  } finally {
    lock.close();
  }
}

function tryToLock(lock: Database.Database): boolean {
  try {
    lock.exec('BEGIN IMMEDIATE');
    return true;
  } catch (error) {
    if (propertyOf(error, 'code') === 'SQLITE_BUSY') return false;
    throw error;
  }
}

export function runList(dataDir: string): void {
  const { lexicons, damaged } = new Catalog().refresh(dataDir);
  const rows = lexicons.map((lexicon) => [
    lexicon.id,
    figure(lexicon.metadata.wordCount),
    lexicon.metadata.name,
    isBuiltIn(lexicon) ? 'built in' : lexicon.file,
  ]);
  print([
    ...columns([['Id', 'Words', 'Name', 'File'], ...rows], 'lrll'),
    ...damaged.map(({ message, file }) => `${message} (${file})`),
  ]);
}

export async function runExport(
  dataDir: string,
  id: string,
  { definitions }: { definitions?: boolean },
): Promise<void> {
  const lexicon = requireInstalled(new Catalog().refresh(dataDir), id);
  const lines = definitions ? [...writeWithDefinitions(lexicon)] : lexicon.words();
  // When output goes to a file, process.stdout ignores a partial write, which would hide a full
  // disk. A file stream reports the error.
  const isPipe = fstatSync(1).isFIFO() || fstatSync(1).isSocket() || isatty(1);
  const output = isPipe ? process.stdout : createWriteStream('', { fd: 1 });
  await pipeline(Readable.from(`${lines.join('\n')}\n`), output).catch((cause: unknown) => {
    // A reader such as `head` may stop early, which is no failure.
    if (propertyOf(cause, 'code') === 'EPIPE') return;
    throw new Error(`The export could not be written whole (${messageOf(cause)}).`, { cause });
  });
}

export function runRemove(dataDir: string, given: string): void {
  const id = readId(given);
  const file = lexiconFile(dataDir, id);
  if (!existsSync(file) || isBuiltIn({ file })) {
    const lexicon = requireInstalled(new Catalog().refresh(dataDir), id);
    throw new Error(
      isBuiltIn(lexicon)
        ? `${id} is built in, so it cannot be removed.`
        : `${id} is installed as ${lexicon.id}; remove it by that id.`,
    );
  }
  rmSync(file);
  print([
    `Removed ${id}.${BUILT_IN_IDS.includes(id) ? ' The built-in list of that id serves again.' : ''}`,
  ]);
}
