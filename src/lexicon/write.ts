import { createHash } from 'node:crypto';
import path from 'node:path';
import Database from 'better-sqlite3';
import type { Alphabet } from '../rules/alphabet';
import { APPLICATION_ID, FORMAT_VERSION, SCHEMA, sha256, type Metadata } from './format';
import { perMillionByLevel, toLevels, type Frequencies } from './frequencies';
import { collectGarbage } from './garbage';
import { buildGraph } from './graph/build';
import { spellOut } from './graph/spell-out';
import { replaceFile, requireWritable } from './replace-file';
import { SenseWriter, type SenseFinder } from './senses';
import { WordSet } from './word-set';

export interface LexiconContent extends Pick<
  Metadata,
  'name' | 'variant' | 'language' | 'age' | 'defaultOrder'
> {
  readonly alphabet: Alphabet;
  /** Strings are as `Alphabet.spell` gives them. */
  readonly words: WordSet | readonly string[];
  /** The checksum that the words must have. If they have another, no file is written. */
  readonly sha256?: string;
  /** A sense that is returned for several words is stored once. */
  readonly sensesOf?: SenseFinder;
  /**
   * Says whether the built-in English definitions cover a word. Given only if the list borrows
   * them.
   */
  readonly canBorrow?: (word: string) => boolean;
  readonly frequencies?: Frequencies;
  readonly onProgress?: (stage: string) => void;
}

/** The graph is stored in parts so that loading it never holds a second copy. */
const GRAPH_PART_BYTES = 1 << 18;
const WORDS_IN_A_BATCH = 10_000;
const WORDS_BETWEEN_REPORTS = 1_000_000;

/**
 * The database is built in memory, so that an interrupted import leaves no file behind. For a dry
 * run, `file` is undefined.
 */
export function writeLexicon(file: string | undefined, content: LexiconContent): Metadata {
  if (file !== undefined) requireWritable(path.dirname(file));
  const database = new Database(':memory:');
  try {
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${FORMAT_VERSION}`);
    database.exec(SCHEMA);
    const metadata = database.transaction(insertContent)(database, content);
    if (file === undefined) return metadata;
    content.onProgress?.('Saving');
    replaceFile(file, database.serialize());
    return metadata;
  } finally {
    database.close();
  }
}

function insertContent(database: Database.Database, content: LexiconContent): Metadata {
  const { name, variant, language, age, defaultOrder } = content;
  const { alphabet, words, sensesOf, frequencies, onProgress } = content;
  const set = words instanceof WordSet ? words : WordSet.of(alphabet, words);
  onProgress?.('Building the word graph');
  const isLarge = set.size > WORDS_BETWEEN_REPORTS;
  if (isLarge) collectGarbage();
  const graph = buildGraph(set);
  if (isLarge) collectGarbage();
  onProgress?.('Indexing the words');
  const checksum = insertWords(database, graph, content);
  if (content.sha256 !== undefined && checksum !== content.sha256) {
    throw new Error(`The words of ${name} have the checksum ${checksum}, not ${content.sha256}.`);
  }
  if (sensesOf) onProgress?.('Storing the definitions');
  const definitions = insertDefinitions(database, graph, content);
  const bytes = new Uint8Array(graph.buffer);
  const insertPart = database.prepare('INSERT INTO graph (bytes) VALUES (?)');
  for (let from = 0; from < bytes.length; from += GRAPH_PART_BYTES)
    insertPart.run(bytes.subarray(from, from + GRAPH_PART_BYTES));

  const metadata: Metadata = {
    name,
    alphabet: alphabet.forms,
    variant,
    language,
    wordCount: set.size,
    sha256: checksum,
    age,
    defaultOrder,
    ...definitions,
    frequencies: frequencies && insertFrequencies(database, graph, alphabet, set.size, frequencies),
    graphBytes: bytes.length,
    graphSha256: sha256(bytes),
  };
  database.prepare('INSERT INTO metadata VALUES (?)').run(JSON.stringify(metadata));
  return metadata;
}

/** Returns the checksum of the words. */
function insertWords(
  database: Database.Database,
  graph: Uint32Array,
  { alphabet, onProgress }: LexiconContent,
): string {
  const insert = database.prepare('INSERT INTO words SELECT value FROM json_each(?)');
  const hash = createHash('sha256');
  let batch: string[] = [];
  let count = 0;
  const flush = (): void => {
    insert.run(JSON.stringify(batch));
    if (batch.length > 0) hash.update(`${batch.join('\n')}\n`);
    batch = [];
  };
  spellOut(graph, alphabet, 'byBytes', (word) => {
    if (batch.push(word) === WORDS_IN_A_BATCH) flush();
    if (++count % WORDS_BETWEEN_REPORTS === 0)
      onProgress?.(`Indexed ${count.toLocaleString('en')} words`);
  });
  flush();
  return hash.digest('hex');
}

function insertDefinitions(
  database: Database.Database,
  graph: Uint32Array,
  { alphabet, sensesOf, canBorrow }: LexiconContent,
): Pick<Metadata, 'borrowsDefinitions' | 'definedCount' | 'definitionSources'> {
  const writer = new SenseWriter(database);
  let definedCount = 0;
  if (sensesOf ?? canBorrow) {
    spellOut(graph, alphabet, 'byBytes', (word) => {
      const senses = sensesOf?.(word) ?? [];
      writer.add(word, senses);
      if (senses.length > 0 || canBorrow?.(word)) definedCount++;
    });
  }
  return { borrowsDefinitions: canBorrow && true, definedCount, definitionSources: writer.sources };
}

function insertFrequencies(
  database: Database.Database,
  graph: Uint32Array,
  alphabet: Alphabet,
  wordCount: number,
  frequencies: Frequencies,
): Metadata['frequencies'] {
  const counts = new Float64Array(wordCount);
  const isCommon = new Uint8Array(wordCount);
  const common = new Set(frequencies.common);
  let id = 0;
  spellOut(graph, alphabet, 'byAlphabet', (word) => {
    counts[id] = frequencies.counts[word] ?? 0;
    isCommon[id] = Number(counts[id] > 0 && common.has(word));
    id++;
  });
  const levels = toLevels(counts);
  const bytes = Buffer.concat([new Uint8Array(levels.buffer), isCommon]);
  database.prepare('INSERT INTO frequency_levels VALUES (?)').run(bytes);
  const { credit, total } = frequencies;
  const perMillion = total === undefined ? undefined : perMillionByLevel(counts, levels, total);
  return { credit, perMillion, sha256: sha256(bytes) };
}
