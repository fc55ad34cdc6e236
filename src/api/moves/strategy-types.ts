import type { PlayedTile, PositionFields, TimeField } from '../shared/types/move';
import type { ConfigBody, Judged, OffensiveWordsField, SeedField } from '../shared/types/common';
import type { GameSeatFields, LikelyBagField } from './types';

/** An endgame of two players: the bag is empty, and `rack` is to move. `game` and `player` may stand in for the position. */
export interface EndgameRequest
  extends PositionFields, GameSeatFields, TimeField, OffensiveWordsField, ConfigBody {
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
  /** Its player's tiles before it, in order, with `?` for a blank. */
  rack: string;
  /** The tiles that it puts down. */
  tiles: PlayedTile[];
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

export interface LeadField {
  /**
   * The score of the player to move, less the opponent's. By default that of a CGP line, or else 0.
   * @minimum -1000000
   * @maximum 1000000
   */
  lead?: number;
}

/** A turn of a game of two. It needs a rack, in `rack` or in a CGP line, or else `game` and `player`. */
export interface SimulationRequest
  extends
    PositionFields,
    GameSeatFields,
    LikelyBagField,
    LeadField,
    SeedField,
    OffensiveWordsField,
    ConfigBody {
  /**
   * The legal moves to weigh: plays, exchanges such as `-QV`, or `-` for a pass. One that is given twice is weighed once. By default, the 15 likeliest.
   * @minItems 1
   * @maxItems 50
   */
  moves?: string[];
  /**
   * Tiles that the opponent is known to hold, some or all. The rest of that rack is dealt at random.
   * @maxLength 100
   */
  opponentRack?: string;
  /**
   * How long it may take: by default 1,000, or 10,000 if `rollouts` is given.
   * @minimum 0
   * @maximum 10000
   */
  milliseconds?: number;
  /**
   * Stop after so many in all. With a `seed`, the answer then repeats on any machine, unless the time runs out first.
   * @minimum 1
   * @maximum 1000000
   */
  rollouts?: number;
  /**
   * How many turns a rollout plays after the move; 2 by default. Once the bag is empty, it plays to the end.
   * @minimum 1
   * @maximum 50
   */
  plies?: number;
}

/** A move, and how the game goes after it. */
export interface SimulatedMove {
  /** A play with its whole word spelled out, blanks in lower case; an exchange such as `-QV`; or `-` for a pass. */
  move: string;
  /** What it scores. */
  score: number;
  /** The tiles kept, in order, with `?` for a blank. */
  leave: string;
  /**
   * The chance of winning, from 0 to 1. A level game goes by the rules' tie-break, and a tie that stands is a half.
   * @isDouble
   */
  win: number;
  /**
   * What the move and the turns after it add to the lead on average, with the worth of each player's last leave.
   * @isDouble
   */
  equity: number;
  /** How many rollouts it had. With one tile in the bag or none, each different draw is one. */
  rollouts: number;
  /** Whether its `win` is proved. */
  exact: boolean;
}

/** Moves by their chance of winning. */
export interface Simulation extends Judged {
  /** Best first: by `win`, and then by `equity`. */
  moves: SimulatedMove[];
  /** Over all the moves. */
  rollouts: number;
  /** Whether every `win` is proved. That needs an empty bag, or one tile in the bag and a play that draws it. */
  exact: boolean;
}

/** A turn for the computer to take. It needs a rack, in `rack` or in a CGP line, or else `game` and `player`. */
export interface MoveChoiceRequest
  extends
    PositionFields,
    GameSeatFields,
    LikelyBagField,
    LeadField,
    SeedField,
    TimeField,
    OffensiveWordsField,
    ConfigBody {
  /** `easy` plays common words for modest scores. `medium` (the default) is a good player at home. `hard` plays by equity, and solves the endgame. `expert` simulates, and plays for the best chance of winning at this `lead`. */
  level?: 'easy' | 'medium' | 'hard' | 'expert';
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
