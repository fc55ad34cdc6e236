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

/** A lexicon file that is installed but cannot be used. */
export interface Damage {
  readonly id: string;
  readonly file: string;
  readonly message: string;
}

interface OpenedFile {
  /** Changes whenever the file does. See `stampOf`. */
  readonly stamp: string;
  readonly content: Lexicon | Damage;
}

/**
 * What the HTTP thread found out about a file, so that another thread need not check the file
 * again.
 */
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

/** The stamp of a folder entry that leads to no file, such as a broken link. */
const GONE = 'gone';

const CHECK_THREAD = inPackage('dist', 'lexicon', 'check-thread.js');

/** The installed lexicons. The built-in ones, or the files that replace them, come first. */
export class Catalog {
  lexicons: readonly Lexicon[] = [];
  damaged: readonly Damage[] = [];
  /** A hash that changes whenever any lexicon does. */
  fingerprint = '';
  private dataDir?: string;
  private entries = new Map<string, OpenedFile>();

  /** `onOpen` is called for each file when it is opened or found to be damaged. */
  constructor(private readonly onOpen?: (content: Lexicon | Damage) => void) {}

  /**
   * Finds a lexicon by its id or, if no file has that id, by a name of its edition, such as CSW24.
   * Letter case does not matter.
   */
  find(name: string): Lexicon | undefined {
    const wanted = name.trim().toLowerCase();
    const lexicon = this.lexicons.find(({ id }) => id === wanted);
    if (lexicon || this.damaged.some(({ id }) => id === wanted)) return lexicon;
    return this.lexicons.find(({ edition }) => edition?.recordNames.includes(wanted));
  }

  /**
   * Like `find`, but also accepts a nickname such as `collins`. Do not use this for the id in a
   * saved game: if the game's own list `uk` had been removed, the game would silently go on with
   * another list.
   */
  findByAnyName(name: string): Lexicon | undefined {
    const lexicon = this.find(name);
    const wanted = name.trim().toLowerCase();
    if (lexicon || this.damaged.some(({ id }) => id === wanted)) return lexicon;
    return this.lexicons.find(({ id }) => isFamily(id) && FAMILY_NICKNAMES[id].includes(wanted));
  }

  /**
   * Rereads the folders, to pick up files that were added, replaced or removed. `currentCheck` says
   * how thoroughly to verify the built-in `sowpods` and `twl`.
   */
  refresh(dataDir?: string, currentCheck: Check = 'words'): this {
    requireSqlite();
    this.dataDir = dataDir;
    // The built-in files get a lighter check to keep start-up quick. The build checked them in
    // full.
    const checkFor = (file: string): Check => {
      if (!isBuiltIn({ file })) return 'everything';
      return supersededBy({ id: idOfFile(file), file }) ? 'words' : currentCheck;
    };
    this.update(findFiles(dataDir), (found) => openFile(found, checkFor(found.file)));
    return this;
  }

  /**
   * Like `refresh`, but verifies new files on another thread, so that requests are answered
   * meanwhile.
   */
  async refreshInBackground(dataDir: string, signal: AbortSignal): Promise<void> {
    const files: SharedFile[] = [];
    for (const found of findFiles(dataDir)) {
      const isKnown = this.entries.get(found.file)?.stamp === found.stamp;
      files.push(isKnown ? found : { ...found, damage: await findDamage(found.file) });
    }
    // If any file changed again while it was being verified, the update is left to the next
    // refresh.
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

  /** Makes this catalog a copy of one that another thread has shared. */
  mirror({ dataDir, files }: SharedCatalog): void {
    // A shared file may have been removed or replaced since, and then cannot be opened as it was.
    // In that case the folder is read again.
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

  /**
   * A request never yields while it reads its lexicon, so no request can be using an old file, and
   * that file can be closed at once.
   */
  private update(files: readonly SharedFile[], open: (file: SharedFile) => Lexicon | Damage): void {
    const entries = new Map<string, OpenedFile>();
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

/**
 * Without its native module, better-sqlite3 fails on every file. This check reports the real cause,
 * so that the files are not all reported as damaged.
 */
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
