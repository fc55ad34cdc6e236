import type { PlayedTile, PositionFields, TimeField } from '../shared/types/move';
import type { ConfigBody, Judged, OffensiveWordsField, SeedField } from '../shared/types/common';
import type { GameSeatFields, LikelyBagField } from './types';

/** An endgame to solve: a two-player position in which the bag is empty, and the player who holds `rack` moves next. In place of the position, you can send `game` and `player`. */
export interface EndgameRequest
  extends PositionFields, GameSeatFields, TimeField, OffensiveWordsField, ConfigBody {
  /**
   * The opponent's tiles, with `?` for a blank. The default is all the tiles that are on neither the board nor `rack`.
   * @maxLength 100
   */
  opponentRack?: string;
}

/** One move in the sequence that solves an endgame. */
export interface LineMove {
  /** The move: a play such as `8H CAT`, with its whole word spelled out and blanks in lower case, or `-` for a pass. */
  move: string;
  /** The points that the move scores. */
  score: number;
  /** The tiles that the player holds before the move, in alphabetical order, with `?` for a blank. */
  rack: string;
  /** The tiles that the move adds to the board. The list is empty for a pass. */
  tiles: PlayedTile[];
}

/** The best sequence of moves that was found for both players, up to the end of the game. Two passes in a row end the sequence. */
export interface EndgameSolution extends Judged {
  /** The points that the sequence adds to the lead of the player who moves first in it, including the points for tiles left on the racks. It is negative if the opponent gains more. */
  spread: number;
  /** Whether the sequence is proved to be the best. If not, it is the best that was found within the time limit. */
  exact: boolean;
  /** The moves up to the end of the game. They alternate between the players, starting with the player to move. */
  moves: LineMove[];
  /** The opponent's tiles at the start of the sequence, in alphabetical order, with `?` for a blank. */
  opponentRack: string;
}

export interface LeadField {
  /**
   * The score of the player to move, less the opponent's score. The default is 0, unless `board` is a CGP line that includes the scores.
   * @minimum -1000000
   * @maximum 1000000
   */
  lead?: number;
}

/** A position in a two-player game, whose moves are to be compared. The player's tiles are required, either in `rack` or as part of a CGP line in `board`. In place of the position, you can send `game` and `player`. */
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
   * The legal moves to compare: plays such as `8H CAT`, exchanges such as `-QV`, or `-` for a pass. A move that is given twice is simulated once. By default, the service picks the 15 moves that are best by equity (the score plus the worth of the tiles kept).
   * @minItems 1
   * @maxItems 50
   */
  moves?: string[];
  /**
   * Some or all of the opponent's tiles, if you know them. The rest of the opponent's rack is dealt at random.
   * @maxLength 100
   */
  opponentRack?: string;
  /**
   * The time that the simulation may take, in milliseconds. The default is 1,000, or 10,000 if you give `rollouts`.
   * @minimum 0
   * @maximum 10000
   */
  milliseconds?: number;
  /**
   * The number of trials (rollouts) after which to stop, counted over all the moves. If you also give a `seed`, the response is the same every time and on any machine, unless the time limit is reached first.
   * @minimum 1
   * @maximum 1000000
   */
  rollouts?: number;
  /**
   * The number of turns that each trial (rollout) plays after the move. The default is 2. Once the bag is empty, a trial plays on to the end of the game.
   * @minimum 1
   * @maximum 50
   */
  plies?: number;
}

/** A move, with the results of simulating the game after it. */
export interface SimulatedMove {
  /** The move: a play such as `8H CAT`, with its whole word spelled out and blanks in lower case; an exchange such as `-QV`; or `-` for a pass. */
  move: string;
  /** The points that the move scores. */
  score: number;
  /** The tiles that the player keeps after the move, in alphabetical order, with `?` for a blank. */
  leave: string;
  /**
   * The chance of winning after this move, from 0 to 1. A game that ends with equal scores is decided by the house rule `tieBreak`, and a tie that is not broken counts as half a win.
   * @isDouble
   */
  win: number;
  /**
   * The average number of points that the move and the simulated turns after it add to the player's lead. It includes the estimated worth of the tiles that each player keeps at the end of a trial.
   * @isDouble
   */
  equity: number;
  /** The number of trials (rollouts) that were run for this move. If the bag has one tile or none, each possible draw counts as one trial. */
  rollouts: number;
  /** Whether this move's `win` is calculated exactly rather than estimated. */
  exact: boolean;
}

/** The simulated moves, ranked by their chance of winning. */
export interface Simulation extends Judged {
  /** The moves, best first. They are ranked by `win`, and then by `equity`. */
  moves: SimulatedMove[];
  /** The number of trials (rollouts) that were run, over all the moves. */
  rollouts: number;
  /** Whether every move's `win` is calculated exactly rather than estimated. That is possible if the bag is empty, or if it has one tile and each move either draws that tile or ends the game. */
  exact: boolean;
}

/** A position in which the computer is to choose a move. The player's tiles are required, either in `rack` or as part of a CGP line in `board`. In place of the position, you can send `game` and `player`. */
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
  /** The computer's level of skill. `easy` plays common words for modest scores. `medium` (the default) is like a good player at home. `hard` weighs each move's score together with the tiles that it keeps, and calculates the best moves once the bag is empty. `expert` simulates the coming turns, and plays for the best chance of winning given `lead`. */
  level?: 'easy' | 'medium' | 'hard' | 'expert';
}

/** The move that the computer chose. You can send its `move` to `/v1/games/turn`, with `lowercase=blank`. */
export interface MoveChoice extends Judged {
  /** The move: a play such as `8H CAT`, with its whole word spelled out and blanks in lower case; an exchange such as `-QV`; or `-` for a pass. */
  move: string;
  /** The tiles that the move adds to the board. The list is empty for an exchange or a pass. */
  tiles: PlayedTile[];
  /** The points that the move scores. */
  score: number;
}
