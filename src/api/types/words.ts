import type { Judged, TableBody, TableQuery } from './common';

/** Whether a word is good. */
export interface WordRuling extends Judged {
  /** The word, in capitals. */
  word: string;
  /** Whether it may be played, house rules included. */
  valid: boolean;
  /** The face value of its tiles; 0 if tiles cannot spell it. */
  points: number;
  /** The ids of the installed lexicons that have it. */
  validIn: string[];
  /** Only if it is invalid: `not-in-lexicon`, `too-short`, `too-long`, `hyphen`, `apostrophe` or `not-letters`. */
  reason?: string;
}

export interface WordList {
  /**
   * The words, in any letter case.
   * @minItems 1
   * @maxItems 10000
   */
  words: string[];
}

export interface WordChecksQuery extends WordList, TableQuery {}

/** Words to check. */
export interface WordChecksRequest extends WordList, TableBody {}

/** The ruling on one word of a list. */
export interface WordCheck {
  /** The word, in capitals. */
  word: string;
  /** Whether it may be played. */
  valid: boolean;
}

/** The rulings on a list of words. */
export interface WordChecks extends Judged {
  /** Whether every word is good. */
  allValid: boolean;
  /** In the order given. */
  results: WordCheck[];
}
