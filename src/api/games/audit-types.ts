import type { Noted } from '../shared/types/common';
import type { PlayedTile } from '../shared/types/move';

/** One player's final score, both as the game record states it and as the audit computes it. */
export interface AuditedPlayer {
  /** The player's full name, or the nickname if the record gives no full name. */
  name: string;
  /** The nickname that marks this player's turns in the record. */
  nick: string;
  /** The running total on the player's last line in the record. If that line has no total, this is the total that the audit computed for the line. */
  recordedScore: number;
  /** The player's correct score. It includes any end-of-game adjustment that the record omits, if the audit can work the adjustment out. */
  computedScore: number;
  /** Present if one of the player's lines is missing or cannot be read, so that `computedScore` is not certain. With `assumed`, the audit took that line's score from the record's running totals. With `left-out`, no total shows the score, so it is not counted. */
  unknownScore?: string;
}

/** One line of a game record that has a score: a turn, or an adjustment such as a time penalty. */
export interface AuditedTurn {
  /** The line number in the file, counted from 1. */
  line: number;
  /** The player's name. */
  player: string;
  /** The player's index in `players`, counted from 0. Use it to tell apart two players who share a name. */
  seat: number;
  /** What the line records: `play` (tiles put on the board), `exchange` (tiles swapped with the bag), `pass`, `withdrawal` (a play taken back after a challenge), `challenge` (points for a challenge that failed), `going-out` (points for being first to use every tile), `rack-penalty` (points lost for tiles left at the end) or `time` (points lost for overtime). */
  kind: string;
  /** The tiles that the player held, as the line shows them. A record may show only some of them. Left out if the line shows no tiles, or only a placeholder for a player who has none. */
  rack?: string;
  /** The move, for a play, an exchange or a pass. A play has its whole word spelled out, including tiles already on the board. A play that does not fit the board is given as the record wrote it. */
  move?: string;
  /** The score that the line states, or the computed score if the line states none. */
  recordedScore: number;
  /** The correct score for the line. If the audit cannot work it out, as for a play that does not fit the board, this is the recorded score. */
  computedScore: number;
  /** The player's running total as the line states it, or the computed total if the line states none. */
  recordedTotal: number;
  /** The player's correct running total after this line. */
  computedTotal: number;
  /** Present if `computedTotal` is not certain, because one of the player's earlier lines is missing or cannot be read. With `assumed`, the audit took that line's score from the record's running totals. With `left-out`, the score is not counted. */
  unknownScore?: string;
  /** The board after this line, in CGP notation: rows separated by slashes, with a number for each run of empty squares. */
  board: string;
  /** The tiles that the play puts on the board. Left out if the line is not a play, or if the play does not fit the board. */
  tiles?: PlayedTile[];
  /** The squares to highlight for this line's entries in `discrepancies` and `phonies`, such as `H8`. Left out if there are none. */
  faultSquares?: string[];
}

/** A mistake in a game record. Each mistake is reported once, even if later lines carry it forward. */
export interface Discrepancy {
  /** The line number in the file, counted from 1. */
  line: number;
  /** The kind of mistake: `wrong-score`, `wrong-total`, `missing-figure` (the line lacks its score or total), `illegal-placement`, `not-on-rack` (the move uses a tile that the player did not hold), `impossible-rack`, `out-of-turn`, `bag-too-small` (too few tiles remained for an exchange), `wrong-adjustment` (wrong points or tiles for overtime or the end of the game), `missing-adjustment` (no line for leftover tiles, or for a play that was taken back) or `unreadable-line`. */
  code: string;
  /** What is wrong, in plain English. */
  message: string;
}

/** An invalid word that was played and stayed on the board. Players call such a word a phony. */
export interface Phony {
  /** The line number of the play that formed the word, counted from 1. */
  line: number;
  /** The word, in capitals. */
  word: string;
}

/** The result of replaying a game record: the correct scores, and every mistake found. */
export interface GameAudit extends Noted {
  players: AuditedPlayer[];
  turns: AuditedTurn[];
  discrepancies: Discrepancy[];
  phonies: Phony[];
  /** The board at the end of the record, in CGP notation: rows separated by slashes, with a number for each run of empty squares. */
  board: string;
  /** The id of the variant (the board and tile set) that the audit used. */
  variant: string;
  /** Whether the score of each play was recomputed. It is false if the record's tile set is not installed, in which case only the running totals, racks and placements were checked. */
  scoresChecked: boolean;
  /** The id of the lexicon (word list) that judged the words. Left out if the words were not judged, as when no installed lexicon suits the record. */
  lexicon?: string;
  /** The name and edition of the lexicon that judged the words. */
  lexiconName?: string;
}
