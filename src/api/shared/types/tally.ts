import type { Noted } from './common';

/** One player's result. `score` is the sum of `scoreBefore`, `rackAdjustment`, `timePenalty` and `correction`. */
export interface Standing {
  /** The player's name. */
  name: string;
  /** The player's score before the remaining tiles and any penalties were counted. */
  scoreBefore: number;
  /** The tiles that the player had left. It is empty if the game ended by resignation or on time, since no tiles are counted then. */
  rack: string;
  /** The total value of the tiles in `rack`. */
  rackPoints: number;
  /** The points that the player gains for the opponents' remaining tiles or, as a negative number, loses for their own. */
  rackAdjustment: number;
  /** The minutes by which the player exceeded the time allowed, rounded up. */
  minutesOver: number;
  /** The penalty for exceeding the time allowed, which is 0 or negative. */
  timePenalty: number;
  /** Whether the player forfeited, by using more overtime than `maxOvertimeMinutes` allows. Such a player ranks last, and is penalised only for the minutes up to that limit. */
  forfeited: boolean;
  /** The points that the request added to or took from the player's score, or 0 if it gave no correction. */
  correction: number;
  /** The player's final score. */
  score: number;
  /** The player's place, where 1 is the winner. Tied players share a place and the next place is skipped, as in 1, 1, 3. */
  rank: number;
}

/** The final scores of a game, and its winners. */
export interface Tally extends Noted {
  /** How the game ended. `out`: a player used their last tile, with the bag empty. `scoreless`: too many turns in a row left no play on the board. `blocked`: the bag was empty and nobody could play. `resigned`: a player resigned. `timeout`: a player forfeited on time. */
  ending: string;
  /** Each player's result, in the order in which the players were given. */
  players: Standing[];
  /** The name of the winner, or several names if the win is shared. */
  winners: string[];
  /** Whether a tie for first place was broken, in favour of the player who led before the remaining tiles were counted. */
  tieBroken: boolean;
  /** The minutes that each player had before time penalties began, or 0 if there was no clock. */
  clockMinutes: number;
}
