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
  type DefinitionSource,
  type Metadata,
  type Sense,
  type SenseRow,
} from './format';
import { toLevels, type Frequencies } from './frequencies';
import { buildGraph } from './graph/build';

export interface LexiconContent {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly alphabet: Alphabet;
  /** Distinct, and as `Alphabet.spell` gives them. */
  readonly words: readonly string[];
  /** If given, a file with any other checksum is not put in place. */
  readonly sha256?: string;
  /** A sense that is returned for several words is stored once. */
  readonly sensesOf?: (word: string) => readonly Sense[];
  readonly frequencies?: Frequencies;
  readonly onProgress?: (stage: string) => void;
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
  const { name, aliases, alphabet, sensesOf, frequencies, onProgress } = content;
  onProgress?.('Indexing the words');
  const words = content.words.toSorted();
  const insertWord = database.prepare('INSERT INTO words VALUES (?)');
  for (const word of words) insertWord.run(word);

  const checksum = checksumWords(database);
  if (content.sha256 !== undefined && checksum !== content.sha256) {
    throw new Error(`The words of ${name} have the checksum ${checksum}, not ${content.sha256}.`);
  }
  onProgress?.('Storing the definitions');
  const definitions = insertDefinitions(database, words, sensesOf);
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
    ...definitions,
    frequencies: frequencies && insertFrequencies(database, content, words, frequencies),
    graphBytes: graph.length,
    graphSha256: sha256(graph),
  };
  database.prepare('INSERT INTO metadata VALUES (?)').run(JSON.stringify(metadata));
  return metadata;
}

function insertDefinitions(
  database: Database.Database,
  words: readonly string[],
  sensesOf: LexiconContent['sensesOf'],
): Pick<Metadata, 'definedCount' | 'definitionSources'> {
  const insertSense = database.prepare<SenseRow>(
    'INSERT INTO senses (lemma, part_of_speech, text, labels, source) VALUES (?, ?, ?, ?, ?)',
  );
  const insertLink = database.prepare('INSERT INTO word_senses VALUES (?, ?, ?)');
  const ids = new Map<Sense, number | bigint>();
  const definitionSources: DefinitionSource[] = [];
  const insert = ({ lemma, partOfSpeech, text, labels, source }: Sense): number | bigint => {
    const known = definitionSources.findIndex(({ credit }) => credit === source.credit);
    const at = known < 0 ? definitionSources.push(source) - 1 : known;
    return insertSense.run(lemma, partOfSpeech ?? null, text, labels.join(), at).lastInsertRowid;
  };
  let definedCount = 0;
  for (const word of words) {
    const senses = sensesOf?.(word) ?? [];
    if (senses.length > 0) definedCount++;
    senses.forEach((sense, position) => {
      const id = ids.get(sense) ?? insert(sense);
      ids.set(sense, id);
      insertLink.run(word, position, id);
    });
  }
  return { definedCount, definitionSources };
}

function insertFrequencies(
  database: Database.Database,
  { alphabet }: LexiconContent,
  words: readonly string[],
  frequencies: Frequencies,
): Metadata['frequencies'] {
  // A character for each letter's place in the alphabet sorts the words as the graph does.
  const keyOf = (word: string): string =>
    String.fromCharCode(...(alphabet.readSpelled(word) ?? []));
  const keys = new Map(words.map((word) => [keyOf(word), word]));
  const inGraphOrder = [...keys.keys()].sort().map((key) => keys.get(key) ?? '');
  const { levels, commonLevel } = toLevels(frequencies, inGraphOrder);
  const bytes = new Uint8Array(levels.buffer);
  database.prepare('INSERT INTO frequency_levels VALUES (?)').run(bytes);
  return { credit: frequencies.credit, commonLevel, sha256: sha256(bytes) };
}
