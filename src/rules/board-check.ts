import { squaresOf, type Board, type Run } from './board';
import type { Dictionary } from './dictionary';
import { locate, wordFaults } from './legality';
import { openingFaults } from './placement';
import {
  DIRECTIONS,
  inReadingOrder,
  neighbours,
  sameSquare,
  squareName,
  step,
  type Square,
} from './square';
import { describeExcess, findExcess, unseenTiles } from './supply';
import type { Tile } from './tile';
import { squaresAre, type Violation } from './violation';

export interface BoardRuling {
  readonly violations: readonly Violation[];
  readonly words: readonly Run[];
  readonly unseen: readonly Tile[];
}

/** Checks whether a board and a rack could occur in a game in which only valid words are played. */
export function checkBoard(
  board: Board,
  rack: readonly Tile[],
  dictionary: Dictionary,
): BoardRuling {
  const { variant } = board;
  const laid = board.occupied();
  const squares = squaresOf(laid);
  const words = wordsOn(board, squares);
  const seen = [...board.tiles(), ...rack];
  const holders = rack.length > 0 ? 'The board and the rack hold' : 'The board holds';
  const violations: Violation[] = [
    ...(squares.length > 0 ? openingFaults(variant, squares) : []),
    ...isolatedTiles(board, squares),
    ...findExcess(variant, seen).map((excess): Violation => ({
      code: 'tile-supply',
      message: `${holders} ${describeExcess(variant, excess)}.`,
      ...locate(laid, [excess.tile]),
    })),
    ...wordFaults(variant, dictionary, words),
  ];
  return { violations, words, unseen: unseenTiles(variant, seen) };
}

function wordsOn(board: Board, squares: readonly Square[]): Run[] {
  return DIRECTIONS.flatMap((direction) =>
    squares
      .filter((square) => !board.isOccupied(step(square, direction, -1)))
      .map((square) => board.runThrough(square, direction))
      .filter(({ tiles }) => tiles.length > 1),
  );
}

function connectedGroups(board: Board, squares: readonly Square[]): Square[][] {
  const waiting = new Set(squares.map(squareName));
  const groups: Square[][] = [];
  for (const first of squares) {
    if (!waiting.delete(squareName(first))) continue;
    const group = [first];
    for (const square of group) {
      group.push(
        ...neighbours(square).filter(
          (next) => board.contains(next) && waiting.delete(squareName(next)),
        ),
      );
    }
    groups.push(group.sort(inReadingOrder));
  }
  return groups;
}

/**
 * Reports each group of tiles that is cut off from the main group. The main group is the one that
 * covers the centre or, if none does, the largest.
 */
function isolatedTiles(board: Board, squares: readonly Square[]): Violation[] {
  const groups = connectedGroups(board, squares);
  const main =
    groups.find((group) => group.some((square) => sameSquare(square, board.variant.centre))) ??
    groups.toSorted((a, b) => b.length - a.length)[0];
  return groups
    .filter((group) => group !== main)
    .map((group) => ({
      code: 'isolated-tiles',
      message: `${squaresAre(group)} not joined to the other tiles.`,
      squares: group,
    }));
}
