// Finds the words that are related to a word: its anagrams, the anagrams with one more letter, and
// the longer words that start or end with it.
import type { HouseWords } from '../rules/dictionary';
import { MAX_SIDE } from '../rules/square';
import { BLANK } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { compareWords } from './graph/word-table';
import type { Lexicon } from './lexicon';
import type { Marks } from './marks';
import { planWordSearch, type WordQuery } from './search/word-query';
import { searchWords } from './search/word-search';

const MAX_EXTENSIONS = 500;

export interface Relatives {
  /** The other words that the same tiles make. */
  readonly anagrams: string[];
  readonly oneLetterMore: string[];
  /** The longer words that start or end with the word, shortest first. */
  readonly extensions: string[];
  readonly extensionCount: number;
}

export function findRelatives(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  word: string,
  hidden: Marks,
): Relatives {
  const letters = variant.alphabet.readSpelled(word) ?? [];
  if (letters.length === 0 || letters.length > MAX_SIDE)
    return { anagrams: [], oneLetterMore: [], extensions: [], extensionCount: 0 };
  const find = (filters: Partial<WordQuery>): { total: number; words: string[] } => {
    const query = { sort: 'alpha', offset: 0, limit: Infinity, hidden, ...filters } as const;
    const { total, words } = searchWords(planWordSearch(lexicon, variant, house, query));
    return { total, words: words.map((found) => found.word) };
  };
  const longer = {
    minLength: letters.length + 1,
    sort: 'shortest',
    limit: MAX_EXTENSIONS,
  } as const;
  const [after, before] = [
    find({ ...longer, startsWith: letters }),
    find({ ...longer, endsWith: letters }),
  ];
  const both = find({ ...longer, startsWith: letters, endsWith: letters, limit: 0 });
  const extensions = [...new Set([...after.words, ...before.words])]
    .map((other) => ({ other, tiles: variant.alphabet.readSpelled(other) ?? [] }))
    .sort((a, b) => a.tiles.length - b.tiles.length || compareWords(a.tiles, b.tiles));
  return {
    anagrams: find({ letters, useAll: true }).words.filter((other) => other !== word),
    oneLetterMore: find({ letters: [...letters, BLANK], useAll: true }).words,
    extensions: extensions.slice(0, MAX_EXTENSIONS).map(({ other }) => other),
    extensionCount: after.total + before.total - both.total,
  };
}
