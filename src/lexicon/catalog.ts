import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { messageOf, propertyOf } from '../errors';
import { ID_PATTERN, ID_RULE } from '../notation/variant';
import { BUILT_IN_DATA, LEXICON_EXTENSION, lexiconFolder } from '../paths';
import { sha256 } from './format';
import { idOfFile, Lexicon } from './lexicon';

/** A file that is there but cannot serve. */
export interface Damage {
  readonly id: string;
  readonly file: string;
  readonly message: string;
}

interface Entry {
  /** Tells one version of a file from the next. */
  readonly stamp: string;
  readonly content: Lexicon | Damage;
}

const BUILT_IN_FOLDER = lexiconFolder(BUILT_IN_DATA);

export const isBuiltIn = ({ file }: Pick<Lexicon, 'file'>): boolean =>
  path.dirname(file) === BUILT_IN_FOLDER;

/** The lexicons that are installed: the built-in ones, then those in the data directory. */
export class Catalog {
  lexicons: readonly Lexicon[] = [];
  damaged: readonly Damage[] = [];
  /** Changes whenever any lexicon does. */
  fingerprint = '';
  private entries = new Map<string, Entry>();

  /** `onOpen` hears of each file as it is opened or found damaged. */
  constructor(
    private readonly dataDir?: string,
    private readonly onOpen?: (content: Lexicon | Damage) => void,
  ) {
    this.refresh();
  }

  /** By id or alias, in any letter case. */
  find(name: string): Lexicon | undefined {
    return findIn(this.lexicons, name.toLowerCase());
  }

  /**
   * Takes in files that were added, replaced or removed. A request reads its lexicon without
   * yielding, and a search keeps its graph, so an old file can be closed at once.
   */
  refresh(): void {
    const files = new Set(
      [BUILT_IN_FOLDER, ...(this.dataDir ? [lexiconFolder(this.dataDir)] : [])].flatMap(
        lexiconFilesIn,
      ),
    );
    const entries = new Map<string, Entry>();
    const lexicons: Lexicon[] = [];
    for (const file of files) {
      const stamp = stampOf(file);
      const known = this.entries.get(file);
      const entry = known?.stamp === stamp ? known : { stamp, content: openFile(file, lexicons) };
      if (entry !== known) this.onOpen?.(entry.content);
      if (entry.content instanceof Lexicon) lexicons.push(entry.content);
      entries.set(file, entry);
    }
    for (const old of this.lexicons) if (!lexicons.includes(old)) old.close();
    this.entries = entries;
    this.lexicons = lexicons;
    this.damaged = [...entries.values()].flatMap(({ content }) =>
      content instanceof Lexicon ? [] : [content],
    );
    this.fingerprint = sha256(
      lexicons.map(({ id, metadata }) => id + metadata.sha256).join(),
    ).slice(0, 16);
  }

  close(): void {
    for (const lexicon of this.lexicons) lexicon.close();
  }
}

function findIn(lexicons: readonly Lexicon[], name: string): Lexicon | undefined {
  return lexicons.find(({ id, metadata }) => id === name || metadata.aliases.includes(name));
}

function lexiconFilesIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter(
      (name) => name.endsWith(LEXICON_EXTENSION) && !name.startsWith('.'),
    );
    return names.sort().map((name) => path.join(folder, name));
  } catch (error) {
    if (propertyOf(error, 'code') === 'ENOENT') return [];
    throw new Error(`The lexicon folder ${folder} cannot be read: ${messageOf(error)}`, {
      cause: error,
    });
  }
}

function stampOf(file: string): string {
  try {
    const { ino, size, mtimeMs, mode } = statSync(file);
    return [ino, size, mtimeMs, mode].join();
  } catch {
    return 'unreadable';
  }
}

function openFile(file: string, opened: readonly Lexicon[]): Lexicon | Damage {
  const id = idOfFile(file);
  const unusable = (why: string): Damage => ({
    id,
    file,
    message: `The lexicon file ${path.basename(file)} is not used: ${why}.`,
  });
  if (!ID_PATTERN.test(id)) return unusable(`its name ${ID_RULE}`);
  if (findIn(opened, id)) return unusable('a built-in lexicon has that name');
  try {
    // The built-in files were checked in full when they were built, and start-up should be quick.
    return Lexicon.open(file, isBuiltIn({ file }) ? 'words' : 'everything');
  } catch (error) {
    return { id, file, message: messageOf(error) };
  }
}
