import { createHash } from 'node:crypto';
import type Database from 'better-sqlite3';
import type { LetterForms } from '../rules/alphabet';

/**
 * Kept in SQLite's `user_version`. A change to the tables needs a new one, and a way to read the old.
 * Version 1 has no frequencies, and its senses have no labels and one source for them all.
 */
export const FORMAT_VERSION = 2;

/** Kept in SQLite's `application_id`: "TJLX". */
export const APPLICATION_ID = 0x544a4c58;

export const SCHEMA = `
  CREATE TABLE metadata (json TEXT NOT NULL);
  CREATE TABLE words (word TEXT PRIMARY KEY) WITHOUT ROWID;
  CREATE TABLE senses (id INTEGER PRIMARY KEY, lemma TEXT NOT NULL, part_of_speech TEXT, text TEXT NOT NULL,
                       labels TEXT NOT NULL, source INTEGER NOT NULL);
  CREATE TABLE word_senses (word TEXT, position INTEGER, sense INTEGER NOT NULL, PRIMARY KEY (word, position)) WITHOUT ROWID;
  CREATE TABLE graph (part INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
  CREATE TABLE frequency_levels (bytes BLOB NOT NULL);
`;

const selectSenses = (labelsAndSource: string): string =>
  `SELECT lemma, part_of_speech, text, ${labelsAndSource} FROM word_senses JOIN senses ON id = sense
   WHERE word = ? ORDER BY position`;

/** Every query that answers a request. */
export const LOOKUPS = {
  word: 'SELECT 1 FROM words WHERE word = ?',
  senses: selectSenses('labels, source'),
  sensesOfVersion1: selectSenses("'', 0"),
} as const;

/** Labels are parted by commas, and the source is an index into the metadata's. */
export type SenseRow = [
  lemma: string,
  partOfSpeech: string | null,
  text: string,
  labels: string,
  source: number,
];

export interface DefinitionSource {
  readonly name: string;
  /** To be shown with its definitions. It starts with the name. */
  readonly credit: string;
  /** Where it asks to go with every copy. */
  readonly licence?: string;
}

export interface Metadata {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly alphabet: readonly LetterForms[];
  /** Those of the variant that it was imported for. Version 1 has neither. */
  readonly variant?: string;
  readonly language?: string;
  readonly wordCount: number;
  /** Of the sorted words, each ending in a line feed. */
  readonly sha256: string;
  /** How many words have a definition. */
  readonly definedCount: number;
  readonly definitionSources: readonly DefinitionSource[];
  /** Left out if it has none. The levels are 16 bits for each word, in the graph's order. */
  readonly frequencies?: {
    readonly credit: string;
    readonly commonLevel: number;
    readonly sha256: string;
  };
  readonly graphBytes: number;
  readonly graphSha256: string;
}

/** One meaning. An inflected word shares those of its lemma. */
export interface Sense {
  readonly lemma: string;
  readonly partOfSpeech?: string;
  readonly text: string;
  readonly labels: readonly string[];
  readonly source: DefinitionSource;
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
