import {
  closeSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import { propertyOf } from '../errors';
import type { Alphabet } from '../rules/alphabet';
import {
  APPLICATION_ID,
  checksumWords,
  FORMAT_VERSION,
  SCHEMA,
  sha256,
  type Metadata,
  type Sense,
} from './format';
import { buildGraph } from './graph/build';

export interface LexiconContent {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly alphabet: Alphabet;
  /** Distinct, and as `Alphabet.spell` gives them. */
  readonly words: readonly string[];
  /** If given, a file with any other checksum is not put in place. */
  readonly sha256?: string;
  readonly definitions?: Definitions;
  readonly onProgress?: (stage: string) => void;
}

export interface Definitions {
  /** A sense that is returned for several words is stored once. */
  readonly of: (word: string) => readonly Sense[];
  readonly source?: string;
  readonly licence?: string;
}

/** The graph is stored in parts so that loading it never holds a second copy. */
const GRAPH_PART_BYTES = 1 << 18;

/** Writes under a temporary name and renames when complete, so `file` is always whole. */
export function writeLexicon(file: string, content: LexiconContent): Metadata {
  mkdirSync(path.dirname(file), { recursive: true });
  removeLeftovers(path.dirname(file));
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    const metadata = fill(temporary, content);
    const descriptor = openSync(temporary, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    renameSync(temporary, file);
    return metadata;
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** A write that was killed leaves its temporary file, named after a process that is gone. */
function removeLeftovers(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = /\.sqlite\.(\d+)\.tmp$/.exec(name)?.[1];
    try {
      if (pid !== undefined) process.kill(Number(pid), 0);
    } catch (error) {
      if (propertyOf(error, 'code') === 'ESRCH') rmSync(path.join(folder, name), { force: true });
    }
  }
}

function fill(file: string, content: LexiconContent): Metadata {
  rmSync(file, { force: true });
  const database = new Database(file);
  try {
    // A failed build is thrown away, so it needs no journal on disk.
    database.pragma('journal_mode = MEMORY');
    database.pragma('synchronous = OFF');
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${FORMAT_VERSION}`);
    database.exec(SCHEMA);
    return database.transaction(insertContent)(database, content);
  } finally {
    database.close();
  }
}

function insertContent(database: Database.Database, content: LexiconContent): Metadata {
  const { name, aliases, alphabet, definitions, onProgress } = content;
  onProgress?.('Indexing the words');
  const words = content.words.toSorted();
  const insertWord = database.prepare('INSERT INTO words VALUES (?)');
  for (const word of words) insertWord.run(word);

  const checksum = checksumWords(database);
  if (content.sha256 !== undefined && checksum !== content.sha256) {
    throw new Error(`The words of ${name} have the checksum ${checksum}, not ${content.sha256}.`);
  }
  onProgress?.('Storing the definitions');
  const definedCount = definitions ? insertDefinitions(database, words, definitions) : 0;
  onProgress?.('Building the word graph');
  const graph = new Uint8Array(buildGraph(alphabet, words).buffer);
  const insertPart = database.prepare('INSERT INTO graph (bytes) VALUES (?)');
  for (let from = 0; from < graph.length; from += GRAPH_PART_BYTES)
    insertPart.run(graph.subarray(from, from + GRAPH_PART_BYTES));

  const metadata: Metadata = {
    name,
    aliases,
    alphabet: alphabet.forms,
    wordCount: words.length,
    sha256: checksum,
    definedCount,
    definitionSource: definitions?.source,
    definitionLicence: definitions?.licence,
    graphBytes: graph.length,
    graphSha256: sha256(graph),
  };
  database.prepare('INSERT INTO metadata VALUES (?)').run(JSON.stringify(metadata));
  return metadata;
}

function insertDefinitions(
  database: Database.Database,
  words: readonly string[],
  definitions: Definitions,
): number {
  const insertSense = database.prepare(
    'INSERT INTO senses (lemma, part_of_speech, text) VALUES (?, ?, ?)',
  );
  const insertLink = database.prepare('INSERT INTO word_senses VALUES (?, ?, ?)');
  const ids = new Map<Sense, number | bigint>();
  let definedCount = 0;
  for (const word of words) {
    const senses = definitions.of(word);
    if (senses.length > 0) definedCount++;
    senses.forEach((sense, position) => {
      const id =
        ids.get(sense) ??
        insertSense.run(sense.lemma, sense.partOfSpeech ?? null, sense.text).lastInsertRowid;
      ids.set(sense, id);
      insertLink.run(word, position, id);
    });
  }
  return definedCount;
}
