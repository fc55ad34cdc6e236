import { createHash } from 'node:crypto';
import type Database from 'better-sqlite3';
import type { LetterForms } from '../rules/alphabet';
import {
  SELECT_SENSES,
  SELECT_SENSES_OF_VERSION_1,
  SENSES_SCHEMA,
  type DefinitionSource,
} from './senses';

/**
 * Kept in SQLite's `user_version`. A change to the tables needs a new one, and a way to read the old.
 * Version 1 has no frequencies, and its senses have no labels and one source for them all.
 * Version 2 holds all its definitions itself, and makes no claim to be the default.
 * Versions 2 and 3 have no byte that says whether a word is common: the words from `commonLevel` up are.
 */
export const FORMAT_VERSION = 4;

/** Kept in SQLite's `application_id`: "TJLX". */
export const APPLICATION_ID = 0x544a4c58;

export const SCHEMA = `
  CREATE TABLE metadata (json TEXT NOT NULL);
  CREATE TABLE words (word TEXT PRIMARY KEY) WITHOUT ROWID;
  ${SENSES_SCHEMA}
  CREATE TABLE graph (part INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE frequency_levels (bytes BLOB NOT NULL);
`;

/** Every query that answers a request. */
export const LOOKUPS = {
  word: 'SELECT 1 FROM words WHERE word = ?',
  senses: SELECT_SENSES,
  sensesOfVersion1: SELECT_SENSES_OF_VERSION_1,
} as const;

/** Says that a list is an old edition with some of the later changes, and so lacks other new words. */
export interface Age {
  /** The id of the old edition that most of its words come from. */
  readonly edition: string;
  readonly year: number;
}

export interface Metadata {
  readonly name: string;
  readonly alphabet: readonly LetterForms[];
  /** Those of the variant that it was imported for. Version 1 has neither. */
  readonly variant?: string;
  readonly language?: string;
  readonly wordCount: number;
  /** Of the sorted words, each ending in a line feed. */
  readonly sha256: string;
  readonly age?: Age;
  /** Its claim to be its language's default: see `claimedDefault`. */
  readonly defaultOrder?: number;
  /** Whether a word that has no senses in the file gets the built-in English ones. */
  readonly borrowsDefinitions?: boolean;
  /** How many words have a definition, borrowed ones included. */
  readonly definedCount: number;
  /** Those of the senses in the file. */
  readonly definitionSources: readonly DefinitionSource[];
  /**
   * Left out if it has none. The table `frequency_levels` has 16 bits for each word's level, and then
   * a byte for each word that is 1 if the word is common. Both are in the graph's order.
   */
  readonly frequencies?: {
    readonly credit: string;
    /** Only in versions 2 and 3. */
    readonly commonLevel?: number;
    readonly sha256: string;
  };
  readonly graphBytes: number;
  readonly graphSha256: string;
}

type StoredMetadata = Metadata & { definitionSource?: string; definitionLicence?: string };

/** The metadata of a file of any version, as the latest has it. */
export function readMetadata(database: Database.Database): Metadata & { readonly version: number } {
  if (database.pragma('application_id', { simple: true }) !== APPLICATION_ID)
    throw new Error('it is not a Tilejudge lexicon');
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version < 1 || version > FORMAT_VERSION)
    throw new Error(
      `it has format version ${version}, and this release reads versions 1 to ${FORMAT_VERSION}`,
    );
  const json = database.prepare<[], string>('SELECT json FROM metadata').pluck().get();
  const stored = JSON.parse(json ?? '{}') as StoredMetadata;
  if (version > 1) return { ...stored, version };
  const { definitionSource: credit = stored.name, definitionLicence: licence } = stored;
  return { ...stored, version, definitionSources: [{ name: credit, credit, licence }] };
}

export const sha256 = (data: string | Uint8Array): string =>
  createHash('sha256').update(data).digest('hex');

const WORDS_IN_A_PART = 50_000;

/** The checksum of the words as the file really holds them. They are read in parts, to spare memory. */
export function checksumWords(database: Database.Database): string {
  const readAfter = database
    .prepare<[string], [lines: Buffer | null, last: string]>(
      `SELECT CAST(group_concat(word, char(10)) || char(10) AS BLOB), max(word)
       FROM (SELECT word FROM words WHERE word > ? ORDER BY word LIMIT ${WORDS_IN_A_PART})`,
    )
    .raw();
  const hash = createHash('sha256');
  for (let after = ''; ;) {
    const [lines, last] = readAfter.get(after) ?? [];
    // In a damaged file, the search may lead back to where it began.
    if (!lines || last === undefined || Buffer.compare(Buffer.from(last), Buffer.from(after)) <= 0)
      return hash.digest('hex');
    hash.update(lines);
    after = last;
  }
}
