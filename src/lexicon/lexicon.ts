import { createHash } from 'node:crypto';
import path from 'node:path';
import Database from 'better-sqlite3';
import { messageOf } from '../errors';
import { LEXICON_EXTENSION } from '../paths';
import { Alphabet } from '../rules/alphabet';
import type { Dictionary } from '../rules/dictionary';
import {
  APPLICATION_ID,
  checksumWords,
  FORMAT_VERSION,
  LOOKUPS,
  sha256,
  type Metadata,
  type Sense,
} from './format';
import { fillAnagramIndex, indexLength } from './graph/anagram-index';

export class DamagedLexiconError extends Error {
  constructor(
    readonly file: string,
    cause: unknown,
  ) {
    super(`The lexicon file ${path.basename(file)} is damaged: ${messageOf(cause)}.`, { cause });
  }
}

const GRAPH_DAMAGE = 'its word graph does not match its checksum';

interface SenseRow extends Omit<Sense, 'partOfSpeech'> {
  readonly partOfSpeech: string | null;
}

/** Shared by a worker's threads: a flag, the word graph and its index. It takes no memory until it is filled. */
export interface GraphMemory {
  readonly checksum: string;
  readonly buffer: SharedArrayBuffer;
}

/** How much of a file to verify, from least to most. `graph` also leaves the graph loaded. */
export type Check = 'nothing' | 'words' | 'graph' | 'everything';

const FLAG_BYTES = Int32Array.BYTES_PER_ELEMENT;

export const idOfFile = (file: string): string => path.basename(file, LEXICON_EXTENSION);

/** One lexicon file, open for reading. Its id is the file's name. */
export class Lexicon implements Dictionary {
  readonly id: string;
  readonly metadata: Metadata;
  readonly alphabet: Alphabet;
  private readonly findWord: Database.Statement<[string], number>;
  private readonly findSenses: Database.Statement<[string], SenseRow>;
  readonly graphMemory: GraphMemory;
  /** Filled when the graph is. */
  readonly anagramIndex: Int32Array;
  private readonly loadedFlag: Int32Array;
  private readonly nodes: Uint32Array;

  /** Opens a file and verifies it, or throws `DamagedLexiconError`. */
  static open(file: string, verify: Check = 'words', graphMemory?: GraphMemory): Lexicon {
    let database: Database.Database | undefined;
    try {
      database = new Database(file, { readonly: true, fileMustExist: true });
      const lexicon = new Lexicon(file, database, graphMemory);
      if (verify !== 'nothing' && checksumWords(database) !== lexicon.metadata.sha256)
        throw new Error('its words do not match their checksum');
      if (verify === 'graph') lexicon.graph();
      if (verify === 'everything') lexicon.verifyTheRest();
      return lexicon;
    } catch (error) {
      database?.close();
      throw error instanceof DamagedLexiconError ? error : new DamagedLexiconError(file, error);
    }
  }

  private constructor(
    readonly file: string,
    private readonly database: Database.Database,
    shared?: GraphMemory,
  ) {
    this.id = idOfFile(file);
    // The file never changes, so one lock for good saves each lookup its system calls.
    database.pragma('locking_mode = EXCLUSIVE');
    // 6 MB holds the words of the largest built-in list; definitions can come from the system's cache.
    database.pragma('cache_size = -6000');
    this.metadata = readMetadata(database);
    this.alphabet = new Alphabet(this.metadata.alphabet);
    const { graphSha256: checksum, graphBytes, wordCount } = this.metadata;
    const bytes = FLAG_BYTES + graphBytes + indexLength(wordCount) * Int32Array.BYTES_PER_ELEMENT;
    // The file may have been replaced since another thread opened it.
    this.graphMemory =
      shared?.checksum === checksum ? shared : { checksum, buffer: new SharedArrayBuffer(bytes) };
    this.loadedFlag = new Int32Array(this.graphMemory.buffer, 0, 1);
    this.nodes = new Uint32Array(
      this.graphMemory.buffer,
      FLAG_BYTES,
      graphBytes / Uint32Array.BYTES_PER_ELEMENT,
    );
    this.anagramIndex = new Int32Array(this.graphMemory.buffer, FLAG_BYTES + graphBytes);
    this.findWord = database.prepare<[string], number>(LOOKUPS.word).pluck();
    this.findSenses = database.prepare(LOOKUPS.senses);
  }

  has(word: string): boolean {
    return this.reading(() => this.findWord.get(word) !== undefined);
  }

  senses(word: string): Sense[] {
    const rows = this.reading(() => this.findSenses.all(word));
    return rows.map(({ lemma, partOfSpeech, text }) => ({
      lemma,
      partOfSpeech: partOfSpeech ?? undefined,
      text,
    }));
  }

  words(): string[] {
    return this.reading(() =>
      this.database.prepare<[], string>('SELECT word FROM words').pluck().all(),
    );
  }

  get isGraphLoaded(): boolean {
    return Atomics.load(this.loadedFlag, 0) === 1;
  }

  /** Loaded by the first thread that needs it. Two at once do no harm, since they write the same bytes. */
  graph(): Uint32Array {
    if (this.isGraphLoaded) return this.nodes;
    return this.reading(() => {
      const bytes = new Uint8Array(this.graphMemory.buffer, FLAG_BYTES, this.nodes.byteLength);
      let filled = 0;
      for (const part of this.graphParts()) {
        bytes.set(part, filled);
        filled += part.length;
      }
      if (sha256(bytes) !== this.metadata.graphSha256) throw new Error(GRAPH_DAMAGE);
      fillAnagramIndex(this.anagramIndex, this.nodes);
      Atomics.store(this.loadedFlag, 0, 1);
      return this.nodes;
    });
  }

  close(): void {
    this.database.close();
  }

  private verifyTheRest(): void {
    const hash = createHash('sha256');
    for (const part of this.graphParts()) hash.update(part);
    if (hash.digest('hex') !== this.metadata.graphSha256) throw new Error(GRAPH_DAMAGE);
    if (this.database.pragma('quick_check(1)', { simple: true }) !== 'ok')
      throw new Error('SQLite finds its pages corrupt');
  }

  private graphParts(): Iterable<Buffer> {
    return this.database
      .prepare<[], Buffer>('SELECT bytes FROM graph ORDER BY part')
      .pluck()
      .iterate();
  }

  private reading<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw new DamagedLexiconError(this.file, error);
    }
  }
}

function readMetadata(database: Database.Database): Metadata {
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new Error('it is not a Tilejudge lexicon');
  }
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version !== FORMAT_VERSION) {
    throw new Error(
      `it has format version ${version}, and this release reads version ${FORMAT_VERSION}`,
    );
  }
  const json = database.prepare<[], string>('SELECT json FROM metadata').pluck().get();
  return JSON.parse(json ?? '{}') as Metadata;
}
