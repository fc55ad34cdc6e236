import { squaresOf, type Board, type Run, type TileOnSquare } from './board';
import type { Play, SpelledSquare } from './move';
import {
  columnName,
  crossing,
  inReadingOrder,
  neighbours,
  sameSquare,
  squareName,
  step,
  type Direction,
  type Square,
} from './square';
import { letterOf } from './tile';
import type { Variant } from './variant';
import { nameSquares, squaresAre, type Violation } from './violation';
import { counted } from './wording';

/** A play that is known to fit on the board, so that scoring it cannot fail. */
export interface Placement {
  /** The new tiles, in reading order. */
  readonly tiles: readonly TileOnSquare[];
  /** The main word, then the cross words. */
  readonly words: readonly Run[];
  readonly after: Board;
}

export interface PlacementAttempt {
  /** The tiles that the play takes from the rack, even if they do not fit on the board. */
  readonly tiles: readonly TileOnSquare[];
  readonly violations: readonly Violation[];
  /** Present if and only if there is no violation. */
  readonly placement?: Placement;
}

/** A play's squares, grouped by what the board already has on them. */
interface Footprint {
  readonly fresh: TileOnSquare[];
  readonly clashing: Square[];
  readonly clashes: Violation[];
  /** The squares that the play marks as already holding a tile, but that are empty. */
  readonly missingThrough: Square[];
  readonly all: Square[];
}

export function place(board: Board, play: Play): PlacementAttempt {
  const footprint = trace(board, play);
  const tiles = footprint.fresh.sort((a, b) => inReadingOrder(a.square, b.square));
  const covered = [...squaresOf(tiles), ...footprint.clashing].sort(inReadingOrder);
  const violations = [
    ...offBoard(board, footprint.all),
    ...footprint.clashes,
    ...brokenLine(board, covered, footprint.missingThrough),
    ...(covered.length === 0 ? [NO_TILES] : detached(board, covered, footprint.all)),
    ...tooManyTiles(board.variant, tiles.length),
  ];
  if (violations.length > 0) return { tiles, violations };
  return { tiles, violations, placement: layTiles(board, tiles) };
}

/**
 * Lays tiles without any checks. The tiles must be in reading order and known to fit on the board.
 */
export function layTiles(board: Board, tiles: readonly TileOnSquare[]): Placement {
  const after = board.with(tiles);
  return { tiles, words: wordsFormed(after, squaresOf(tiles)), after };
}

const NO_TILES: Violation = {
  code: 'no-tiles',
  message: 'The play puts no new tile on the board.',
};

function trace(board: Board, play: Play): Footprint {
  const entries: readonly SpelledSquare[] =
    play.kind === 'spelled'
      ? play.squares
      : play.tiles.map(({ square, tile }) => ({ square, tile, through: false }));
  const footprint: Footprint = {
    fresh: [],
    clashing: [],
    clashes: [],
    missingThrough: [],
    all: squaresOf(entries),
  };
  const { alphabet } = board.variant;
  const clash = (code: Violation['code'], square: Square, fault: string): void => {
    footprint.clashing.push(square);
    footprint.clashes.push({ code, message: `${squareName(square)} ${fault}.`, squares: [square] });
  };
  for (const { square, tile, through } of entries) {
    const lying = board.at(square);
    if (lying === undefined) {
      if (through || tile === undefined) footprint.missingThrough.push(square);
      else if (
        play.kind === 'tiles' &&
        footprint.fresh.some((other) => sameSquare(other.square, square))
      ) {
        clash('square-occupied', square, 'is given more than one tile');
      } else footprint.fresh.push({ square, tile });
    } else if (play.kind === 'tiles') {
      clash('square-occupied', square, `already holds ${alphabet.spell([lying])}`);
    } else if (tile !== undefined && letterOf(tile) !== letterOf(lying)) {
      clash(
        'letter-mismatch',
        square,
        `holds ${alphabet.spell([lying])}, not ${alphabet.spell([tile])}`,
      );
    }
  }
  return footprint;
}

function offBoard(board: Board, all: readonly Square[]): Violation[] {
  const squares = all.filter((square) => !board.contains(square));
  if (squares.length === 0) return [];
  const { width, height } = board.variant;
  const extent = `columns A to ${columnName(width - 1)} and rows 1 to ${height}`;
  return [
    {
      code: 'off-board',
      message: `${squaresAre(squares)} off the board, which has ${extent}.`,
      squares,
    },
  ];
}

function lineOf(squares: readonly Square[]): Direction | undefined {
  if (squares.every(({ row }) => row === squares[0].row)) return 'across';
  return squares.every(({ column }) => column === squares[0].column) ? 'down' : undefined;
}

function brokenLine(
  board: Board,
  covered: readonly Square[],
  missingThrough: readonly Square[],
): Violation[] {
  const direction = lineOf(covered);
  if (!direction) {
    const message = `The tiles on ${nameSquares(covered)} are not in one row or one column.`;
    return [{ code: 'not-in-line', message, squares: covered }];
  }
  const gaps = [...missingThrough];
  for (let index = 1; index < covered.length; index++) {
    let square = step(covered[index - 1], direction, 1);
    for (; inReadingOrder(square, covered[index]) < 0; square = step(square, direction, 1)) {
      if (!board.isOccupied(square) && !missingThrough.some((other) => sameSquare(other, square)))
        gaps.push(square);
    }
  }
  const squares = gaps.filter((square) => board.contains(square)).sort(inReadingOrder);
  if (squares.length === 0) return [];
  return [
    { code: 'gap', message: `${squaresAre(squares)} empty, so the word is broken.`, squares },
  ];
}

function detached(board: Board, covered: readonly Square[], all: readonly Square[]): Violation[] {
  // On a partial board, a word may touch tiles that are not known, so it need not touch a known
  // one. A single tile still must, because otherwise it forms no word to score.
  if (board.isPartial && covered.length > 1) return [];
  if (board.isEmpty() && !board.isPartial) return openingFaults(board.variant, covered);
  const isOccupied = (square: Square): boolean => board.isOccupied(square);
  if (all.some(isOccupied) || covered.some((square) => neighbours(square).some(isOccupied)))
    return [];
  const message = `The play on ${nameSquares(covered)} touches no tile on the board along an edge.`;
  return [{ code: 'not-connected', message, squares: covered }];
}

/** Checks the rules for the first play, where `covered` is every square that holds a tile. */
export function openingFaults({ centre }: Variant, covered: readonly Square[]): Violation[] {
  const violations: Violation[] = [];
  if (!covered.some((square) => sameSquare(square, centre))) {
    const message = `The first play must cover the centre, ${squareName(centre)}.`;
    violations.push({ code: 'centre-not-covered', message, squares: [centre] });
  }
  if (covered.length === 1) {
    const message = `The first play needs at least 2 tiles, and has only the one on ${nameSquares(covered)}.`;
    violations.push({ code: 'first-word-too-short', message, squares: covered });
  }
  return violations;
}

export function tooManyTiles({ rackSize }: Variant, count: number): Violation[] {
  if (count <= rackSize) return [];
  return [
    {
      code: 'too-many-tiles',
      message: `The move uses ${counted(count, 'tile')}; a rack holds ${rackSize}.`,
    },
  ];
}

function wordsFormed(after: Board, squares: readonly Square[]): Run[] {
  const direction = lineOf(squares) ?? 'across';
  const words = [
    after.runThrough(squares[0], direction),
    ...squares.map((square) => after.runThrough(square, crossing(direction))),
  ];
  // A single tile has no direction, so its longer word is the main word. If the two words are
  // equally long, the word across is the main one.
  if (squares.length === 1 && words[1].tiles.length > words[0].tiles.length) words.reverse();
  return words.filter(({ tiles }) => tiles.length > 1);
}
