// What a format's reader gives: an account of every line of a file.
import type { Alphabet } from '../../rules/alphabet';
import type { Variant } from '../../rules/variant';
import type { Sense } from '../senses';

/** Why a line gives no word. */
export const SKIP_REASONS = {
  blank: 'blank',
  heading: 'title, comment or number',
  'no-word': 'no word on it',
  filtered: 'left out by --only',
  phrase: 'more than one word',
  'proper-noun': 'proper noun',
  abbreviation: 'abbreviation',
  apostrophe: 'has an apostrophe',
  hyphen: 'has a hyphen',
  'not-letters': 'has a digit or a sign',
  'other-letters': 'has a letter that no tile has',
  'too-short': 'a single letter',
  'too-long': 'longer than any board',
  duplicate: 'duplicate',
  merged: 'repeats a word, with other text that is dropped',
  'unknown-sign': 'has an unknown sign',
  garbled: 'has a damaged character',
  unread: 'does not fit the format',
} as const;

export type SkipReason = keyof typeof SKIP_REASONS;

/** One line of a list, or one item of a JSON list or a word graph. */
export interface ListEntry {
  readonly line: number;
  /** The word as the file writes it, or the text of a skipped line. */
  readonly word: string;
  readonly definition?: string;
  /** The definition's lemma, labels and source, which only an export has. */
  readonly details?: Omit<Sense, 'text'>;
  /** The whole line, if it has other text that may hold the real word. */
  readonly wholeLine?: string;
  readonly skip?: SkipReason;
}

/** The options that say how a file is to be read. */
export interface ReadOptions {
  readonly format?: string;
  readonly column?: string;
  /** `COLUMN=VALUE`: only the rows with that value count. */
  readonly only?: string;
  readonly skipLines?: number;
  readonly encoding?: string;
}

/** What a reader needs to know of the import, whichever file it reads. */
export interface ReadContext {
  readonly alphabet: Alphabet;
  readonly language?: string;
  /** Whether the operator chose the tiles, or the file's name did. */
  readonly areTilesChosen?: boolean;
  /** The tile sets that a word graph may be for. */
  readonly variants?: readonly Variant[];
  /** A list that tells English words from others. */
  readonly english?: { has(word: string): boolean; readonly alphabet: Alphabet };
  /** The encoding to use if a file is not Unicode and its own options name none. */
  readonly usualEncoding?: string;
  /** Goes on where lines are lost, or the encoding or the tiles seem wrong. */
  readonly force?: boolean;
  readonly keepProperNouns?: boolean;
  readonly onProgress?: (stage: string) => void;
}

export interface Reading {
  readonly entries: () => Iterable<ListEntry>;
  /** Where the words are, as `--column` would say it. */
  readonly column?: string;
}

/** The file cannot be read. The message says where and why. */
export class FormatError extends Error {}

/** A command that accounts for every word of the file: the options to add, and what they give. */
export interface Offer {
  readonly options: { readonly format?: string; readonly variant?: string };
  readonly gives: string;
}

/** An import stops with this when only the operator can say how a file is to be read. */
export class UnclearError extends Error {
  constructor(
    why: string,
    readonly offers: readonly Offer[] = [],
  ) {
    super(why);
  }
}
