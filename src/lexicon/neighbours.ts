import { splitSymbols } from '../notation/text';
import type { Alphabet } from '../rules/alphabet';
import type { Dictionary, HouseWords } from '../rules/dictionary';
import { MAX_SIDE } from '../rules/square';
import type { Variant } from '../rules/variant';
import type { Lexicon } from './lexicon';
import { planWordSearch } from './word-query';
import { searchWords } from './word-search';

/** The other words that the same tiles make. */
export function findAnagrams(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  word: string,
): string[] {
  const letters = variant.alphabet.readSpelled(word);
  if (!letters || letters.length > MAX_SIDE) return [];
  const query = { letters, useAll: true, sort: 'alpha', offset: 0, limit: Infinity } as const;
  const { words } = searchWords(planWordSearch(lexicon, variant, house, query));
  return words.map((found) => found.word).filter((other) => other !== word);
}

/** The letters that make a word when put before, and after, this one. */
export function findHooks(
  dictionary: Dictionary,
  alphabet: Alphabet,
  word: string,
): { front: string[]; back: string[] } {
  const { labels } = alphabet;
  return {
    front: labels.filter((label) => dictionary.has(label + word)),
    back: labels.filter((label) => dictionary.has(word + label)),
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
