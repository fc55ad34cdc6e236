export interface CaseField {
  /** What a lower-case letter means on a board or in a move. With `blank` it is a blank tile, and programs should send this value. With `tile` it is an ordinary tile. With `auto` (the default), the service works out what a person meant, and refuses the request if that is unclear. */
  lowercase?: 'auto' | 'blank' | 'tile';
}

export interface BoardFields extends CaseField {
  /**
   * The board's rows from top to bottom, separated by `/` or line breaks. In a row, `.` is an empty square, a number is that many empty squares, and a lower-case letter is a blank tile. You can also send an array of rows, a pasted text diagram, or a whole line of CGP (Crossword Game Position, a format that other word-game programs use). The default is an empty board.
   * @maxLength 20000
   */
  board?: string;
  /**
   * Words that are already on the board, in any order, each written as a play, such as `3C HELLO`. They are added to `board`. They need not touch the centre or each other, so you can give just the words near a play.
   * @maxItems 700
   */
  onBoard?: string[];
}

export interface PositionFields extends BoardFields {
  /**
   * Earlier moves in the order in which they were made, such as `8H CAT`. They are added after `board` and `onBoard`. Each play must be placed legally, but its words are not checked against the word list.
   * @maxItems 2000
   */
  played?: string[];
  /**
   * The tiles that the player holds, in any letter case. For a blank, write `?`, `*`, `_` or the separate word `blank`.
   * @maxLength 100
   */
  rack?: string;
}

export interface MoveField {
  /** The move. A play is its first square and its word: `8H CAT` goes across from row 8, column H, and `H8 CAT` goes down from the same square. You can also give the square, the word and `across` or `down`, in any order. A lower-case letter is a blank tile. Tiles that are already on the board may be spelled out, written as dots or put in parentheses. `-ABC` exchanges the tiles A, B and C, and `-` is a pass. */
  move?: string;
}

/** A new tile on a square. */
export interface TilePlacement {
  /** The square, as a column letter and a row number, such as `H8`. */
  square: string;
  /** The tile's letter. For a blank, give the letter that the blank stands for. */
  letter: string;
  /** Whether the tile is a blank, which stands for any letter and scores no points. */
  blank?: boolean;
}

export interface MoveOrTiles extends MoveField {
  /**
   * The play, as a list of the tiles that it adds to the board. Send either this field or `move`.
   * @maxItems 100
   */
  tiles?: TilePlacement[];
}

export interface BagField {
  /**
   * The number of tiles left in the bag, from which the players draw.
   * @minimum 0
   * @maximum 10000
   */
  bag?: number;
}

/** A tile that a play adds to the board. It can be sent back unchanged in a request's `tiles`. */
export interface PlayedTile {
  /** The square, as a column letter and a row number, such as `H8`. */
  square: string;
  /** The tile's letter, or the letter that a blank stands for, always in capitals. */
  letter: string;
  /** Whether the tile is a blank, which stands for any letter and scores no points. */
  blank: boolean;
}

export interface TimeField {
  /**
   * The time that the search may take, in milliseconds. The default is 1,000.
   * @minimum 0
   * @maximum 10000
   */
  milliseconds?: number;
}
