import type { Board } from '../board';
import type { Dictionary } from '../dictionary';
import type { Move } from '../move';
import type { Settings } from '../settings';
import type { Tile } from '../tile';

export type RecordedAction =
  | { readonly kind: 'move'; readonly move: Move; readonly written: string }
  | { readonly kind: 'withdrawal' | 'challenge' | 'time' }
  /** The opponents' tiles that the finisher counts, or a player's own that count against them. */
  | { readonly kind: 'going-out' | 'rack-penalty'; readonly tiles: readonly Tile[] };

/** One scored line of a record. */
export interface Entry {
  readonly line: number;
  /** Who it may belong to: more than one seat if they share a nickname. */
  readonly seats: readonly number[];
  /** Perhaps only part of it, and empty if it is not given. */
  readonly rack: readonly Tile[];
  readonly action: RecordedAction;
  readonly score: number;
  readonly total: number;
}

export interface UnreadableLine {
  readonly line: number;
  readonly message: string;
  /** The players whose totals it may have changed. */
  readonly seats: readonly number[];
}

export interface GameRecord {
  readonly board: Board;
  /** One for each player. */
  readonly openingScores: readonly number[];
  readonly lines: readonly (Entry | UnreadableLine)[];
}

export interface AuditTerms {
  readonly settings: Settings;
  /** Which of the settings the players are known to have used. For the others, any usual form passes. */
  readonly stated: { readonly challenge: boolean; readonly goingOut: boolean };
  /** False if the tiles' values are unknown, so that only sums can be checked. */
  readonly scoresKnown: boolean;
  readonly dictionary?: Dictionary;
}
