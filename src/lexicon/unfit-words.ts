// Tells which words of a language are offensive, and which are sensitive. The code calls both kinds
// "unfit".
import type { Alphabet } from '../rules/alphabet';
import { languageOf } from '../rules/language';
import type { WordTable } from './graph/word-table';
import { NO_MARKS, OFFENSIVE, SENSITIVE, type Marks } from './marks';
import { WordPatterns } from './word-patterns';

/** Words must be spelled in the tiles of the given alphabet. They need not be in any lexicon. */
export class UnfitWords {
  private readonly offensive: WordPatterns;
  private readonly sensitive: WordPatterns;

  constructor(language: string, alphabet: Alphabet) {
    this.offensive = new WordPatterns('offensive', language, alphabet);
    this.sensitive = new WordPatterns('sensitive', language, alphabet);
  }

  /** A word that is on both lists is marked only as offensive. */
  marksOf(word: string): Marks {
    if (this.offensive.has(word)) return OFFENSIVE;
    return this.sensitive.has(word) ? SENSITIVE : NO_MARKS;
  }

  hasAnyMark(word: string, marks: Marks): boolean {
    return marks !== NO_MARKS && (this.marksOf(word) & marks) !== 0;
  }

  /** The marks of every word of the table, by its id. */
  marksOfAll(table: WordTable): Uint8Array {
    const marks = new Uint8Array(table.masks.length);
    for (const id of this.sensitive.idsIn(table)) marks[id] = SENSITIVE;
    for (const id of this.offensive.idsIn(table)) marks[id] = OFFENSIVE;
    return marks;
  }
}

const known = new WeakMap<Alphabet, UnfitWords>();

/**
 * `owner` is a variant or a lexicon. Each has its own alphabet object, which is the key of the
 * cache.
 */
export function unfitWordsOf(owner: {
  readonly alphabet: Alphabet;
  readonly language?: string;
}): UnfitWords {
  const words = known.get(owner.alphabet) ?? new UnfitWords(languageOf(owner), owner.alphabet);
  known.set(owner.alphabet, words);
  return words;
}
