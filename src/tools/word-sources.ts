import { readdirSync, readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import type { Age } from '../lexicon/format';
import { LATER_WORDS } from '../lexicon/later-editions';
import { inPackage } from '../paths';

/** Where a built-in lexicon's words come from, and the word count and checksum to expect. */
export interface WordSource {
  readonly id: string;
  readonly name: string;
  /** A data file of a pinned development dependency. */
  readonly file: string;
  readonly encoding: 'lines' | 'packed-trie';
  /** Given if the changes in `data/later-words.json` are applied to the file's words. */
  readonly age?: Age;
  readonly wordCount: number;
  readonly sha256: string;
}

export function listSources(): WordSource[] {
  return readdirSync(inPackage('data', 'sources')).map(
    (name) => JSON.parse(readFileSync(inPackage('data', 'sources', name), 'utf8')) as WordSource,
  );
}

export function readWords({ file, encoding, age }: WordSource): string[] {
  const text = readFileSync(require.resolve(file), 'utf8');
  const words =
    encoding === 'lines' ? text.toUpperCase().split(/\s+/).filter(Boolean) : unpackTrie(text);
  const later = age && LATER_WORDS.get(age.edition);
  return later ? [...words.filter((word) => !later.dropped.has(word)), ...later.added] : words;
}

const HAS_SIBLING = 0x80000000;
const FIRST_CHILD = 0xffffff;
const END_OF_WORD = '$';

/**
 * The text is quoted lines of base64, which decode to zlib data. That inflates to 32-bit records,
 * each with a flag for a following sibling, an ASCII letter, and the index of its first child.
 */
function unpackTrie(text: string): string[] {
  const records = inflateSync(Buffer.from(text.replace(/["\s]/g, ''), 'base64'));
  const words: string[] = [];
  const visit = (first: number, prefix: string): void => {
    for (let index = first, more = true; more; index++) {
      const record = records.readUInt32LE(index * 4);
      const letter = String.fromCharCode((record >>> 24) & 0x7f);
      if (letter === END_OF_WORD) words.push(prefix.toUpperCase());
      else visit(record & FIRST_CHILD, prefix + letter);
      more = (record & HAS_SIBLING) !== 0;
    }
  };
  visit(0, '');
  return words;
}
