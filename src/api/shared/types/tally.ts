import type { Noted } from './common';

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
  /** Whether they ran past `maxOvertimeMinutes`. Their penalty stops there, and they rank last. */
  forfeited: boolean;
  /** Signed, as given. */
  correction: number;
  /** Their final score. */
  score: number;
  /** Ranks run 1, 1, 3. */
  rank: number;
}

/** Who won. */
export interface Tally extends Noted {
  /** `out`, `scoreless`, `blocked`, `resigned` or `timeout`. */
  ending: string;
  /** In the order given. */
  players: Standing[];
  /** The names of those who rank first. */
  winners: string[];
  /** Whether the score before the racks decided between players who finished level. */
  tieBroken: boolean;
  /** The time that each player had before penalties began; 0 for no clock. */
  clockMinutes: number;
}
