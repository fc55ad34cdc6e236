// Which tiles of a play must be blanks, for the rack and the set to have them all.
import type { Board } from './board';
import { unseenTiles } from './supply';
import { BLANK, blankAs, isBlank, takeTiles, type Tile } from './tile';

/** More ways than this are of no use in a message. */
const MOST_WAYS = 6;

/** Whether the rack, or with none the set less the board, has these tiles. */
export const hasTiles = (board: Board, tiles: readonly Tile[], rack?: readonly Tile[]): boolean =>
  takeTiles(rack ?? unseenTiles(board.variant, board.tiles()), tiles).missing.length === 0;

/** Each way to make the tiles with the fewest added blanks. None if there are too few blanks. */
export function findBlankChoices(
  board: Board,
  tiles: readonly Tile[],
  rack?: readonly Tile[],
): Tile[][] {
  const { missing, left } = takeTiles(rack ?? unseenTiles(board.variant, board.tiles()), tiles);
  const blanksLeft = left.filter((tile) => tile === BLANK).length;
  if (missing.length > blanksLeft || missing.some(isBlank)) return [];
  let ways = [[...tiles]];
  for (const letter of missing) {
    const next = ways.flatMap((way) =>
      way.flatMap((tile, at) => (tile === letter ? [way.with(at, blankAs(letter))] : [])),
    );
    ways = [...new Map(next.map((way) => [way.join(), way])).values()].slice(0, MOST_WAYS);
  }
  return ways;
}
