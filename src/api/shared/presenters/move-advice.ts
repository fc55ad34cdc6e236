// Advice on what a caller may have meant by a play that does not fit the board or the rack.
import type { Note } from '../../../rules/note';
import { formatPlay } from '../../../notation/move';
import { findBlankChoices } from '../../../rules/blank-choices';
import { tilesOf, type Board } from '../../../rules/board';
import type { ScoredPlay } from '../../../rules/legality';
import { isPlay, turned, type Move, type SpelledPlay } from '../../../rules/move';
import { layTiles, place } from '../../../rules/placement';
import type { Tile } from '../../../rules/tile';
import type { ViolationCode } from '../../../rules/violation';

/**
 * The violations that a correct play can get when the caller has left other tiles off the board.
 */
const NEEDS_MORE_TILES: readonly ViolationCode[] = [
  'centre-not-covered',
  'first-word-too-short',
  'not-connected',
  'gap',
  'too-many-tiles',
  'no-tiles',
];

/**
 * Suggests the play without a stray last dot, or in the other direction, if it then fits the board.
 */
export function adviseOnSlip(board: Board, move: Move): Note | undefined {
  if (move.kind !== 'spelled') return undefined;
  const fitting = (play: SpelledPlay): string | undefined => {
    const { placement } = place(board, play);
    return placement && formatPlay(placement);
  };
  const endsInDot = move.squares.at(-1)?.tile === undefined;
  const shorter = endsInDot && fitting({ ...move, squares: move.squares.slice(0, -1) });
  if (shorter) return { code: 'stray-dot', move: shorter };
  const other = turned(move);
  const crossed = fitting(other);
  return crossed ? { code: 'would-fit', move: crossed, direction: other.direction } : undefined;
}

/**
 * Advises the caller to use `onBoard`, if missing tiles would explain why the play does not fit.
 * Use it only for routes that accept `onBoard`. `field` is the request field that holds the move.
 */
export function adviseOnPosition(board: Board, move: Move, field: string): Note | undefined {
  if (!isPlay(move)) return undefined;
  const { violations } = place(board, move);
  if (!violations.every(({ code }) => NEEDS_MORE_TILES.includes(code))) return undefined;
  if (field.startsWith('played')) return { code: 'played-advice' };
  return board.isEmpty() ? { code: 'on-board-advice' } : undefined;
}

/**
 * Suggests which tiles could be blanks, for a play that needs letters which the rack or the set
 * lacks.
 */
export function adviseOnBlanks(
  board: Board,
  { placement }: ScoredPlay,
  rack?: readonly Tile[],
): Note[] {
  const written = tilesOf(placement.tiles);
  const moves = findBlankChoices(board, written, rack)
    .filter((tiles) => tiles.join() !== written.join())
    .map((tiles) =>
      formatPlay(
        layTiles(
          board,
          placement.tiles.map(({ square }, at) => ({ square, tile: tiles[at] })),
        ),
      ),
    );
  return moves.length === 0 ? [] : [{ code: 'needs-blank', moves }];
}
