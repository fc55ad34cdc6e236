import type { ConfigQuery, Judged, OffensiveWordsField } from '../shared/types/common';
import type { PlayedTile } from '../shared/types/move';

export interface ReviewQuery extends ConfigQuery, OffensiveWordsField {
  /**
   * The time that the whole review may take, in milliseconds. The default is 3,000. Most of the time goes to calculating the best moves exactly for the turns after the bag is empty.
   * @minimum 0
   * @maximum 10000
   */
  milliseconds?: number;
}

/** A request to review a game that the service referees. */
export interface ReviewRequest extends ReviewQuery {
  /** The `game` string from the latest response. Line numbers in the review refer to the record that `/v1/games/gcg` writes for this game. */
  game: string;
}

/** One of the best moves that a player could have made on a turn. */
export interface BetterMove {
  /** The move: a play such as `8H CAT`, with its whole word spelled out and blanks in lower case; an exchange such as `-QV`; or `-` for a pass. */
  move: string;
  /** The points that the move scores. */
  score: number;
  /** The tiles that the move adds to the board. The list is empty for an exchange or a pass. */
  tiles: PlayedTile[];
  /** The tiles that the player keeps after the move, in alphabetical order, with `?` for a blank. */
  leave: string;
  /**
   * The value of the move in points: its score plus an estimate of what the tiles in `leave` are worth on later turns. If the turn is `exact`, it is instead what the move and best play afterwards add to the player's lead by the end of the game.
   * @isDouble
   */
  equity: number;
}

/** One turn of a game, compared with the best moves that its player could have made with what they knew. */
export interface ReviewedTurn {
  /** The turn's line in the game record, counted from 1. */
  line: number;
  /** The name of the player who took the turn. */
  player: string;
  /** The player's tiles before the move, in alphabetical order, with `?` for a blank. */
  rack: string;
  /** The board before the move. Rows are separated by `/`, a number is that many empty squares, and a lower-case letter is a blank. */
  board: string;
  /** The move that the player made: a play such as `8H CAT`, an exchange such as `-QV` or `-3`, or `-` for a pass. */
  move: string;
  /** The points that the move scored, or 0 if a challenge removed the play. */
  score: number;
  /** The player's running total after the move. */
  total: number;
  /** The three best moves for this turn, with the best first. */
  best: BetterMove[];
  /**
   * The points that the player gave up: the `equity` of the best move, less that of the move made. It is never negative. A play that a challenge removed is valued as a pass.
   * @isDouble
   */
  lost: number;
  /**
   * The player's chance of winning after the move, from 0 to 1, where a tie counts as half a win. If the turn is `exact`, this is the result when both players play perfectly from there. With three or four players, it is only a rough estimate.
   * @isDouble
   */
  win: number;
  /** Whether the turn's figures are calculated exactly rather than estimated. That is possible only in a game of two players, once the bag is empty. */
  exact: boolean;
  /** Whether the move is a play that a challenge removed from the board. */
  withdrawn: boolean;
}

/** How many points one player gave up over the game, compared with the best moves. */
export interface ReviewedPlayer {
  /** The player's full name, or their nickname if the record has no full name. */
  name: string;
  /**
   * The points that the player gave up in all: the sum of `lost` over their reviewed turns.
   * @isDouble
   */
  lost: number;
  /** The number of the player's turns that were reviewed. */
  reviewed: number;
  /** The number of turns that the player took, including any that could not be reviewed. */
  turns: number;
}

/** A review of a game, which compares each turn with the best moves. */
export interface GameReview extends Judged {
  /** The reviewed turns, in order. A turn is left out, with a note, if the record lacks some of the player's tiles, if the move is impossible, or if the time ran out. */
  turns: ReviewedTurn[];
  /** Each player's totals over the reviewed turns. */
  players: ReviewedPlayer[];
  /** The id of the variant (the board and tile set) that was used. */
  variant: string;
}
