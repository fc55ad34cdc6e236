// What a caller may have meant by a play that cannot lie on the board.
import { formatPlay } from '../../notation/move';
import type { Board } from '../../rules/board';
import { isPlay, turned, type Move, type SpelledPlay } from '../../rules/move';
import { place } from '../../rules/placement';
import type { ViolationCode } from '../../rules/violation';

/** Faults that a true play has when other tiles are missing from the board. */
const NEEDS_MORE_TILES: readonly ViolationCode[] = [
  'centre-not-covered',
  'first-word-too-short',
  'not-connected',
  'gap',
  'too-many-tiles',
  'no-tiles',
];

/** The same play with a likely slip mended, if it then fits. */
export function adviseOnSlip(board: Board, move: Move): string | undefined {
  if (move.kind !== 'spelled') return undefined;
  const fitting = (play: SpelledPlay): string | undefined => {
    const { placement } = place(board, play);
    return placement && formatPlay(placement);
  };
  const endsInDot = move.squares.at(-1)?.tile === undefined;
  const shorter = endsInDot && fitting({ ...move, squares: move.squares.slice(0, -1) });
  if (shorter) return `A dot is a tile on the board. Without the last one it fits, as ${shorter}.`;
  const other = turned(move);
  const crossed = fitting(other);
  return crossed && `It would fit going ${other.direction}, as ${crossed}.`;
}

/** For the routes that take `onBoard`. `field` holds the move. */
export function adviseOnPosition(board: Board, move: Move, field: string): string | undefined {
  if (!isPlay(move)) return undefined;
  const { violations } = place(board, move);
  if (!violations.every(({ code }) => NEEDS_MORE_TILES.includes(code))) return undefined;
  if (field.startsWith('played'))
    return 'played is a game from its first move, in order. For words that are already down, in any order and anywhere, use onBoard.';
  return board.isEmpty()
    ? 'The board is empty. If the game is under way, give the words near the play in onBoard, such as onBoard=3C HELLO.'
    : undefined;
}
