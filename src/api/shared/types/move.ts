export interface CaseField {
  /** What lower case means on a board or in a move: `blank`, an ordinary `tile`, or `auto` (the default), which allows for words typed without care for case. */
  lowercase?: 'auto' | 'blank' | 'tile';
}

export interface BoardFields extends CaseField {
  /**
   * Rows separated by `/` or line breaks, in which `.` is an empty square, a number is that many, and lower case is a blank. A whole CGP line, a pasted diagram and an array of rows work too. Left out, the board is empty.
   * @maxLength 20000
   */
  board?: string;
  /**
   * Words that are already down, such as `3C HELLO`, in any order. They are added to `board`, and need not touch the centre or each other, so the tiles near a play are enough.
   * @maxItems 700
   */
  onBoard?: string[];
}

export interface PositionFields extends BoardFields {
  /**
   * Earlier moves, laid on `board` and `onBoard` in order. Their words are not judged.
   * @maxItems 2000
   */
  played?: string[];
  /**
   * The player's tiles, in any letter case, with `?`, `*`, `_` or the separate word `blank` for a blank.
   * @maxLength 100
   */
  rack?: string;
}

export interface MoveField {
  /** `8H CAT` is across and `H8 CAT` down; or give the square, the word and `across` or `down`, in any order. Tiles played through are spelled out, dots, or in parentheses. `-ABC` is an exchange and `-` a pass. */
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

/** A tile that a play puts down. It can be sent back in `tiles`. */
export interface PlayedTile {
  /** Such as `H8`. */
  square: string;
  /** In capitals, also for a blank. */
  letter: string;
  /** Whether it is a blank. */
  blank: boolean;
}

export interface TimeField {
  /**
   * How long the search may take; 1,000 by default.
   * @minimum 0
   * @maximum 10000
   */
  milliseconds?: number;
}
