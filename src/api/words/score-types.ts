import type { ConfigQuery, Judged } from '../shared/types/common';

export interface BareWordScoreQuery extends ConfigQuery {
  /**
   * The tiles on double-letter squares. Name each by its position in the word, counted from 1, or by its letter if the word has that letter only once.
   * @maxItems 26
   */
  doubleLetter?: string[];
  /**
   * The tiles on triple-letter squares. Name each by its position in the word, counted from 1, or by its letter if the word has that letter only once.
   * @maxItems 26
   */
  tripleLetter?: string[];
  /**
   * The tiles that are blanks, which score nothing. Name each by its position in the word, counted from 1, or by its letter if the word has that letter only once. Lower case in the word does not mark a blank.
   * @maxItems 26
   */
  blanks?: string[];
  /**
   * How many double-word squares the newly placed tiles cover. `true` counts as 1.
   * @minimum 0
   * @maximum 8
   */
  doubleWord?: number;
  /**
   * How many triple-word squares the newly placed tiles cover. `true` counts as 1.
   * @minimum 0
   * @maximum 8
   */
  tripleWord?: number;
  /** Whether the play used every tile of a full rack. Such a play is called a bingo, and earns a bonus. */
  bingo?: boolean;
}

/** One tile of a word that is scored with no board. */
export interface BareTile {
  /** The tile's letter, in capitals. */
  letter: string;
  /** Whether the tile is a blank that stands for the letter. */
  blank: boolean;
  /** The tile's value before any multiplier. A blank is worth 0. */
  points: number;
  /** What the square multiplies the tile's value by: 1, 2 or 3. */
  letterMultiplier: number;
}

/** The score of one word on the premium squares that the request names. Any words that the play would form crosswise are not counted. */
export interface BareWordScore extends Judged {
  /** The word, in capitals. */
  word: string;
  /** The word's score, including the premium squares and any bonus. An invalid word is scored too. */
  score: number;
  /** Whether the word may be played, taking any house rules into account. */
  valid: boolean;
  /** Why the word is invalid: `not-in-lexicon`, `too-short`, `too-long`, `hyphen`, `apostrophe` or `not-letters` (the tiles cannot spell it). Left out for a valid word. */
  reason?: string;
  /** For an invalid word, a later edition of the lexicon that has the word. This is known only for words of up to four letters and for everyday words. */
  laterEdition?: string;
  /** Whether the word is mainly a slur or an obscenity. */
  offensive: boolean;
  /** Whether the word is unsuitable for a family audience without being offensive, such as a word about sex or drugs, or a mild swear word. */
  sensitive: boolean;
  /** The sum, for checking by hand, with blanks in lower case: `(Q10 + U1 + I1 + Z10×2) × 3 = 96`. */
  arithmetic: string;
  tiles: BareTile[];
  /** What the double-word and triple-word squares together multiply the word by. It is 1 if there are none. */
  wordMultiplier: number;
  /** The bonus for using every tile of a full rack, or 0 if the request did not set `bingo`. */
  bonus: number;
}
