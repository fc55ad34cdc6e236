import type { Tile } from '../../rules/tile';
import type { Choice } from '../choice';
import type { Turn } from '../turn';
import type { Outcome } from './rollout';

/** A turn of a two-player game to analyse, with limits on the effort to spend. */
export interface Question extends Turn {
  /** The mover's score less the opponent's. */
  readonly lead: number;
  /** Some or all of the opponent's tiles, if they are known. */
  readonly opponentTiles?: readonly Tile[];
  /** How many turns a rollout plays after the move. */
  readonly plies: number;
  /** The limit on the number of rollouts, for all the moves together. */
  readonly rollouts: number;
  readonly seed: string;
  /** When to stop, as a time from `performance.now()`. */
  readonly deadline: number;
}

/** The fields of the question that a thread needs to do its share of the work. */
export type PartContext = Turn & Pick<Question, 'lead' | 'plies' | 'opponentTiles'>;

export interface WeighedMove extends Outcome {
  readonly choice: Choice;
  readonly rollouts: number;
  readonly isWinProved: boolean;
  readonly isEquityProved: boolean;
}
