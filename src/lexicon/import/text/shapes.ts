// What a piece of a list's text looks like.
export function caseOf(word: string): 'upper' | 'lower' | 'mixed' {
  if (!/\p{Lu}/u.test(word)) return 'lower';
  return word.replaceAll('ß', '') === word.replaceAll('ß', '').toUpperCase() ? 'upper' : 'mixed';
}

/** A code fence and Excel's `sep=` line count as comments too. A star before one word is a bullet. */
const COMMENT = /^\s*(?:[#%]|\*(?! ?\p{L}+\s*$)|\/[/*]|;(?!\S*;)|[-=_~`]{2}|sep=.$)/u;

/**
 * Study lists put a symbol after a word that is new or rare. The symbols left out here are part of
 * an entry: a hyphen, an apostrophe, a full stop, Hunspell's slash, a bracket or a damaged character.
 */
const MARKS = /^·| ?(?:(?![-'`´./"()[\]{}\ufffd])[\p{P}\p{S}]){1,4}$/gu;

export const withoutMarks = (text: string): string => text.replace(MARKS, '');

export const looksLikeWord = (text = ''): boolean =>
  /^[\p{L}[\]·]{2,99}$/u.test(withoutMarks(text));

export const hasNoLetter = (text: string): boolean => !/\p{L}/u.test(text);

/** A line with no letter, or a comment. */
export const isEmpty = (line: string): boolean => hasNoLetter(line) || COMMENT.test(line);

/** Hooks, the letters that extend a word, are written in alphabetical order, and may have marks. */
export function looksLikeHooks(text: string): boolean {
  const letters = text.replace(/[#+$^!]/g, '');
  const isInOrder = (letter: string, at: number): boolean => at === 0 || letters[at - 1] < letter;
  return /^\p{L}{1,32}$/u.test(letters) && [...letters].every(isInOrder);
}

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

/** Up to `most` words, evenly spaced among all `count` of them. Each is a copy. */
export function sampleWords(
  words: Iterable<Iterable<number>>,
  count: number,
  most: number,
): number[][] {
  const stride = Math.ceil(count / most);
  const sample: number[][] = [];
  let at = 0;
  for (const word of words) if (at++ % stride === 0) sample.push([...word]);
  return sample;
}

type Order = (a: string, b: string) => boolean;
const byAlphabet: Order = (a, b) => a <= b || a.localeCompare(b, 'en') <= 0;
const byLength: Order = (a, b) => (a.length === b.length ? byAlphabet(a, b) : a.length < b.length);

/** The sort orders, alphabetical or by length, that nearly all the words follow. */
export const ordersOf = (words: readonly string[]): Order[] =>
  [byAlphabet, byLength].filter(
    (inOrder) => shareOf(words.slice(1), (next, at) => inOrder(words[at], next)) >= 0.95,
  );
