// The words that are near a word: by its letters, its ends or a slip of the finger.
import { splitSymbols } from '../notation/text';
import type { Alphabet } from '../rules/alphabet';
import type { Dictionary, HouseWords } from '../rules/dictionary';
import { MAX_SIDE } from '../rules/square';
import { BLANK } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { compareWords } from './graph/word-table';
import type { Lexicon } from './lexicon';
import { planWordSearch, type WordQuery } from './search/word-query';
import { searchWords } from './search/word-search';

const MAX_EXTENSIONS = 500;

export interface Relatives {
  /** The other words that the same tiles make. */
  readonly anagrams: string[];
  readonly oneLetterMore: string[];
  /** The shortest first. */
  readonly extensions: string[];
  readonly extensionCount: number;
}

export function findRelatives(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  word: string,
  hideOffensive: boolean,
): Relatives {
  const letters = variant.alphabet.readSpelled(word) ?? [];
  if (letters.length === 0 || letters.length > MAX_SIDE)
    return { anagrams: [], oneLetterMore: [], extensions: [], extensionCount: 0 };
  const find = (filters: Partial<WordQuery>): { total: number; words: string[] } => {
    const query = { sort: 'alpha', offset: 0, limit: Infinity, hideOffensive, ...filters } as const;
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

/** The words made by adding, dropping or changing one symbol, or by swapping two neighbours. */
export function findOneEditAway(
  dictionary: Dictionary,
  alphabet: Alphabet,
  typed: string,
): string[] {
  const symbols = splitSymbols(typed);
  if (symbols.length > MAX_SIDE + 1) return [];
  const { labels } = alphabet;
  const candidates = new Set<string>();
  const edit = (at: number, dropped: number, ...added: string[]): void =>
    void candidates.add(symbols.toSpliced(at, dropped, ...added).join(''));
  for (let at = 0; at <= symbols.length; at++) {
    edit(at, 1);
    if (at + 1 < symbols.length) edit(at, 2, symbols[at + 1], symbols[at]);
    for (const label of labels) {
      edit(at, 0, label);
      edit(at, 1, label);
    }
  }
  candidates.delete(typed);
  return [...candidates].filter((word) => dictionary.has(word)).sort();
}
