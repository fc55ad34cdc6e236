import type { TileOnSquare } from './board';
import { crossing, step, type Direction, type Square } from './square';
import type { Tile } from './tile';

/** One square of a spelled-out play. */
export interface SpelledSquare {
  readonly square: Square;
  /** Left out for a dot. */
  readonly tile?: Tile;
  /** Marked, by a dot or parentheses, as lying on the board already. */
  readonly through: boolean;
}

/** A play written as a word, which may spell tiles that are on the board. */
export interface SpelledPlay {
  readonly kind: 'spelled';
  readonly direction: Direction;
  readonly squares: readonly SpelledSquare[];
}

/** A play given as its new tiles alone. */
export interface TilePlay {
  readonly kind: 'tiles';
  readonly tiles: readonly TileOnSquare[];
}

export interface Exchange {
  readonly kind: 'exchange';
  readonly count: number;
  /** Empty if only their number is known. */
  readonly tiles: readonly Tile[];
}

export interface Pass {
  readonly kind: 'pass';
}

export type Play = SpelledPlay | TilePlay;

/** What a player means to do. Nothing about it has been checked. */
export type Move = Play | Exchange | Pass;

export const isPlay = (move: Move): move is Play =>
  move.kind === 'spelled' || move.kind === 'tiles';

/** The same word from another square, or in the other direction. */
export const moved = (
  { squares }: SpelledPlay,
  first: Square,
  direction: Direction,
): SpelledPlay => ({
  kind: 'spelled',
  direction,
  squares: squares.map((spelled, at) => ({ ...spelled, square: step(first, direction, at) })),
});

/** `H8 CAT` for `8H CAT`. */
export const turned = (play: SpelledPlay): SpelledPlay =>
  moved(play, play.squares[0].square, crossing(play.direction));
