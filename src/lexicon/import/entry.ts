import type { Sense } from '../format';

/** Why a line gives no word. */
export const SKIP_REASONS = {
  blank: 'blank',
  heading: 'title, licence or comment',
  phrase: 'more than one word',
  'proper-noun': 'proper noun',
  abbreviation: 'abbreviation',
  apostrophe: 'has an apostrophe',
  hyphen: 'has a hyphen',
  'not-letters': 'not spelled with the tiles',
  'too-short': 'a single letter',
  'too-long': 'longer than any board',
  duplicate: 'duplicate',
} as const;

export type SkipReason = keyof typeof SKIP_REASONS;

/** One line of a list, or one item of a JSON one. */
export interface ListEntry {
  readonly line: number;
  /** As it is written. */
  readonly word: string;
  readonly definition?: string;
  /** What an export says of that definition. */
  readonly details?: Omit<Sense, 'text'>;
  readonly skip?: SkipReason;
}

export interface ListReading {
  /** How the file was read, for the report. */
  readonly format: string;
  readonly entries: readonly ListEntry[];
}

export type LetterCase = 'upper' | 'lower' | 'mixed';

export function caseOf(word: string): LetterCase {
  if (word === word.toLowerCase()) return 'lower';
  return word === word.toUpperCase() ? 'upper' : 'mixed';
}

export const looksLikeWord = (text: string): boolean => /^[\p{L}[\]·]+[#+$]?$/u.test(text);

export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

const SAMPLE_SIZE = 400;

/** Lines from the body of a list, away from whatever heads it. */
export function sampleOf<T>(items: readonly T[]): T[] {
  const from = items.length < 4 ? 0 : Math.floor(items.length / 2);
  return items.slice(from, from + SAMPLE_SIZE);
}

/** Whether `a` may come before `b` in a list sorted by alphabet, or by length first. */
export const ORDERS: readonly ((a: string, b: string) => boolean)[] = [
  (a, b) => a.toUpperCase() <= b.toUpperCase(),
  (a, b) => a.length < b.length || (a.length === b.length && a.toUpperCase() <= b.toUpperCase()),
];
