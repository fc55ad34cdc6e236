import { squareName, type Square } from './square';
import { listed } from './wording';

export type ViolationCode =
  | 'no-tiles'
  | 'off-board'
  | 'square-occupied'
  | 'letter-mismatch'
  | 'not-in-line'
  | 'gap'
  | 'centre-not-covered'
  | 'first-word-too-short'
  | 'not-connected'
  | 'too-many-tiles'
  | 'not-on-rack'
  | 'tile-supply'
  | 'invalid-word'
  | 'bag-too-small'
  | 'isolated-tiles'
  | 'not-your-turn'
  | 'game-over'
  | 'nothing-to-challenge'
  | 'own-play';

/** A rule that is broken, and where. */
export interface Violation {
  readonly code: ViolationCode;
  readonly message: string;
  readonly squares?: readonly Square[];
  readonly word?: string;
}

const SQUARES_NAMED = 8;

export function nameSquares(squares: readonly Square[]): string {
  const names = squares.slice(0, SQUARES_NAMED).map(squareName);
  const more = squares.length - names.length;
  return listed(more > 0 ? [...names, `${more} more`] : names);
}

/** Starts a sentence about squares: `H8 is` or `H8 and I8 are`. */
export const squaresAre = (squares: readonly Square[]): string =>
  `${nameSquares(squares)} ${squares.length === 1 ? 'is' : 'are'}`;
