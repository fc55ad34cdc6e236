import type { Tile } from '../../rules/tile';
import type { Choice } from '../choice';
import type { Turn } from '../turn';
import type { Outcome } from './rollout';

/** A turn of a game of two, and how hard to look at it. */
export interface Question extends Turn {
  /** The mover's score less the opponent's. */
  readonly lead: number;
  /** Some or all of the opponent's tiles, if they are known. */
  readonly opponentTiles?: readonly Tile[];
  /** How many turns a rollout plays after the move. */
  readonly plies: number;
  /** The most rollouts in all. */
  readonly rollouts: number;
  readonly seed: string;
  /** By `performance.now()`. */
  readonly deadline: number;
}

/** All that a part of the work needs to know of the question. */
export type PartContext = Turn & Pick<Question, 'lead' | 'plies' | 'opponentTiles'>;

export interface WeighedMove extends Outcome {
  readonly choice: Choice;
  readonly rollouts: number;
  readonly isWinProved: boolean;
  readonly isEquityProved: boolean;
}
