import { createHash } from 'node:crypto';
import type Database from 'better-sqlite3';
import type { LetterForms } from '../rules/alphabet';

/** Kept in SQLite's `user_version`. A change to the tables needs a new one, and a way to read the old. */
export const FORMAT_VERSION = 1;

/** Kept in SQLite's `application_id`: "TJLX". */
export const APPLICATION_ID = 0x544a4c58;

export const SCHEMA = `
  CREATE TABLE metadata (json TEXT NOT NULL);
  CREATE TABLE words (word TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE senses (id INTEGER PRIMARY KEY, lemma TEXT NOT NULL, part_of_speech TEXT, text TEXT NOT NULL);
  CREATE TABLE word_senses (word TEXT, position INTEGER, sense INTEGER NOT NULL, PRIMARY KEY (word, position)) WITHOUT ROWID;
  CREATE TABLE graph (part INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
`;

/** Every query that answers a request. */
export const LOOKUPS = {
  word: 'SELECT 1 FROM words WHERE word = ?',
  senses: `SELECT lemma, part_of_speech AS partOfSpeech, text FROM word_senses JOIN senses ON id = sense
           WHERE word = ? ORDER BY position`,
} as const;

export interface Metadata {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly alphabet: readonly LetterForms[];
  readonly wordCount: number;
  /** Of the sorted words, each ending in a line feed. */
  readonly sha256: string;
  /** How many words have a definition, and whom those are owed to. */
  readonly definedCount: number;
  readonly definitionSource?: string;
  /** The source's licence, where it asks to go with every copy. */
  readonly definitionLicence?: string;
  readonly graphBytes: number;
  readonly graphSha256: string;
}

/** One meaning. An inflected word shares those of its lemma. */
export interface Sense {
  readonly lemma: string;
  readonly partOfSpeech?: string;
  readonly text: string;
}

export const sha256 = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex');

/** The checksum of the words as the file really holds them. */
export function checksumWords(database: Database.Database): string {
  const lines = database
    .prepare<[], Buffer | null>(
      'SELECT CAST(group_concat(word, char(10)) || char(10) AS BLOB) FROM (SELECT word FROM words ORDER BY word)',
    )
    .pluck()
    .get();
  return sha256(lines ?? '');
}
