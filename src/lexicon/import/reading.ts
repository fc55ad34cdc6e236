// What a format's reader gives: an account of every line of a file.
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
  garbled: 'has a damaged character',
  unread: 'does not fit the format',
} as const;

export type SkipReason = keyof typeof SKIP_REASONS;

/** One line of a list, or one item of a JSON list or a word graph. */
export interface ListEntry {
  readonly line: number;
  /** As it is written. A skipped line has its text here. */
  readonly word: string;
  readonly definition?: string;
  /** What an export says of that definition. */
  readonly details?: Omit<Sense, 'text'>;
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

/** One way to read a file. */
export interface Reading {
  readonly entries: () => Iterable<ListEntry>;
  /** What chooses this reading among those of its format. */
  readonly options?: ReadOptions;
  /** Why it is taken only if the operator asks for it. */
  readonly doubt?: string;
}

/** The file cannot be in the format that was tried. The message says where and why. */
export class FormatError extends Error {}

/** A command that would work: the options to add, and what they would give. */
export interface Choice {
  readonly options: ReadOptions;
  readonly variant?: string;
  readonly force?: boolean;
  readonly gives: string;
}

/** An import stops with this when the operator has to decide how a file is read. */
export class ChoiceNeededError extends Error {
  /** Set when the file is a list of words to leave out, which has options of its own. */
  isExclusion = false;

  constructor(
    message: string,
    readonly choices: readonly Choice[],
  ) {
    super(message);
  }
}
