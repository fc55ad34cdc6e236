// The built-in English definitions are kept in one file, which every English lexicon uses. So an
// imported list needs no copy of the definitions, and gets their corrections with each upgrade.
import Database from 'better-sqlite3';
import { BUILT_IN_DATA, englishDefinitionsFile } from '../paths';
import { replaceFile } from './replace-file';
import {
  senseReader,
  SENSES_SCHEMA,
  SenseWriter,
  type DefinitionSource,
  type Sense,
} from './senses';

export interface EnglishDefinitions {
  readonly sources: readonly DefinitionSource[];
  readonly sensesOf: (word: string) => Sense[];
  readonly defines: (word: string) => boolean;
}

let opened: EnglishDefinitions | undefined;

/** Each thread opens the file when it first needs a definition. */
export const englishDefinitions = (): EnglishDefinitions => (opened ??= open());

function open(): EnglishDefinitions {
  const database = new Database(englishDefinitionsFile(BUILT_IN_DATA), {
    readonly: true,
    fileMustExist: true,
  });
  // The file never changes, so the lock can be kept, which saves each lookup the system calls to
  // take it.
  database.pragma('locking_mode = EXCLUSIVE');
  database.pragma('cache_size = -2000');
  const json = database.prepare<[], string>('SELECT json FROM sources').pluck().get();
  const sources = JSON.parse(json ?? '[]') as DefinitionSource[];
  const findWord = database
    .prepare<[string]>('SELECT 1 FROM word_senses WHERE word = ? LIMIT 1')
    .pluck();
  return {
    sources,
    sensesOf: senseReader(database, sources),
    defines: (word) => findWord.get(word) !== undefined,
  };
}

export function writeEnglishDefinitions(
  dataDir: string,
  sensesByWord: ReadonlyMap<string, readonly Sense[]>,
): void {
  const database = new Database(':memory:');
  database.exec(`${SENSES_SCHEMA} CREATE TABLE sources (json TEXT NOT NULL);`);
  database.transaction(() => {
    const writer = new SenseWriter(database);
    for (const [word, senses] of sensesByWord) writer.add(word, senses);
    database.prepare('INSERT INTO sources VALUES (?)').run(JSON.stringify(writer.sources));
  })();
  replaceFile(englishDefinitionsFile(dataDir), database.serialize());
  database.close();
}
