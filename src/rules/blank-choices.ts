// Works out which tiles of a play must be blanks, because the rack or the tile set lacks their
// letters.
import type { Board } from './board';
import { unseenTiles } from './supply';
import { BLANK, blankAs, isBlank, takeTiles, type Tile } from './tile';

/** The choices are listed in a message, where more than this many would be no help. */
const MOST_WAYS = 6;

/**
 * Whether the rack holds these tiles. If the rack is not known, any tile that is not on the board
 * counts as available.
 */
export const hasTiles = (board: Board, tiles: readonly Tile[], rack?: readonly Tile[]): boolean =>
  takeTiles(rack ?? unseenTiles(board.variant, board.tiles()), tiles).missing.length === 0;

/**
 * The ways to turn as few of these tiles as possible into blanks, so that all of them are
 * available. The list is empty if too few blanks are left.
 */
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
