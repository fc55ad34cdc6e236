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

/** One meaning of a word. */
export interface Definition {
  /** The word that it defines: the one looked up, or the one that that is a form of. */
  lemma: string;
  /** `noun`, `verb`, `adjective` or `adverb`, where the source says. */
  partOfSpeech?: string;
  /** The meaning. */
  text: string;
}

/** A word's ruling, its meanings and its neighbours. */
export interface WordDetails extends WordRuling {
  /** The word's own meanings first. Many playable words have none. */
  definitions: Definition[];
  /** Whom the definitions are owed to. Show it with them. */
  definitionSource?: string;
  /** The other words that the same tiles make. */
  anagrams: string[];
  /** The letters that make a word when put before it. */
  frontHooks: string[];
  /** The letters that make a word when put after it. */
  backHooks: string[];
  /** Only if it is invalid: the words made by adding, dropping or changing a letter, or by swapping two neighbours. */
  suggestions?: string[];
}
