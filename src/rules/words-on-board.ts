// Words that are already down. They may be any part of a board, so they need not join up.
import type { Board, TileOnSquare } from './board';
import type { SpelledPlay } from './move';
import { place } from './placement';
import { squareName, type Square } from './square';
import { isBlank, letterOf } from './tile';
import type { Violation, ViolationCode } from './violation';

export type WordsLaid =
  | {
      readonly board: Board;
      /** Where one word has a blank and another a real tile. The blank is kept. */
      readonly disputed: readonly Square[];
    }
  | { readonly index: number; readonly violations: readonly Violation[] };

const IMPOSSIBLE: readonly ViolationCode[] = ['off-board', 'letter-mismatch', 'gap'];

/** The result does not depend on their order, so a dot may stand for a letter of a later word. */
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

/** On a partial board, the letters that a play has in parentheses show tiles that were not known before. */
export const withTilesPlayedThrough = (board: Board, { squares }: SpelledPlay): Board =>
  board.with(
    squares.flatMap(({ square, tile, through }) =>
      through && tile !== undefined && board.contains(square) && !board.isOccupied(square)
        ? { square, tile }
        : [],
    ),
  );
