// Shortcuts for the usual searches. Each function loads a turn into the engine and runs one search.
import type { Board } from '../rules/board';
import { step, type Square } from '../rules/square';
import type { Tile } from '../rules/tile';
import { isSameTransposed } from '../rules/variant';
import { engine, type FoundMove, type FoundMoves, type MoveQuery, type Solution } from './engine';
import type { Turn } from './turn';

export interface SearchOptions extends MoveQuery {
  /** How many of the best moves to skip before the `limit` moves that are wanted. */
  readonly offset?: number;
}

export interface MovePage {
  /** Present after an exhaustive search. */
  readonly total?: number;
  /** Best first. */
  readonly moves: FoundMove[];
}

export interface Endgame extends Turn {
  readonly opponentRack: readonly Tile[];
}

export const listMoves = (turn: Turn, query: MoveQuery): FoundMoves =>
  engine.load(turn, [], () => engine.generate(query));

export function searchMoves(turn: Turn, options: SearchOptions): MovePage {
  const { offset = 0, limit, exhaustive } = options;
  const { total, page } = listMoves(turn, { ...options, limit: offset + limit });
  return { total: exhaustive ? total : undefined, moves: page(offset, limit) };
}

export const hasAnyPlay = (turn: Turn): boolean =>
  listMoves(turn, { limit: 1, exhaustive: true, enough: 1 }).total > 0;

/** Best play for both players once the bag is empty. `deadline` is by `performance.now()`. */
export const solveEndgame = (endgame: Endgame, deadline: number): Solution =>
  engine.solve(endgame, endgame.opponentRack).bestLine(deadline);

/**
 * On an empty, symmetrical board, each play down is the mirror image of a play across. This returns
 * the squares above and below the centre. A search that avoids them finds only the plays across.
 */
export const mirroredSquares = (board: Board): Square[] =>
  board.isEmpty() && isSameTransposed(board.variant)
    ? [-1, 1].map((by) => step(board.variant.centre, 'down', by))
    : [];
