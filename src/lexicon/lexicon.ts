import path from 'node:path';
import Database from 'better-sqlite3';
import { Alphabet } from '../rules/alphabet';
import type { Dictionary } from '../rules/dictionary';
import {
  APPLICATION_ID,
  checksumWords,
  FILE_EXTENSION,
  FORMAT_VERSION,
  LOOKUPS,
  type Metadata,
} from './format';

/** One lexicon file, open for reading. Its id is the file's name. */
export class Lexicon implements Dictionary {
  readonly id: string;
  readonly metadata: Metadata;
  readonly alphabet: Alphabet;
  private readonly database: Database.Database;
  private readonly findWord: Database.Statement<[string], number>;

  constructor(readonly file: string) {
    this.id = path.basename(file, FILE_EXTENSION);
    this.database = new Database(file, { readonly: true, fileMustExist: true });
    try {
      // The file never changes, so one lock for good saves each lookup its system calls.
      this.database.pragma('locking_mode = EXCLUSIVE');
      this.metadata = readMetadata(this.database);
      this.alphabet = new Alphabet(this.metadata.alphabet);
      this.findWord = this.database.prepare<[string], number>(LOOKUPS.word).pluck();
    } catch (error) {
      this.database.close();
      throw error;
    }
  }

  has(word: string): boolean {
    return this.findWord.get(word) !== undefined;
  }

  close(): void {
    this.database.close();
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
  const metadata = JSON.parse(json ?? '{}') as Metadata;
  if (checksumWords(database) !== metadata.sha256)
    throw new Error('its words do not match their checksum');
  return metadata;
}
