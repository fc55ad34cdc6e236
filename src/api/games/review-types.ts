import type { ConfigQuery, Judged, OffensiveWordsField } from '../shared/types/common';
import type { PlayedTile } from '../shared/types/move';

export interface ReviewQuery extends ConfigQuery, OffensiveWordsField {
  /**
   * How long the whole review may take; 3,000 by default. Most of it goes to proving endgames.
   * @minimum 0
   * @maximum 10000
   */
  milliseconds?: number;
}

/** A refereed game to review. */
export interface ReviewRequest extends ReviewQuery {
  /** The game, as the last answer gave it. The review's lines are those of its GCG record. */
  game: string;
}

/** A move that a player could have made. */
export interface BetterMove {
  /** A play with its whole word spelled out, blanks in lower case; an exchange such as `-QV`; or `-` for a pass. */
  move: string;
  /** What it scores. */
  score: number;
  /** The tiles that a play puts down. */
  tiles: PlayedTile[];
  /** The tiles kept, in order, with `?` for a blank. */
  leave: string;
  /**
   * The score plus the worth of `leave` or, on an `exact` turn, what the rest of the game then adds to the player's lead.
   * @isDouble
   */
  equity: number;
}

/** One turn, beside the best that its player could have seen. */
export interface ReviewedTurn {
  /** Its line in the file, from 1. */
  line: number;
  /** The player's name. */
  player: string;
  /** In order, with `?` for a blank. */
  rack: string;
  /** The board before the move, as a CGP board field. */
  board: string;
  /** The move made. */
  move: string;
  /** What it scored; 0 if it was challenged off. */
  score: number;
  /** That player's running total after it. */
  total: number;
  /** The three best moves, best first. */
  best: BetterMove[];
  /**
   * The equity given up or, on an `exact` turn, the spread. A play that was challenged off counts as a pass.
   * @isDouble
   */
  lost: number;
  /**
   * The player's chance of winning after the move, from 0 to 1, with a tie as a half. On an `exact` turn it is the result of best play. With three or four players it is rough.
   * @isDouble
   */
  win: number;
  /** Whether it is in an endgame that was proved. */
  exact: boolean;
  /** Whether it is a play that was challenged off. */
  withdrawn: boolean;
}

/** What one player gave up over the game. */
export interface ReviewedPlayer {
  /** Their full name, or their nickname if the record has no other. */
  name: string;
  /**
   * The sum over those of their turns that were reviewed.
   * @isDouble
   */
  lost: number;
  /** How many of their turns were reviewed. */
  reviewed: number;
  /** How many turns they took. */
  turns: number;
}

/** A game record, with what each turn gave up. */
export interface GameReview extends Judged {
  /** A turn whose rack is not whole is left out, with a note. */
  turns: ReviewedTurn[];
  players: ReviewedPlayer[];
  /** The id of the variant that was used. */
  variant: string;
}
