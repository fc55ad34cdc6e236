import type { Noted, TableBody } from './common';
import type { BagField } from './moves';

/** A player as the game stops. */
export interface TallyPlayer {
  /** By default `Player 1` and so on. Names must differ. */
  name?: string;
  /**
   * Their score before racks and penalties.
   * @minimum -1000000
   * @maximum 1000000
   */
  score: number;
  /**
   * The tiles that they have left; empty if they went out.
   * @maxLength 100
   */
  rack: string;
  /**
   * The time that they used in all.
   * @minimum 0
   * @maximum 100000000
   */
  secondsUsed?: number;
  /**
   * Signed points, such as a director's penalty. They count as a time penalty does.
   * @minimum -1000000
   * @maximum 1000000
   */
  correction?: number;
}

/** A game to settle. */
export interface TallyRequest extends BagField, TableBody {
  /**
   * Two to four.
   * @minItems 2
   * @maxItems 4
   */
  players: TallyPlayer[];
  /** By default `out` if a rack is empty, else `scoreless`. */
  ending?: 'out' | 'scoreless' | 'blocked';
}

/** One player's final score. The adjustment, the penalty and the correction add to `scoreBefore`. */
export interface Standing {
  /** The player's name. */
  name: string;
  /** Their score before racks and penalties. */
  scoreBefore: number;
  /** The tiles that were counted against them. */
  rack: string;
  /** The face value of those tiles. */
  rackPoints: number;
  /** Signed: what the racks add to their score. */
  rackAdjustment: number;
  /** The minutes, or parts of one, by which they ran over time. */
  minutesOver: number;
  /** Signed: 0 or less. */
  timePenalty: number;
  /** Signed, as given. */
  correction: number;
  /** Their final score. */
  score: number;
  /** Ranks run 1, 1, 3. */
  rank: number;
}

/** Who won. */
export interface Tally extends Noted {
  /** `out`, `scoreless`, `blocked` or `resigned`. */
  ending: string;
  /** In the order given. */
  players: Standing[];
  /** The names of those who rank first. */
  winners: string[];
  /** Whether the score before the racks decided between players who finished level. */
  tieBroken: boolean;
}
