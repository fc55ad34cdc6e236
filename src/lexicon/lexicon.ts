import { createHash } from 'node:crypto';
import path from 'node:path';
import Database from 'better-sqlite3';
import { messageOf } from '../errors';
import { LEXICON_EXTENSION } from '../paths';
import { Alphabet } from '../rules/alphabet';
import type { Dictionary } from '../rules/dictionary';
import { editionWithChecksum, type Edition } from './editions';
import { englishDefinitions } from './english-definitions';
import { checksumWords, LOOKUPS, readMetadata, sha256, type Metadata } from './format';
import { fillAnagramIndex, readAnagramIndex, type AnagramIndex } from './graph/anagram-index';
import { fillForwardArcs } from './graph/forward-arcs';
import { layOutGraphMemory, type GraphMemory, type GraphParts } from './graph/memory';
import { spellsWord } from './graph/nodes';
import { fillWordTable, findWordId, type WordTable } from './graph/word-table';
import type { LaterWords } from './later-editions';
import { RARE } from './marks';
import { isFromWiktionary, senseReader, type DefinitionSource, type Sense } from './senses';
import { unfitWordsOf, type UnfitWords } from './unfit-words';

export class DamagedLexiconError extends Error {
  constructor(
    readonly file: string,
    cause: unknown,
  ) {
    super(`The lexicon file ${path.basename(file)} is damaged: ${messageOf(cause)}.`, { cause });
  }
}

const GRAPH_DAMAGE = 'its word graph does not match its checksum';

/** How much of a file to verify, from least to most. `graph` also leaves the graph loaded. */
export type Check = 'nothing' | 'words' | 'graph' | 'everything';

export const idOfFile = (file: string): string => path.basename(file, LEXICON_EXTENSION);

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** One lexicon file, open for reading. Its id is the file's name. */
export class Lexicon implements Dictionary {
  readonly id: string;
  readonly metadata: Metadata;
  /** The published edition whose words are exactly this lexicon's, if there is one. */
  readonly edition?: Edition;
  readonly alphabet: Alphabet;
  private readonly findWord: Database.Statement<[string], number>;
  private readonly findSenses: (word: string) => Sense[];
  readonly graphMemory: GraphMemory;
  /**
   * A later lexicon that was built from this one, and the words that differ. Once its graph is
   * loaded, asking it is quicker than reading this file.
   */
  successor?: { readonly lexicon: Lexicon; readonly changes: LaterWords };
  private readonly parts: GraphParts;
  private anagramIndex?: AnagramIndex;

  /** Opens a file and verifies it, or throws `DamagedLexiconError`. */
  static open(file: string, verify: Check = 'words', graphMemory?: GraphMemory): Lexicon {
    let database: Database.Database | undefined;
    try {
      database = new Database(file, { readonly: true, fileMustExist: true });
      const lexicon = new Lexicon(file, database, graphMemory);
      if (verify !== 'nothing' && checksumWords(database) !== lexicon.metadata.sha256)
        throw new Error('its words do not match their checksum');
      if (verify === 'graph') lexicon.loaded();
      if (verify === 'everything') lexicon.verifyTheRest();
      // The checks have read every page, and most will not be read again.
      database.pragma('shrink_memory');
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
    // The file never changes, so holding the lock permanently saves each lookup the system calls
    // for locking.
    database.pragma('locking_mode = EXCLUSIVE');
    // 6 MB holds the words of the largest built-in list; definitions can come from the system's cache.
    database.pragma('cache_size = -6000');
    const metadata = readMetadata(database);
    this.edition = editionWithChecksum(metadata.sha256);
    // A list that was imported without a name has its id as its name. The edition's name is more
    // useful.
    const isUnnamed = metadata.name === this.id;
    this.metadata = isUnnamed && this.edition ? { ...metadata, name: this.edition.name } : metadata;
    this.alphabet = new Alphabet(metadata.alphabet);
    ({ memory: this.graphMemory, parts: this.parts } = layOutGraphMemory(metadata, shared));
    this.findWord = database.prepare<[string], number>(LOOKUPS.word).pluck();
    this.findSenses = senseReader(
      database,
      metadata.definitionSources,
      metadata.version === 1 ? LOOKUPS.sensesOfVersion1 : LOOKUPS.senses,
    );
  }

  has(word: string): boolean {
    // A graph that is in memory anyway is quicker than the file, and needs no cache.
    if (this.isGraphLoaded)
      return spellsWord(this.parts.nodes, this.alphabet.readSpelled(word) ?? []);
    if (this.successor?.lexicon.isGraphLoaded) {
      const { lexicon, changes } = this.successor;
      return changes.dropped.has(word) || (!changes.added.has(word) && lexicon.has(word));
    }
    return this.reading(() => this.findWord.get(word) !== undefined);
  }

  /**
   * The word's senses in this file. If the lexicon borrows the built-in English definitions, those
   * are added, unless the file gives the word a sense that is not from Wiktionary.
   */
  senses(word: string): Sense[] {
    const own = this.ownSenses(word);
    const borrows =
      own.every(isFromWiktionary) && this.metadata.borrowsDefinitions && this.has(word);
    return borrows ? [...own, ...englishDefinitions().sensesOf(word)] : own;
  }

  ownSenses(word: string): Sense[] {
    return this.metadata.definitionSources.length === 0
      ? []
      : this.reading(() => this.findSenses(word));
  }

  /** Every source that a sense from this lexicon may have. */
  definitionSources(): DefinitionSource[] {
    const { definitionSources, borrowsDefinitions } = this.metadata;
    return [...definitionSources, ...(borrowsDefinitions ? englishDefinitions().sources : [])];
  }

  /** Whether most people know the word; undefined if the lexicon has no frequencies. */
  isCommon(word: string): boolean | undefined {
    if (!this.metadata.frequencies) return undefined;
    const { words } = this.loaded();
    const id = findWordId(words, this.alphabet.readSpelled(word) ?? []);
    return id !== undefined && (words.marks[id] & RARE) === 0;
  }

  get language(): string | undefined {
    return this.metadata.language;
  }

  get unfitWords(): UnfitWords {
    return unfitWordsOf(this);
  }

  /** Sorted. */
  words(): string[] {
    return this.reading(() =>
      this.database.prepare<[], string>('SELECT word FROM words ORDER BY word').pluck().all(),
    );
  }

  get isGraphLoaded(): boolean {
    return Atomics.load(this.parts.loadedFlag, 0) === 1;
  }

  graph(): Uint32Array {
    return this.loaded().nodes;
  }

  /**
   * Returns the graph, which the first thread to need it loads into shared memory. Two threads may
   * load it at once, since they write the same bytes.
   */
  loaded(): GraphParts {
    if (this.isGraphLoaded) return this.parts;
    const { loadedFlag, nodes, words, forwardArcs } = this.parts;
    return this.reading(() => {
      const bytes = bytesOf(nodes);
      let filled = 0;
      for (const part of this.storedGraph()) {
        bytes.set(part, filled);
        filled += part.length;
      }
      if (sha256(bytes) !== this.metadata.graphSha256) throw new Error(GRAPH_DAMAGE);
      fillForwardArcs(forwardArcs, nodes);
      fillWordTable(words, nodes);
      this.fillLevelsAndMarks(words);
      Atomics.store(loadedFlag, 0, 1);
      return this.parts;
    });
  }

  get hasAnagramIndex(): boolean {
    this.anagramIndex ??= readAnagramIndex(this.parts.anagramIndex);
    return this.anagramIndex !== undefined;
  }

  /** The index is built by the first search for the best plays, on whichever thread that runs. */
  anagrams(): AnagramIndex {
    const [memory, { wordCount }] = [this.parts.anagramIndex, this.metadata];
    this.anagramIndex ??= readAnagramIndex(memory);
    return (this.anagramIndex ??= fillAnagramIndex(memory, wordCount, this.graph()));
  }

  close(): void {
    this.database.close();
  }

  private verifyTheRest(): void {
    const hash = createHash('sha256');
    for (const part of this.storedGraph()) hash.update(part);
    if (hash.digest('hex') !== this.metadata.graphSha256) throw new Error(GRAPH_DAMAGE);
    this.readFrequencies();
    if (this.database.pragma('quick_check(1)', { simple: true }) !== 'ok')
      throw new Error('SQLite finds its pages corrupt');
  }

  private storedGraph(): Iterable<Buffer> {
    return this.database
      .prepare<[], Buffer>('SELECT bytes FROM graph ORDER BY part')
      .pluck()
      .iterate();
  }

  private fillLevelsAndMarks(table: WordTable): void {
    const { levels } = table;
    const stored = this.readFrequencies();
    bytesOf(levels).set(stored.subarray(0, levels.byteLength));
    const commonBytes = stored.subarray(levels.byteLength);
    const commonLevel = this.metadata.frequencies?.commonLevel ?? Infinity;
    // Another thread may be reading the table already, so only final values are written to it.
    const marks = this.unfitWords.marksOfAll(table);
    for (let id = 0; id < marks.length; id++)
      if (commonBytes[id] !== 1 && levels[id] < commonLevel) marks[id] |= RARE;
    table.marks.set(marks);
  }

  private readFrequencies(): Uint8Array {
    const { frequencies } = this.metadata;
    if (!frequencies) return new Uint8Array(0);
    const bytes = this.database
      .prepare<[], Buffer>('SELECT bytes FROM frequency_levels')
      .pluck()
      .get();
    if (bytes && sha256(bytes) === frequencies.sha256) return bytes;
    throw new Error('its word frequencies do not match their checksum');
  }

  private reading<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw new DamagedLexiconError(this.file, error);
    }
  }
}
