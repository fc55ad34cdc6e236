// Lays out words that a caller says are already on the board. The caller may give only part of the
// board, so the words need not touch each other or the centre.
import type { Board, TileOnSquare } from './board';
import type { SpelledPlay } from './move';
import { place } from './placement';
import { squareName, type Square } from './square';
import { isBlank, letterOf } from './tile';
import type { Violation, ViolationCode } from './violation';

export type WordsLaid =
  | {
      readonly board: Board;
      /**
       * The squares on which one word has a blank and another has a real tile. The board keeps the
       * blank.
       */
      readonly disputed: readonly Square[];
    }
  | { readonly index: number; readonly violations: readonly Violation[] };

const IMPOSSIBLE: readonly ViolationCode[] = ['off-board', 'letter-mismatch', 'gap'];

/**
 * All the letters are laid before any word is checked. So the order of the words does not matter,
 * and a dot in one word may stand for a letter of a later word.
 */
export function layWords(base: Board, words: readonly SpelledPlay[]): WordsLaid {
  const laid = new Map<string, TileOnSquare>();
  const disputed = new Map<string, Square>();
  for (const { square, tile, through } of words.flatMap(({ squares }) => squares)) {
    if (tile === undefined || !base.contains(square) || base.isOccupied(square)) continue;
    const name = squareName(square);
    const lying = laid.get(name)?.tile ?? tile;
    if (letterOf(lying) !== letterOf(tile)) continue;
    if (lying !== tile && !through) disputed.set(name, square);
    laid.set(name, { square, tile: isBlank(lying) ? lying : tile });
  }
  const board = base.with([...laid.values()]);
  for (const [index, word] of words.entries()) {
    const violations = place(board, word).violations.filter(({ code }) =>
      IMPOSSIBLE.includes(code),
    );
    if (violations.length > 0) return { index, violations };
  }
  return { board, disputed: [...disputed.values()] };
}

/**
 * Adds the letters that a play has in parentheses to a partial board. The parentheses say that
 * those tiles were already there, although the board did not know of them.
 */
export const withTilesPlayedThrough = (board: Board, { squares }: SpelledPlay): Board =>
  board.with(
    squares.flatMap(({ square, tile, through }) =>
      through && tile !== undefined && board.contains(square) && !board.isOccupied(square)
        ? { square, tile }
        : [],
    ),
  );
