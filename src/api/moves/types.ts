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

/** A move to score. Give `move` or `tiles`. */
export interface MoveScoreRequest extends MoveOrTiles, PositionFields, ConfigBody {}

export interface MoveCheckQuery extends MoveField, PositionFields, BagField, ConfigQuery {}

/** A move to check. Give `move` or `tiles`. */
export interface MoveCheckRequest extends MoveOrTiles, PositionFields, BagField, ConfigBody {}

export interface BoardCheckQuery extends PositionFields, ConfigQuery {}

/** A board to check. */
export interface BoardCheckRequest extends PositionFields, ConfigBody {}

export interface BoardImageQuery extends MoveField, PositionFields, ConfigQuery {}

/** A board to draw, and perhaps a play to mark on it. */
export interface BoardImageRequest extends MoveOrTiles, PositionFields, ConfigBody {}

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
  /** The id of the variant that was used. */
  variant: string;
}

export interface LikelyBagField {
  /**
   * How many tiles are in the bag. By default, what two players with full racks would leave.
   * @minimum 0
   * @maximum 10000
   */
  bag?: number;
}

export interface GameSeatFields {
  /**
   * A game that the service referees, in place of the board, rack, bag, lead, lexicon and rules. Only what `player` may see of it is used, and a pending play is taken to stand.
   */
  game?: string;
  /** With `game`: the name of the player who asks. */
  player?: string;
  /**
   * How many more passes, exchanges or lost turns in a row end the game, as a view gives it. By default, none has been taken.
   * @minimum 1
   * @maximum 12
   */
  scorelessTurnsLeft?: number;
}

export interface BestMoveFields extends OffensiveWordsField, PositionFields, LikelyBagField {
  /** `score` (the default), or `equity`: the score plus the worth of the tiles kept. By equity, exchanges are listed too while the bag allows them. */
  sort?: 'score' | 'equity';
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
  /** Whether to list only plays whose words, across and down, are all ones that most adults know. */
  common?: boolean;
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
  /** `full` (the default), or `brief`, in which each move's `tiles` and `words` are empty lists. */
  detail?: 'full' | 'brief';
}

export interface BestMovesQuery extends BestMoveFields, ConfigQuery {}

/** A position to find plays in. It needs a rack, in `rack` or in a CGP line, or else `game` and `player`. */
export interface BestMovesRequest extends BestMoveFields, GameSeatFields, ConfigBody {}

/** A legal play or, by equity, an exchange such as `-QV`. */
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
  /**
   * Only with `sort=equity`: the score plus the worth of `leave`, to a tenth of a point.
   * @isDouble
   */
  equity?: number;
  /** The main word first. */
  words: WordScore[];
}

/** One page of the legal plays, by score or by equity. */
export interface BestMoves extends Judged {
  /** Ties are in a fixed order, plays without blanks first. */
  moves: RankedMove[];
  /** Only with `count=true`: the number of moves, on all pages. */
  total?: number;
}
