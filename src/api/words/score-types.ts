import type { ConfigQuery, Judged } from '../shared/types/common';

export interface BareWordScoreQuery extends ConfigQuery {
  /**
   * The tiles on double-letter squares: places counted from 1, or letters that the word has once.
   * @maxItems 26
   */
  doubleLetter?: string[];
  /**
   * The tiles on triple-letter squares, named in the same way.
   * @maxItems 26
   */
  tripleLetter?: string[];
  /**
   * The tiles that are blanks, named in the same way. Letter case in the word marks no blank.
   * @maxItems 26
   */
  blanks?: string[];
  /**
   * How many double-word squares the new tiles cover. `true` is 1.
   * @minimum 0
   * @maximum 8
   */
  doubleWord?: number;
  /**
   * How many triple-word squares the new tiles cover. `true` is 1.
   * @minimum 0
   * @maximum 8
   */
  tripleWord?: number;
  /** Whether a whole rack was played, which adds the bonus. */
  bingo?: boolean;
}

/** One tile of a word that is scored with no board. */
export interface BareTile {
  /** In capitals. */
  letter: string;
  /** Whether a blank stands for it. */
  blank: boolean;
  /** Before any premium; 0 for a blank. */
  points: number;
  /** 1, 2 or 3. */
  letterMultiplier: number;
}

/** What one word scores on the premiums given. Words formed across it are not counted. */
export interface BareWordScore extends Judged {
  /** The word, in capitals. */
  word: string;
  /** With its premiums and the bonus. An invalid word is scored too. */
  score: number;
  /** Whether it may be played, house rules included. */
  valid: boolean;
  /** As in a word's ruling. */
  reason?: string;
  /** As in a word's ruling. */
  laterEdition?: string;
  /** As in a word's ruling. */
  offensive: boolean;
  /** As in a word's ruling. */
  sensitive: boolean;
  /** The sum, for checking by hand, with blanks in lower case: `(Q10 + U1 + I1 + Z10×2) × 3 = 96`. */
  arithmetic: string;
  tiles: BareTile[];
  /** The product of the word premiums. */
  wordMultiplier: number;
  /** The bingo bonus, or 0. */
  bonus: number;
}
