import { closeSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import Database from 'better-sqlite3';
import type { Alphabet } from '../rules/alphabet';
import { APPLICATION_ID, checksumWords, FORMAT_VERSION, SCHEMA, type Metadata } from './format';

export interface LexiconContent {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly alphabet: Alphabet;
  /** Distinct, and as `Alphabet.spell` gives them. */
  readonly words: readonly string[];
  /** If given, a file with any other checksum is not put in place. */
  readonly sha256?: string;
}

/** Writes under a temporary name and renames when complete, so `file` is always whole. */
export function writeLexicon(file: string, content: LexiconContent): Metadata {
  mkdirSync(path.dirname(file), { recursive: true });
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
  const { name, aliases, alphabet } = content;
  const words = content.words.toSorted();
  const insertWord = database.prepare('INSERT INTO words VALUES (?)');
  for (const word of words) insertWord.run(word);

  const checksum = checksumWords(database);
  if (content.sha256 !== undefined && checksum !== content.sha256) {
    throw new Error(`The words of ${name} have the checksum ${checksum}, not ${content.sha256}.`);
  }
  const metadata: Metadata = {
    name,
    aliases,
    alphabet: alphabet.forms,
    wordCount: words.length,
    sha256: checksum,
  };
  database.prepare('INSERT INTO metadata VALUES (?)').run(JSON.stringify(metadata));
  return metadata;
}
