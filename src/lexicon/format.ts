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
 * The version of a lexicon file's format, which is kept in SQLite's `user_version`. Any change to
 * the tables needs a new version, and a way to read the old ones.
 * - Version 1 has no frequencies. Its senses have no labels, and all share one source.
 * - Version 2 holds all its definitions itself, and has no `defaultOrder`.
 * - Versions 2 and 3 have no byte that says whether a word is common. There, a word is common if
 *   its frequency level is at least `commonLevel`.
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

/** Every SQL query that is run to answer a request. */
export const LOOKUPS = {
  word: 'SELECT 1 FROM words WHERE word = ?',
  senses: SELECT_SENSES,
  sensesOfVersion1: SELECT_SENSES_OF_VERSION_1,
} as const;

/**
 * Marks a list that is an old edition with only some of the later changes, and so lacks other new
 * words.
 */
export interface Age {
  /** The id of the old edition that most of its words come from. */
  readonly edition: string;
  readonly year: number;
}

export interface Metadata {
  readonly name: string;
  readonly alphabet: readonly LetterForms[];
  /** The variant that the list was imported for, and its language. Version 1 has neither. */
  readonly variant?: string;
  readonly language?: string;
  readonly wordCount: number;
  /** The checksum of the sorted words, with a line feed after each. */
  readonly sha256: string;
  readonly age?: Age;
  /** The list's priority to be the default for its language. See `claimedDefault`. */
  readonly defaultOrder?: number;
  /** Whether a word that has no senses in the file gets the built-in English ones. */
  readonly borrowsDefinitions?: boolean;
  /** How many words have a definition, borrowed ones included. */
  readonly definedCount: number;
  /** The sources of the definitions that are stored in this file. */
  readonly definitionSources: readonly DefinitionSource[];
  /**
   * Left out if the list has no frequencies. The table `frequency_levels` has a 16-bit level for
   * each word, and then a byte for each word, which is 1 if the word is common. Both parts list the
   * words in the word graph's order.
   */
  readonly frequencies?: {
    readonly credit: string;
    /** Only in versions 2 and 3. */
    readonly commonLevel?: number;
    /** For each level, its words' uses in a million words. Only a list that was imported with its own counts has it. */
    readonly perMillion?: readonly number[];
    readonly sha256: string;
  };
  readonly graphBytes: number;
  readonly graphSha256: string;
}

type StoredMetadata = Metadata & { definitionSource?: string; definitionLicence?: string };

/**
 * Reads the metadata of a file of any format version, and converts it to the latest version's
 * shape.
 */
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

/**
 * Computes the checksum of the words that the file really holds. The words are read in batches, to
 * save memory.
 */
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
    // A damaged index can return words that were already read, which would make this loop endless.
    if (!lines || last === undefined || Buffer.compare(Buffer.from(last), Buffer.from(after)) <= 0)
      return hash.digest('hex');
    hash.update(lines);
    after = last;
  }
}
