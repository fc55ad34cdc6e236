import type {
  BagField,
  MoveField,
  MoveOrTiles,
  PositionFields,
  PlayedTile,
} from '../shared/types/move';
import type {
  ConfigBody,
  ConfigQuery,
  Judged,
  Violation,
  OffensiveWordsField,
} from '../shared/types/common';

export interface MoveScoreQuery extends MoveField, PositionFields, ConfigQuery {}

/** A move to score, and the position in which it is made. Give either `move` or `tiles`. */
export interface MoveScoreRequest extends MoveOrTiles, PositionFields, ConfigBody {}

export interface MoveCheckQuery extends MoveField, PositionFields, BagField, ConfigQuery {}

/** A move to check, and the position in which it is made. Give either `move` or `tiles`. */
export interface MoveCheckRequest extends MoveOrTiles, PositionFields, BagField, ConfigBody {}

export interface BoardCheckQuery extends PositionFields, ConfigQuery {}

/** A board to check. */
export interface BoardCheckRequest extends PositionFields, ConfigBody {}

export interface BoardImageQuery extends MoveField, PositionFields, ConfigQuery {}

/** A board to draw. To add a play and highlight it, give `move` or `tiles`. */
export interface BoardImageRequest extends MoveOrTiles, PositionFields, ConfigBody {}

/** One tile of a scored word, and what the tile adds to the word's score. */
export interface TileScore {
  /** The tile's square, as a column letter and a row number, such as `H8`. */
  square: string;
  /** The tile's letter, or the letter that a blank stands for, always in capitals. */
  letter: string;
  /** Whether the tile is a blank, which stands for any letter and scores no points. */
  blank: boolean;
  /** Whether this play put the tile on the board. If not, the tile was already there. */
  placed: boolean;
  /** The tile's value, before any premium square multiplies it. */
  points: number;
  /** The number by which the tile's square multiplies `points`. It is 1 if the square has no letter premium, or if the tile was already on the board. */
  letterMultiplier: number;
}

/** A word on the board. */
export interface BoardWord {
  /** The word, in capitals. */
  word: string;
  /** The word's first square and its direction. The row comes first for a word across, as in `8H`, and the column comes first for a word down, as in `H8`. */
  at: string;
  /** Whether the word is valid under the word list and the house rules. */
  valid: boolean;
}

/** A word that a play forms, with the arithmetic of its score. */
export interface WordScore extends BoardWord {
  /** The word's score: the sum of each tile's `points` times its `letterMultiplier`, multiplied by `wordMultiplier`. */
  score: number;
  /** The number by which premium squares multiply the whole word, or 1 if none does. Only the squares that this play covers with new tiles count. */
  wordMultiplier: number;
  /** Every tile of the word in order, including those that were already on the board. */
  tiles: TileScore[];
}

/** The score of a move, word by word. An exchange or a pass scores 0. */
export interface MoveScore extends Judged {
  /** The move as the service read it. A play has its whole word spelled out, with blanks in lower case. */
  move: string;
  /** The move's total score: the sum of its words' scores, plus any bonus for using a full rack. */
  score: number;
  /** Whether the play uses a full rack of tiles, which is called a bingo and earns a bonus. */
  bingo: boolean;
  /** The bonus for using a full rack of tiles, or 0 if the move does not earn it. It is included in `score`. */
  bonus: number;
  /** The words that the play forms. The word along the line of the play comes first, and then any words that cross it. */
  words: WordScore[];
  /** The board after the move. Rows are separated by `/`, a number is that many empty squares, and a lower-case letter is a blank. */
  board: string;
}

/** Whether a move is legal, and what it scores. If a play does not fit on the board, the fields `move`, `score`, `bingo`, `bonus`, `words` and `board` are left out. */
export interface MoveCheck extends Judged {
  /** Whether the move breaks no rule. */
  legal: boolean;
  /** Every rule that the move breaks. */
  violations: Violation[];
  /** The tiles that the play takes from the rack, even if they do not fit on the board. The list is empty for an exchange or a pass. */
  tiles: PlayedTile[];
  /** The move as the service read it. A play has its whole word spelled out, with blanks in lower case. */
  move?: string;
  /** The move's total score: the sum of its words' scores, plus any bonus for using a full rack. */
  score?: number;
  /** Whether the play uses a full rack of tiles, which is called a bingo and earns a bonus. */
  bingo?: boolean;
  /** The bonus for using a full rack of tiles, or 0 if the move does not earn it. It is included in `score`. */
  bonus?: number;
  /** The words that the play forms. The word along the line of the play comes first, and then any words that cross it. */
  words?: WordScore[];
  /** The board after the move. Rows are separated by `/`, a number is that many empty squares, and a lower-case letter is a blank. */
  board?: string;
}

/** Whether a board could occur in a game in which only valid words are played. */
export interface BoardCheck extends Judged {
  /** Whether the board breaks no rule. */
  legal: boolean;
  /** Every rule that the board breaks. */
  violations: Violation[];
  /** Every word on the board: first the words across, and then the words down. */
  words: BoardWord[];
  /** The tiles that are on neither the board nor the given rack, in alphabetical order, with `?` for a blank. */
  unseen: string;
  /** The number of tiles in `unseen`. */
  unseenCount: number;
  /** The rack as the service read it, with `?` for a blank. It is left out if the request gave no rack. */
  rack?: string;
  /** The board as the service read it. Rows are separated by `/`, a number is that many empty squares, and a lower-case letter is a blank. */
  board: string;
  /** The id of the variant (the board and tile set) that was used. */
  variant: string;
}

export interface LikelyBagField {
  /**
   * The number of tiles left in the bag. The default assumes one opponent: it is the number of tiles that are on neither the board nor `rack`, less a full rack for that opponent.
   * @minimum 0
   * @maximum 10000
   */
  bag?: number;
}

export interface GameSeatFields {
  /** The `game` string of a game that the service referees. Send it with `player`, in place of the board, rack, bag, lead, word list and rules. The search uses only what that player may see, and assumes that a play which can still be challenged stays on the board. */
  game?: string;
  /** The name of the player in `game` for whom to find moves. It is required with `game`, and not allowed without it. */
  player?: string;
  /**
   * The number of further passes, exchanges or lost turns in a row that would end the game. A player's view of a game has this value. The default is the house rule `scorelessTurns`, as if the last turn was a play.
   * @minimum 1
   * @maximum 12
   */
  scorelessTurnsLeft?: number;
}

export interface BestMoveFields extends OffensiveWordsField, PositionFields, LikelyBagField {
  /** How to rank the moves: by `score` (the default), or by `equity`, which is the score plus an estimate of what the tiles kept are worth on later turns. With `equity`, exchanges are listed too, if the bag has enough tiles for one. */
  sort?: 'score' | 'equity';
  /**
   * The most moves to return. The default is 20.
   * @minimum 0
   * @maximum 1000
   */
  limit?: number;
  /**
   * The number of moves to skip from the top of the ranking, to get a later page.
   * @minimum 0
   * @maximum 1000000
   */
  offset?: number;
  /** Whether to list only the plays in which every word formed, across or down, is one that most adults know. */
  common?: boolean;
  /** Whether to count all the legal moves, and give the number in `total`. Counting makes the search a little slower. */
  count?: boolean;
  /**
   * Squares, such as `H8`, that every listed play must cover. A play covers a square by putting a tile on it, or by playing through the tile that is already there.
   * @maxItems 676
   */
  covering?: string[];
  /**
   * Squares, such as `H8`, on which no listed play may put a tile.
   * @maxItems 676
   */
  avoiding?: string[];
  /** How much to say about each move. With `full` (the default), a play has its `tiles` and `words`. With `brief`, both are empty lists. */
  detail?: 'full' | 'brief';
}

export interface BestMovesQuery extends BestMoveFields, ConfigQuery {}

/** A position in which to find plays. The player's tiles are required, either in `rack` or as part of a CGP line in `board`. In place of the position, you can send `game` and `player`. */
export interface BestMovesRequest extends BestMoveFields, GameSeatFields, ConfigBody {}

/** A legal play that the search found. With `sort=equity`, it may also be an exchange. */
export interface RankedMove {
  /** The move: a play such as `8H CAT`, with its whole word spelled out and blanks in lower case, or an exchange such as `-QV`. If you send it in another request, add `lowercase=blank`. */
  move: string;
  /** The tiles that the play adds to the board. The list is empty for an exchange, and with `detail=brief`. */
  tiles: PlayedTile[];
  /** The move's total score: the sum of its words' scores, plus any bonus for using a full rack. */
  score: number;
  /** Whether the play uses a full rack of tiles, which is called a bingo and earns a bonus. */
  bingo: boolean;
  /** The tiles that the player keeps after the move, in alphabetical order, with `?` for a blank. */
  leave: string;
  /**
   * The move's score plus an estimate of what the tiles in `leave` are worth on later turns, to a tenth of a point. It is given only with `sort=equity`.
   * @isDouble
   */
  equity?: number;
  /** The words that the play forms. The word along the line of the play comes first, and then any words that cross it. The list is empty for an exchange, and with `detail=brief`. */
  words: WordScore[];
}

/** One page of the legal moves, ranked by score or by equity. */
export interface BestMoves extends Judged {
  /** The moves, best first. Moves that tie are always in the same order, in which plays without blanks come first. */
  moves: RankedMove[];
  /** The number of moves on all pages together. It is given only with `count=true`. */
  total?: number;
}
