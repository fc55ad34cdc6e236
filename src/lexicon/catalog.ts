import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { Worker } from 'node:worker_threads';
import Database from 'better-sqlite3';
import { messageOf, propertyOf } from '../errors';
import { ID_PATTERN, ID_RULE } from '../notation/variant';
import { inPackage, LEXICON_EXTENSION, lexiconFolder } from '../paths';
import { isInDefaultLanguage, languageOf } from '../rules/language';
import {
  BUILT_IN_FOLDER,
  BUILT_IN_IDS,
  isBuiltIn,
  REPLACEABLE_IDS,
  supersededBy,
} from './built-in';
import { FAMILY_NICKNAMES, isFamily } from './editions';
import { stampOf } from './file-stamp';
import { sha256 } from './format';
import type { GraphMemory } from './graph/memory';
import { LATER_WORDS } from './later-editions';
import { idOfFile, Lexicon, type Check } from './lexicon';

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

/** A file as the HTTP thread found it, so that another thread need not check it again. */
export interface SharedFile {
  readonly file: string;
  readonly stamp: string;
  readonly graphMemory?: GraphMemory;
  readonly damage?: Damage;
}

export interface SharedCatalog {
  readonly dataDir?: string;
  readonly files: readonly SharedFile[];
}

/** The stamp of a name in the folder that leads to no file. */
const GONE = 'gone';

const CHECK_THREAD = inPackage('dist', 'lexicon', 'check-thread.js');

/** The lexicons that are installed: the built-in ones or their replacements, then the others. */
export class Catalog {
  lexicons: readonly Lexicon[] = [];
  damaged: readonly Damage[] = [];
  /** Changes whenever any lexicon does. */
  fingerprint = '';
  private dataDir?: string;
  private entries = new Map<string, Entry>();

  /** `onOpen` hears of each file as it is opened or found damaged. */
  constructor(private readonly onOpen?: (content: Lexicon | Damage) => void) {}

  /** By its id or, if no file has that id, by a name of its edition. Letter case does not matter. */
  find(name: string): Lexicon | undefined {
    const wanted = name.trim().toLowerCase();
    const lexicon = this.lexicons.find(({ id }) => id === wanted);
    if (lexicon || this.damaged.some(({ id }) => id === wanted)) return lexicon;
    return this.lexicons.find(({ edition }) => edition?.recordNames.includes(wanted));
  }

  /**
   * The same, or by a nickname such as `collins`. A stored id must not be looked up this way: a game
   * whose own list `uk` has been removed would go on under another list.
   */
  findByAnyName(name: string): Lexicon | undefined {
    const lexicon = this.find(name);
    const wanted = name.trim().toLowerCase();
    if (lexicon || this.damaged.some(({ id }) => id === wanted)) return lexicon;
    return this.lexicons.find(({ id }) => isFamily(id) && FAMILY_NICKNAMES[id].includes(wanted));
  }

  /** Takes in the files that were added, replaced or removed. `currentCheck` is for `sowpods` and `twl`. */
  refresh(dataDir?: string, currentCheck: Check = 'words'): this {
    requireSqlite();
    this.dataDir = dataDir;
    // The built-in files were checked in full when they were built, and start-up should be quick.
    const checkFor = (file: string): Check => {
      if (!isBuiltIn({ file })) return 'everything';
      return supersededBy({ id: idOfFile(file), file }) ? 'words' : currentCheck;
    };
    this.update(findFiles(dataDir), (found) => openFile(found, checkFor(found.file)));
    return this;
  }

  /** The same, with new files verified on another thread, so that requests are answered meanwhile. */
  async refreshInBackground(dataDir: string, signal: AbortSignal): Promise<void> {
    const files: SharedFile[] = [];
    for (const found of findFiles(dataDir)) {
      const isKnown = this.entries.get(found.file)?.stamp === found.stamp;
      files.push(isKnown ? found : { ...found, damage: await findDamage(found.file) });
    }
    // A file that has changed again is left for the next time.
    if (!signal.aborted && files.every(({ file, stamp }) => (stampOf(file) ?? GONE) === stamp))
      this.update(files, (found) => openFile(found, 'nothing'));
  }

  share(): SharedCatalog {
    const files = [...this.entries].map(([file, { stamp, content }]) =>
      content instanceof Lexicon
        ? { file, stamp, graphMemory: content.graphMemory }
        : { file, stamp, damage: content },
    );
    return { dataDir: this.dataDir, files };
  }

  /** Becomes a copy of the catalog that was shared. */
  mirror({ dataDir, files }: SharedCatalog): void {
    // A file that was removed a moment ago cannot be opened any more, so the folder is then read anew.
    const isAtHand = ({ file, stamp }: SharedFile): boolean =>
      this.entries.get(file)?.stamp === stamp || (stampOf(file) ?? GONE) === stamp;
    const shared = (found: SharedFile): SharedFile =>
      files.find(({ file, stamp }) => file === found.file && stamp === found.stamp) ?? found;
    this.update(
      files.every(isAtHand) ? files : findFiles(dataDir).map(shared),
      ({ file, graphMemory, damage }) =>
        damage ?? orDamage(file, () => Lexicon.open(file, 'nothing', graphMemory)),
    );
  }

  close(): void {
    for (const lexicon of this.lexicons) lexicon.close();
  }

  /** A request reads its lexicon without yielding, so an old file can be closed at once. */
  private update(files: readonly SharedFile[], open: (file: SharedFile) => Lexicon | Damage): void {
    const entries = new Map<string, Entry>();
    const lexicons: Lexicon[] = [];
    for (const found of files) {
      const { file, stamp } = found;
      const known = this.entries.get(file);
      const entry = known?.stamp === stamp ? known : { stamp, content: open(found) };
      if (entry !== known) this.onOpen?.(entry.content);
      if (entry.content instanceof Lexicon) lexicons.push(entry.content);
      entries.set(file, entry);
    }
    for (const lexicon of lexicons) lexicon.successor = findSuccessor(lexicon, lexicons);
    for (const old of this.lexicons) if (!lexicons.includes(old)) old.close();
    this.entries = entries;
    this.lexicons = lexicons;
    this.damaged = [...entries.values()].flatMap(({ content }) =>
      content instanceof Lexicon ? [] : [content],
    );
    this.fingerprint = sha256(
      lexicons.map(({ id, metadata }) => id + JSON.stringify(metadata)).join(),
    ).slice(0, 16);
  }
}

/** Without its compiled part, better-sqlite3 fails on every file, and each would be taken for damaged. */
function requireSqlite(): void {
  try {
    new Database(':memory:').close();
  } catch (cause) {
    const advice =
      'Run "npm rebuild better-sqlite3", which may need Python, make and a C++ compiler.';
    throw new Error(`The package better-sqlite3 was not compiled for this Node. ${advice}`, {
      cause,
    });
  }
}

function findSuccessor(old: Lexicon, all: readonly Lexicon[]): Lexicon['successor'] {
  const lexicon = all.find((other) => isBuiltIn(other) && other.id === supersededBy(old));
  const changes = LATER_WORDS.get(old.id);
  return lexicon && changes && { lexicon, changes };
}

function findFiles(dataDir?: string): SharedFile[] {
  const folder = dataDir && lexiconFolder(dataDir);
  const own = folder && folder !== BUILT_IN_FOLDER ? lexiconFilesIn(folder) : [];
  const built = lexiconFilesIn(BUILT_IN_FOLDER);
  const first = BUILT_IN_IDS.flatMap(
    (id) =>
      [...(REPLACEABLE_IDS.includes(id) ? own : []), ...built].find(
        (file) => idOfFile(file) === id,
      ) ?? [],
  );
  const others = [...built.filter((file) => !BUILT_IN_IDS.includes(idOfFile(file))), ...own];
  return [...new Set([...first, ...others])].map((file) => ({
    file,
    stamp: stampOf(file) ?? GONE,
  }));
}

async function findDamage(file: string): Promise<Damage | undefined> {
  const thread = new Worker(CHECK_THREAD, { workerData: file });
  const [message] = (await once(thread, 'message')) as [string | undefined];
  return message === undefined ? undefined : { id: idOfFile(file), file, message };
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

function openFile({ file, damage }: SharedFile, check: Check): Lexicon | Damage {
  const id = idOfFile(file);
  const unusable = (why: string): Damage => ({
    id,
    file,
    message: `The lexicon file ${path.basename(file)} is not used: ${why}.`,
  });
  if (!ID_PATTERN.test(id)) return unusable(`its name ${ID_RULE}`);
  if (!isBuiltIn({ file }) && BUILT_IN_IDS.includes(id) && !REPLACEABLE_IDS.includes(id))
    return unusable('a built-in lexicon has that name');
  const opened = damage ?? orDamage(file, () => Lexicon.open(file, check));
  if (!(opened instanceof Lexicon) || !isFamily(id) || isInDefaultLanguage(opened.metadata))
    return opened;
  opened.close();
  return unusable(`${id} must be English, and it is ${languageOf(opened.metadata)}`);
}

function orDamage(file: string, open: () => Lexicon): Lexicon | Damage {
  try {
    return open();
  } catch (error) {
    return { id: idOfFile(file), file, message: messageOf(error) };
  }
}
