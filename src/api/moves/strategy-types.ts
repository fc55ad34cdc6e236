import type { PositionFields } from '../shared/types/move';
import type { ConfigBody, Judged, OffensiveWordsField, SeedField } from '../shared/types/common';
import type { LikelyBagField, PlayedTile } from './types';

export interface TimeField {
  /**
   * How long an endgame may be searched; 1,000 by default.
   * @minimum 0
   * @maximum 10000
   */
  milliseconds?: number;
}

/** An endgame of two players: the bag is empty, and `rack` is to move. */
export interface EndgameRequest extends PositionFields, TimeField, OffensiveWordsField, ConfigBody {
  /**
   * The other player's tiles. By default, those that are on neither the board nor the rack.
   * @maxLength 100
   */
  opponentRack?: string;
}

/** One move of a line. */
export interface LineMove {
  /** A play with its whole word spelled out, blanks in lower case, or `-` for a pass. */
  move: string;
  /** What it scores. */
  score: number;
}

/** The best play on both sides. Two passes in a row end the game. */
export interface EndgameSolution extends Judged {
  /** What the line adds to the lead of the player to move, racks counted. */
  spread: number;
  /** True only if the line is proved best. Otherwise it is the best found in the time. */
  exact: boolean;
  /** The players' moves in turn, up to where the game ends. */
  moves: LineMove[];
  /** The other player's tiles, in order, with `?` for a blank. */
  opponentRack: string;
}

/** A turn for the computer to take. It needs a rack, in `rack` or in a CGP line. */
export interface MoveChoiceRequest
  extends PositionFields, LikelyBagField, SeedField, TimeField, OffensiveWordsField, ConfigBody {
  /** `easy` plays common words for modest scores. `medium` (the default) is a good player at home. `hard` plays by equity, and solves the endgame. */
  level?: 'easy' | 'medium' | 'hard';
}

/** The computer's move, which `/v1/games/turn` accepts as it is. */
export interface MoveChoice extends Judged {
  /** A play with its whole word spelled out, blanks in lower case; an exchange such as `-QV`; or `-` for a pass. */
  move: string;
  /** The tiles that a play puts down. An exchange and a pass have none. */
  tiles: PlayedTile[];
  /** What it scores. */
  score: number;
}
