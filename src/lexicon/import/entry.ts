import type { Sense } from '../senses';

/** Why a line gives no word. */
export const SKIP_REASONS = {
  blank: 'blank',
  heading: 'title, licence or comment',
  'no-word': "nothing in the words' column",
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
  /** They can be gone through more than once. */
  readonly entries: Iterable<ListEntry>;
}
