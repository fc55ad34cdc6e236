import type { Note } from '../rules/note';
import type { Board } from '../rules/board';
import type { Dictionary } from '../rules/dictionary';
import type { Move } from '../rules/move';
import type { Settings } from '../rules/settings';
import type { Square } from '../rules/square';
import type { Tile } from '../rules/tile';

export interface Fault {
  readonly code:
    | 'wrong-score'
    | 'wrong-total'
    | 'missing-figure'
    | 'illegal-placement'
    | 'not-on-rack'
    | 'impossible-rack'
    | 'out-of-turn'
    | 'bag-too-small'
    | 'wrong-adjustment'
    | 'missing-adjustment'
    | 'unreadable-line';
  readonly message: string;
  readonly squares?: readonly Square[];
}

export interface Discrepancy extends Fault {
  readonly line: number;
}

/** The opponents' tiles that the finisher counts, or a player's own that count against them. */
export interface EndAction {
  readonly kind: 'going-out' | 'rack-penalty';
  readonly tiles: readonly Tile[];
}

export type RecordedAction =
  | { readonly kind: 'move'; readonly move: Move; readonly written: string }
  | { readonly kind: 'withdrawal' | 'challenge' | 'time' }
  | EndAction;

/** A line that shows a player's rack. */
export interface RackLine {
  readonly line: number;
  /** Who it may belong to: more than one seat if they share a nickname. */
  readonly seats: readonly number[];
  /** Perhaps only part of it, and empty if it is not given. */
  readonly rack: readonly Tile[];
}

/** One scored line of a record. A figure that it lacks is left out. */
export interface Entry extends RackLine {
  readonly action: RecordedAction;
  readonly score?: number;
  readonly total?: number;
  /** How it is miswritten, although it can be read. */
  readonly slips: readonly Fault[];
  /** Why it may be no turn of this game. It is believed only if its total fits a player. */
  readonly doubt?: string;
}

export interface UnreadableLine {
  readonly line: number;
  readonly message: string;
  /** The players whose totals it may have changed. */
  readonly seats: readonly number[];
  /** Its figures, if only its move cannot be read. */
  readonly score?: number;
  readonly total?: number;
}

export type RecordLine = Entry | RackLine | UnreadableLine;

export const isEntry = (line: RecordLine): line is Entry => 'action' in line;

/** A player left, and the others played on. */
export interface Departure {
  readonly seat: number;
  readonly beforeLine: number;
  /** Whether the last play's player had yet to draw. */
  readonly isPlayPending: boolean;
}

export interface GameRecord {
  readonly board: Board;
  readonly players: readonly {
    readonly name: string;
    readonly openingScore: number;
    /** Left out unless the record states it. */
    readonly openingRackSize?: number;
  }[];
  readonly lines: readonly RecordLine[];
  readonly departures: readonly Departure[];
  /** Whether a short rack is really short, as in the records that this service writes. */
  readonly hasWholeRacks: boolean;
  /** By a resignation or on time, so that no racks are counted. */
  readonly isBrokenOff: boolean;
}

export interface AuditTerms {
  readonly settings: Settings;
  /** Which of the settings the players are known to have used. For the others, any usual form passes. */
  readonly stated: { readonly challenge: boolean; readonly goingOut: boolean };
  /** False if the tiles' values are unknown, so that only sums can be checked. */
  readonly scoresKnown: boolean;
  readonly dictionary?: Dictionary;
}

/** The scores that would be right for a line, and how to work them out. */
export interface Expectation {
  readonly scores: readonly number[];
  readonly why: string;
  /** What is wrong with the tiles that the line counts, even if its score is right. */
  readonly wrongTiles?: string;
}

/** Where each check puts what it finds. */
export interface Findings {
  readonly discrepancies: Discrepancy[];
  readonly notes: Note[];
}
