// What a piece of a list's text looks like.
export type LetterCase = 'upper' | 'lower' | 'mixed';

export function caseOf(word: string): LetterCase {
  if (!/\p{Lu}/u.test(word)) return 'lower';
  return word.replaceAll('ß', '') === word.replaceAll('ß', '').toUpperCase() ? 'upper' : 'mixed';
}

/** A code fence from a chat or a README, and Excel's `sep=` line, count as comments too. */
export const COMMENT = /^\s*(?:[#%*]|\/[/*]|;(?!\S*;)|[-=_~`]{2}|sep=.$)/;

/** Study lists mark a word that is new, or only in one edition. `*` is not dropped: it marks a phony. */
export const withoutMarks = (text: string): string => text.replace(/^·| ?[#+$^!·]{1,4}$/g, '');

export const looksLikeWord = (text = ''): boolean =>
  /^[\p{L}[\]·]{2,99}$/u.test(withoutMarks(text));

export const hasNoLetter = (text: string): boolean => !/\p{L}/u.test(text);

/** Hooks, the letters that extend a word, are written in alphabetical order. */
export const looksLikeHooks = (text: string): boolean =>
  /^\p{L}{1,32}$/u.test(text) && [...text].every((letter, at) => at === 0 || text[at - 1] < letter);

export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export const sameText = (a = '', b = ''): boolean => a.toLowerCase() === b.trim().toLowerCase();

export function sampleOf<T>(
  items: { length: number; at(index: number): T | undefined },
  from = 0,
): T[] {
  const length = Math.min(400, items.length - from);
  const stride = (items.length - from) / length;
  return Array.from({ length }, (_, at) => items.at(from + Math.floor(at * stride)) as T);
}

type Order = (a: string, b: string) => boolean;
const byAlphabet: Order = (a, b) => a <= b || a.localeCompare(b, 'en') <= 0;
const byLength: Order = (a, b) => (a.length === b.length ? byAlphabet(a, b) : a.length < b.length);

/** The orders that the words are in, if any. */
export const ordersOf = (words: readonly string[]): Order[] =>
  [byAlphabet, byLength].filter(
    (inOrder) => shareOf(words.slice(1), (next, at) => inOrder(words[at], next)) >= 0.95,
  );
