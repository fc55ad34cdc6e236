import type { ConfigBody, ConfigQuery, Judged } from '../shared/types/common';
import type { CaseField } from '../shared/types/move';
import type { Tally } from '../shared/types/tally';
import type { PlayerNames } from './types';

export interface SheetFields extends PlayerNames, CaseField {
  /**
   * The turns in order, from the first player. Each is a play such as `8H CAT`, a score that the players worked out such as `24`, an exchange such as `-3`, or `-` for a pass. A challenge follows the turn that it is about: `challenge` has that play's words judged, `challenge of QI ZA` names the words, and `challenge won` or `challenge lost` gives the challenger's result. The challenger is the next player, unless another is named, as in `Cy: challenge`. The sheet skips a turn that a challenge costs.
   * @maxItems 2000
   */
  moves?: string[];
  /**
   * What each player had before the first of `moves`, for a game that is taken over part way. If any is not 0, the board is partial.
   * @maxItems 4
   */
  scores?: number[];
  /**
   * What each player has left at the end; empty for the one who went out.
   * @maxItems 4
   */
  racks?: string[];
  /**
   * The time that each player used in all, for the result. In a query or a form, a time may be written as a clock reads: `26:30`.
   * @maxItems 4
   */
  secondsUsed?: Seconds[];
  /** By default `out` if a rack is empty; else `timeout`, which needs no racks, if a player forfeits on time; else `scoreless`. */
  ending?: 'out' | 'scoreless' | 'blocked' | 'timeout';
}

/**
 * A time in seconds.
 * @isInt
 * @minimum 0
 * @maximum 100000000
 */
export type Seconds = number;

export interface SheetQuery extends SheetFields, ConfigQuery {}

/** A game on a real board. */
export interface SheetRequest extends SheetFields, ConfigBody {}

/** What a challenge on a score sheet led to. */
export interface SheetChallenge {
  /** Whose turn was challenged. */
  player: string;
  /** The words that were challenged, as far as the sheet knows them. */
  words: string[];
  /** Whether the play came off the board. */
  playRemoved: boolean;
  /** Whether the challenged player lost the turn. Under `void` that player tries again instead. */
  playerLosesTurn: boolean;
  /** Whether the challenger loses their next turn, which the sheet then skips. */
  challengerLosesTurn: boolean;
  /** Signed: what the challenge adds to the challenged player's score. */
  pointsChange: number;
  /** The challenged player's running total. */
  total: number;
}

/** One line of a score sheet. */
export interface SheetTurn {
  /** `play`, `score`, `exchange`, `pass` or `challenge`. */
  kind: string;
  /** Whose turn it was, or who challenged. */
  player: string;
  /** A play has its whole word spelled out, with blanks in lower case. A challenge is `challenge won` or `challenge lost`. */
  move: string;
  /** What the line adds to the score of `player`. */
  score: number;
  /** That player's running total. */
  total: number;
  /** The words that a play formed, or that a challenge named, and that are not valid. A play scores all the same until it is challenged. */
  invalidWords: string[];
  challenge?: SheetChallenge;
}

/** A player's running total. */
export interface SheetPlayer {
  /** The player's name. */
  name: string;
  /** Before any racks or time penalties are counted. */
  score: number;
}

/** The running totals of a game and, given the racks, its result. */
export interface ScoreSheet extends Judged {
  /** One for each item of `moves`. */
  turns: SheetTurn[];
  players: SheetPlayer[];
  /** Whose turn comes next, once any lost turns are skipped. */
  toMove: string;
  /** The board after the last move, as a CGP board field. */
  board: string;
  /** Whether the board lacks the tiles of turns that were given only as scores. A play then need not touch the centre or another tile. */
  boardIsPartial: boolean;
  result?: Tally;
}
