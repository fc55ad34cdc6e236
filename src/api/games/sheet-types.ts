import type { ConfigBody, ConfigQuery, Judged } from '../shared/types/common';
import type { CaseField } from '../shared/types/move';
import type { Tally } from '../shared/types/tally';
import type { PlayerNames } from './types';

export interface SheetFields extends PlayerNames, CaseField {
  /**
   * The turns and challenges in order, starting with the first player's turn. A turn is a play such as `8H CAT`, a score that the players worked out such as `24`, an exchange such as `-3`, or `-` for a pass. A challenge is an item of its own, straight after the turn that is challenged. Write `challenge` to have all that play's words judged, or `challenge of QI ZA` to name the words. If the players judged the words themselves, write `challenge won` or `challenge lost`, from the challenger's side. The challenger is the next player, unless you name another, as in `Cy: challenge`. Do not enter a turn that a challenger loses, because the sheet skips it.
   * @maxItems 2000
   */
  moves?: string[];
  /**
   * Each player's score before the first of `moves`, in the order of `players`. Use it to start a sheet in the middle of a game. If any score is not 0, the service assumes that the board has tiles that it does not know of.
   * @maxItems 4
   */
  scores?: number[];
  /**
   * The tiles that each player has left at the end of the game, in the order of `players`. Give an empty string for a player who played all their tiles. With this field, the response has the final `result`.
   * @maxItems 4
   */
  racks?: string[];
  /**
   * The seconds that each player used in the whole game, in the order of `players`. They decide the time penalties in the final result. In a query string or a form, a time may also be written as minutes and seconds, such as `26:30`.
   * @maxItems 4
   */
  secondsUsed?: Seconds[];
  /** How the game ended. `out`: a player used their last tile. `scoreless`: too many turns in a row left no play on the board. `blocked`: the bag was empty and nobody could play. `timeout`: a player forfeited on time, in which case `racks` is not needed. The default is `out` if a rack is empty, or else `timeout` if a player forfeited, or else `scoreless`. */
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

/** The players and the turns so far of a game that is played on a real board. */
export interface SheetRequest extends SheetFields, ConfigBody {}

/** The result of a challenge on a score sheet. */
export interface SheetChallenge {
  /** The name of the player whose turn was challenged. */
  player: string;
  /** The words that were challenged. The list is empty if the turn was given only as a score and the challenge named no words. */
  words: string[];
  /** Whether the challenge succeeded, so that the play was taken off the board. */
  playRemoved: boolean;
  /** Whether the challenged player lost the turn. Under the challenge rule `void`, a player whose play is removed tries again instead. */
  playerLosesTurn: boolean;
  /** Whether the challenger loses their next turn. The sheet skips that turn, so do not enter it. */
  challengerLosesTurn: boolean;
  /** The change to the challenged player's score. It is negative if a scoring play was removed, and positive if a failed challenge earned a bonus. */
  pointsChange: number;
  /** The challenged player's running total after the challenge. */
  total: number;
}

/** One line of a score sheet, which is a turn or a challenge. */
export interface SheetTurn {
  /** What the line is: a `play`, a `score` that was entered without its tiles, an `exchange`, a `pass` or a `challenge`. */
  kind: string;
  /** The name of the player who took the turn or, for a challenge, of the challenger. */
  player: string;
  /** The line as the service read it. A play has its whole word spelled out, with blanks in lower case. A challenge is `challenge won` or `challenge lost`, from the challenger's side. */
  move: string;
  /** The points that the line adds to the score of `player`. For a challenge, they are 0 or negative. */
  score: number;
  /** The running total of `player` after this line. */
  total: number;
  /** The invalid words among those that the play formed or the challenge was about. A play with an invalid word still scores, unless it is challenged. */
  invalidWords: string[];
  challenge?: SheetChallenge;
}

/** A player's running total. */
export interface SheetPlayer {
  /** The player's name. */
  name: string;
  /** The player's running total, before any remaining tiles or time penalties are counted. */
  score: number;
}

/** The running totals of a game, and its final result if the game has ended. */
export interface ScoreSheet extends Judged {
  /** One line for each item of the request's `moves`, in the same order. */
  turns: SheetTurn[];
  /** Each player's running total, in the order in which the players were given. */
  players: SheetPlayer[];
  /** The name of the player who moves next, after skipping any turns that were lost for failed challenges. */
  toMove: string;
  /** The board after the last move. Rows are separated by `/`, a number is that many empty squares, and a lower-case letter is a blank. */
  board: string;
  /** Whether the real board may have tiles that `board` lacks, because some turns were given only as scores or the sheet began in the middle of the game. If so, a play need not touch the centre or a known tile. */
  boardIsPartial: boolean;
  result?: Tally;
}
