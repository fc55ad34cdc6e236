// What the text of a list looks like, judged from a sample.
export type LetterCase = 'upper' | 'lower' | 'mixed';

export function caseOf(word: string): LetterCase {
  if (word === word.toLowerCase()) return 'lower';
  return word.replaceAll('ß', '') === word.replaceAll('ß', '').toUpperCase() ? 'upper' : 'mixed';
}

/** A list copied from a chat or a README comes in a code fence, which is as good as a comment. */
export const COMMENT = /^\s*(?:[#%*]|\/[/*]|;(?!\S*;)|[-=_~`]{2})/;

/** Study lists mark a word that is new, or only in one edition. `*` is not dropped: it marks a phony. */
export const withoutMarks = (text: string): string => text.replace(/^·|[#+$^!·]{1,4}$/g, '');

export const looksLikeWord = (text = ''): boolean => /^[\p{L}[\]·]{2,}$/u.test(withoutMarks(text));

/** A count, a score, a mark or nothing. */
export const hasNoLetter = (text: string): boolean => !/\p{L}/u.test(text);

export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

const SAMPLE_SIZE = 400;

/** From all over the body of a list, away from whatever heads it. */
export function sampleOf<T>(items: readonly T[]): T[] {
  const from = items.length < 4 ? 0 : Math.min(SAMPLE_SIZE, items.length >> 1);
  const count = Math.min(SAMPLE_SIZE, items.length - from);
  const stride = (items.length - from) / count;
  return Array.from({ length: count }, (_, at) => items[from + Math.floor(at * stride)]);
}

/** Whether `a` may come before `b` in a list sorted by alphabet, or by length first. */
export const ORDERS: readonly ((a: string, b: string) => boolean)[] = [
  (a, b) => a.toUpperCase() <= b.toUpperCase(),
  (a, b) => a.length < b.length || (a.length === b.length && a.toUpperCase() <= b.toUpperCase()),
];
