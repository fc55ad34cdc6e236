import type { Judged, TableBody, TableQuery, Violation } from './common';

export interface CaseField {
  /** What lower case means on a board or in a move: `blank`, an ordinary `tile`, or `auto` (the default), which allows for words typed without care for case. */
  lowercase?: 'auto' | 'blank' | 'tile';
}

export interface BoardFields extends CaseField {
  /**
   * Rows parted by `/` or line breaks, in which `.` is an empty square, a number is that many, and lower case is a blank. A whole CGP line, a pasted diagram and an array of rows work too. Left out, the board is empty.
   * @maxLength 20000
   */
  board?: string;
}

export interface PositionFields extends BoardFields {
  /**
   * Earlier moves, laid on `board` in order. Their words are not judged.
   * @maxItems 2000
   */
  played?: string[];
  /**
   * The player's tiles, in any letter case, with `?`, `*` or `_` for a blank.
   * @maxLength 100
   */
  rack?: string;
}

export interface MoveField {
  /** `8H CAT` is across and `H8 CAT` down. Tiles played through are spelled out, dots, or in parentheses. `-ABC` is an exchange and `-` a pass. */
  move?: string;
}

/** A new tile on a square. */
export interface TilePlacement {
  /** Such as `H8`. */
  square: string;
  /** Its letter, or the one that a blank stands for. */
  letter: string;
  /** Whether it is a blank. */
  blank?: boolean;
}

export interface MoveOrTiles extends MoveField {
  /**
   * A play as its new tiles, in place of `move`.
   * @maxItems 100
   */
  tiles?: TilePlacement[];
}

export interface BagField {
  /**
   * How many tiles are in the bag.
   * @minimum 0
   * @maximum 10000
   */
  bag?: number;
}

export interface MoveScoreQuery extends MoveField, PositionFields, TableQuery {}

/** A move to score. Give `move` or `tiles`. */
export interface MoveScoreRequest extends MoveOrTiles, PositionFields, TableBody {}

export interface MoveCheckQuery extends MoveField, PositionFields, BagField, TableQuery {}

/** A move to check. Give `move` or `tiles`. */
export interface MoveCheckRequest extends MoveOrTiles, PositionFields, BagField, TableBody {}

export interface BoardCheckQuery extends PositionFields, TableQuery {}

/** A board to check. */
export interface BoardCheckRequest extends PositionFields, TableBody {}

export interface BoardImageQuery extends MoveField, PositionFields, TableQuery {}

/** A board to draw, and perhaps a play to mark on it. */
export interface BoardImageRequest extends MoveOrTiles, PositionFields, TableBody {}

/** A tile that a play puts down. It can be sent back in `tiles`. */
export interface PlayedTile {
  /** Such as `H8`. */
  square: string;
  /** In capitals, also for a blank. */
  letter: string;
  /** Whether it is a blank. */
  blank: boolean;
}

/** What one tile adds to a word. */
export interface TileScore {
  /** Such as `H8`. */
  square: string;
  /** In capitals, also for a blank. */
  letter: string;
  /** Whether it is a blank. */
  blank: boolean;
  /** Whether this play put it there. */
  placed: boolean;
  /** Its value before any premium. */
  points: number;
  /** The letter premium that counts on this turn; 1 for none. */
  letterMultiplier: number;
}

/** A word on the board. */
export interface BoardWord {
  /** In capitals. */
  word: string;
  /** Where it starts: `8H` across, `H8` down. */
  at: string;
  /** Whether it may be played. */
  valid: boolean;
}

/** A word that a play forms, with its arithmetic. */
export interface WordScore extends BoardWord {
  /** The sum of its tiles, times `wordMultiplier`. */
  score: number;
  /** The product of the word premiums that count on this turn. */
  wordMultiplier: number;
  tiles: TileScore[];
}

/** What a move scores. An exchange or a pass scores 0. */
export interface MoveScore extends Judged {
  /** The move with its whole word spelled out, blanks in lower case. */
  move: string;
  /** The words' scores and the bonus. */
  score: number;
  /** Whether a whole rack was played. */
  bingo: boolean;
  /** The points for that. */
  bonus: number;
  /** The main word first. */
  words: WordScore[];
  /** The board after the move, as a CGP board field. */
  board: string;
}

/** Whether a move is legal. All from `move` to `board` is left out for a play that cannot lie there. */
export interface MoveCheck extends Judged {
  /** Whether no rule is broken. */
  legal: boolean;
  /** Every rule that is broken. */
  violations: Violation[];
  /** The tiles that a play takes from the rack, whether or not they can lie there. */
  tiles: PlayedTile[];
  /** The move with its whole word spelled out, blanks in lower case. */
  move?: string;
  /** The words' scores and the bonus. */
  score?: number;
  /** Whether a whole rack was played. */
  bingo?: boolean;
  /** The points for that. */
  bonus?: number;
  /** The main word first. */
  words?: WordScore[];
  /** The board after the move, as a CGP board field. */
  board?: string;
}

/** Whether a board could stand in a game without phonies. */
export interface BoardCheck extends Judged {
  /** Whether no rule is broken. */
  legal: boolean;
  /** Every rule that is broken. */
  violations: Violation[];
  /** The words across, then the words down. */
  words: BoardWord[];
  /** The tiles that are on neither the board nor the rack, in order, with `?` for a blank. */
  unseen: string;
  /** How many those are. */
  unseenCount: number;
  /** The rack as it was read, if there was one. */
  rack?: string;
  /** The board as it was read, as a CGP board field. */
  board: string;
}
