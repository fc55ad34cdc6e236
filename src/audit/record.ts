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

/**
 * A line that scores leftover tiles. With `going-out`, the player who finished gains points for the
 * opponents' tiles. With `rack-penalty`, a player loses points for their own.
 */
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
  /**
   * The seats that the line may belong to. There are several if the nickname is shared or unknown.
   */
  readonly seats: readonly number[];
  /** The rack may be partial, and is empty if the line gives none. */
  readonly rack: readonly Tile[];
  /** Mistakes in how the line is written that did not stop it from being read. */
  readonly slips: readonly Fault[];
}

/** One scored line of a record. `score` and `total` are left out if the line lacks them. */
export interface Entry extends RackLine {
  readonly action: RecordedAction;
  readonly score?: number;
  readonly total?: number;
  /**
   * Why the line may not be a turn of this game. Such a line is accepted only if its total follows
   * on from some player's.
   */
  readonly doubt?: string;
}

export interface UnreadableLine {
  readonly line: number;
  readonly message: string;
  /** The players whose totals the line may have changed. */
  readonly seats: readonly number[];
  /** `score` and `total` are given if the move is the only part that cannot be read. */
  readonly score?: number;
  readonly total?: number;
}

export type RecordLine = Entry | RackLine | UnreadableLine;

export const isEntry = (line: RecordLine): line is Entry => 'action' in line;

/** A player left, and the others played on. */
export interface Departure {
  readonly seat: number;
  readonly beforeLine: number;
  /** Whether the player who made the last play had not yet drawn new tiles. */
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
  /**
   * Whether a rack that is shown is always the whole rack, as in the records that this service
   * writes.
   */
  readonly hasWholeRacks: boolean;
  /**
   * Whether the game ended by a resignation or a loss on time, so that leftover tiles are not
   * scored.
   */
  readonly isBrokenOff: boolean;
}

export interface AuditTerms {
  readonly settings: Settings;
  /**
   * Which rules the request or the record states. For a rule that is not stated, any common form of
   * the rule is accepted.
   */
  readonly stated: { readonly challenge: boolean; readonly goingOut: boolean };
  /** False if the tiles' values are unknown, so that only sums can be checked. */
  readonly scoresKnown: boolean;
  readonly dictionary?: Dictionary;
}

/** The scores that would be right for a line, with an explanation for the fault message. */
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
