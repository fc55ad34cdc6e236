import type { Noted } from '../shared/types/common';
import type { PlayedTile } from '../shared/types/move';

/** A player's score as the record has it, and as it should be. */
export interface AuditedPlayer {
  /** Their full name, or their nickname if the record has no other. */
  name: string;
  /** What the record's lines call them. */
  nick: string;
  /** Their last recorded total; where that is missing, the computed one. */
  recordedScore: number;
  /** The sum of their computed scores, with any line that the ending lacks. */
  computedScore: number;
  /** Set if a line of theirs is missing or cannot be read, so that `computedScore` is not certain. With `assumed`, that line counts for what the record's totals imply. With `left-out`, no total shows its score, and it is not counted. */
  unknownScore?: string;
}

/** One scored line of a record. */
export interface AuditedTurn {
  /** Its line in the file, from 1. */
  line: number;
  /** The player's name. */
  player: string;
  /** That player's place in `players`, from 0. Two players may share a name. */
  seat: number;
  /** `play`, `exchange`, `pass`, `withdrawal`, `challenge`, `going-out`, `rack-penalty` or `time`. */
  kind: string;
  /** The rack that the line shows, which may be only a part of it. Left out if it shows none, or only a stand-in for a player who has no tiles. */
  rack?: string;
  /** The move with its whole word spelled out; as written if it cannot lie there. */
  move?: string;
  /** As the record has it; where it has none, the computed one. */
  recordedScore: number;
  /** As it should be. Where that cannot be worked out, as for a play that cannot lie there, the recorded score. */
  computedScore: number;
  /** That player's running total, as the record has it; where it has none, the computed one. */
  recordedTotal: number;
  /** That player's running total, as it should be. */
  computedTotal: number;
  /** Set if `computedTotal` depends on an earlier score that is unknown: `assumed` or `left-out`, as for a player. */
  unknownScore?: string;
  /** The board after this line, as a CGP board field. */
  board: string;
  /** The tiles that a play puts down. Left out for any other line, and for a play that cannot lie there. */
  tiles?: PlayedTile[];
  /** The squares of this line's discrepancies and phonies. Left out if they have none. */
  faultSquares?: string[];
}

/** A fault in a record. One slip is reported once, not again on every line that follows from it. */
export interface Discrepancy {
  /** Its line in the file, from 1. */
  line: number;
  /** `wrong-score`, `wrong-total`, `missing-figure`, `illegal-placement`, `not-on-rack`, `impossible-rack`, `out-of-turn`, `bag-too-small`, `wrong-adjustment`, `missing-adjustment` or `unreadable-line`. */
  code: string;
  /** What is wrong, in plain English. */
  message: string;
}

/** An invalid word that was left standing. */
export interface Phony {
  /** The line of the play that formed it. */
  line: number;
  /** In capitals. */
  word: string;
}

/** A game record, recomputed. */
export interface GameAudit extends Noted {
  players: AuditedPlayer[];
  turns: AuditedTurn[];
  discrepancies: Discrepancy[];
  phonies: Phony[];
  /** The board where the record stops, as a CGP board field. */
  board: string;
  /** The id of the variant that was used. */
  variant: string;
  /** False if the record's tile set is not installed, so that only its sums, racks and placements were checked. */
  scoresChecked: boolean;
  /** The id of the lexicon that judged the words. Left out if none fits the record. */
  lexicon?: string;
  /** That lexicon's name and edition. */
  lexiconName?: string;
}
