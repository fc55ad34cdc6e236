import type { TileOnSquare } from './board';
import { crossing, step, type Direction, type Square } from './square';
import type { Tile } from './tile';

/** One square of a spelled-out play. */
export interface SpelledSquare {
  readonly square: Square;
  /** Left out if the square was written as a dot. */
  readonly tile?: Tile;
  /** Whether a dot or parentheses say that the tile is already on the board. */
  readonly through: boolean;
}

/** A play written as a word. The word may include tiles that are already on the board. */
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
  /** Empty if the exchange gave only a number of tiles, as in `-3`. */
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

/** The same word, starting from the square `first` and running in `direction`. */
export const moved = (
  { squares }: SpelledPlay,
  first: Square,
  direction: Direction,
): SpelledPlay => ({
  kind: 'spelled',
  direction,
  squares: squares.map((spelled, at) => ({ ...spelled, square: step(first, direction, at) })),
});

/** The same word from the same square in the other direction: `8H CAT` becomes `H8 CAT`. */
export const turned = (play: SpelledPlay): SpelledPlay =>
  moved(play, play.squares[0].square, crossing(play.direction));
