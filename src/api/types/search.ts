import type { Judged, TableBody, TableQuery } from './common';
import type { PlayedTile, PositionFields, WordScore } from './moves';

export interface WordSearchQuery extends TableQuery {
  /**
   * The tiles to make words from: at most 21, of which at most 4 are blanks (`?`, `*` or `_`).
   * @maxLength 200
   */
  letters?: string;
  /**
   * Letters on the board, all of which the word must use besides.
   * @maxLength 200
   */
  through?: string;
  /** Whether a word uses `some` of the letters (the default) or `all`. */
  match?: 'some' | 'all';
  /**
   * The whole word, with `?` for one letter and `*` for any run.
   * @maxLength 200
   */
  pattern?: string;
  /**
   * The word's first letters.
   * @maxLength 200
   */
  startsWith?: string;
  /**
   * The word's last letters.
   * @maxLength 200
   */
  endsWith?: string;
  /**
   * Letters that stand together somewhere in the word.
   * @maxLength 200
   */
  contains?: string;
  /**
   * Letters that the word has, in any order. Repeats count.
   * @maxLength 200
   */
  includes?: string;
  /**
   * Letters that the word does not have.
   * @maxLength 200
   */
  excludes?: string;
  /**
   * The fewest tiles in the word.
   * @minimum 0
   * @maximum 1000
   */
  minLength?: number;
  /**
   * The most tiles in the word.
   * @minimum 0
   * @maximum 1000
   */
  maxLength?: number;
  /**
   * A lexicon whose words are left out.
   * @maxLength 100
   */
  notIn?: string;
  /** `points` (the default) and `length` descend. Ties are alphabetical. */
  sort?: 'points' | 'length' | 'alpha';
  /**
   * The size of the page; 100 by default.
   * @minimum 0
   * @maximum 1000
   */
  limit?: number;
  /**
   * How many words come before the page.
   * @minimum 0
   * @maximum 1000000000
   */
  offset?: number;
}

/** A word that passes every filter. */
export interface WordMatch {
  /** In capitals. */
  word: string;
  /** The face value of its tiles, with blanks as 0 and put where they cost least. */
  points: number;
  /** The letters that blanks stand for. */
  blanks: string[];
}

/** One page of the words that pass every filter. */
export interface WordMatches extends Judged {
  /** How many pass, on all pages. */
  total: number;
  words: WordMatch[];
}

export interface BestMoveFields extends PositionFields {
  /**
   * The size of the page; 20 by default.
   * @minimum 0
   * @maximum 1000
   */
  limit?: number;
  /**
   * How many plays come before the page.
   * @minimum 0
   * @maximum 1000000
   */
  offset?: number;
  /** Whether to count every legal play, which takes a little longer. */
  count?: boolean;
  /**
   * Squares that a play must cover, all of them: with a new tile, or by playing through the tile that is there.
   * @maxItems 676
   */
  covering?: string[];
  /**
   * Squares on which a play must put no tile.
   * @maxItems 676
   */
  avoiding?: string[];
}

export interface BestMovesQuery extends BestMoveFields, TableQuery {}

/** A position to find plays in. It needs a rack, in `rack` or in a CGP line. */
export interface BestMovesRequest extends BestMoveFields, TableBody {}

/** A legal play. */
export interface RankedMove {
  /** With its whole word spelled out, blanks in lower case. Send it back with `lowercase=blank`. */
  move: string;
  tiles: PlayedTile[];
  /** The words' scores and the bonus. */
  score: number;
  /** Whether it plays a whole rack. */
  bingo: boolean;
  /** The tiles left on the rack, in order, with `?` for a blank. */
  leave: string;
  /** The main word first. */
  words: WordScore[];
}

/** One page of the legal plays, by score. */
export interface BestMoves extends Judged {
  /** Ties are in a fixed order, plays without blanks first. */
  moves: RankedMove[];
  /** Only with `count=true`: the number of legal plays, on all pages. */
  total?: number;
}
