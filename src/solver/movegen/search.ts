// The generator's lists, read as moves on a board.
import type { Board, TileOnSquare } from '../../rules/board';
import { step, type Direction, type Square } from '../../rules/square';
import { blankAs, isBlank, letterOf } from '../../rules/tile';
import { isSameTransposed } from '../../rules/variant';
import type { Choice } from '../choice';
import type { Equity } from '../equity/equity';
import { TENTHS } from '../equity/weights';
import { directionOf, squareOf } from '../position/lines';
import { Position } from '../position/position';
import type { Turn } from '../turn';
import { generateMoves, type MoveQuery } from './generate';
import { countOf, firstOf, tileOf, usedOf } from './packed-play';
import { PlayList } from './play-list';

export interface SearchOptions extends Omit<MoveQuery, 'checkpoint'> {
  readonly limit: number;
  readonly offset?: number;
}

export interface FoundMove extends Choice {
  /** That of a play's main word. */
  readonly direction: Direction;
}

export interface FoundMoves {
  /** Present after an exhaustive search. */
  readonly total?: number;
  /** Best first. */
  readonly moves: FoundMove[];
}

/** `searchMoves` has read all that it needs by the time that it returns, so one list serves every call. */
const ownList = new PlayList();

/** Clears the list, and fills it with at least the moves up to the end of the page. */
export function listMoves(turn: Turn, list: PlayList, options: SearchOptions): PlayList {
  return Position.use(turn, [], (position) => {
    list.clear((options.offset ?? 0) + options.limit);
    generateMoves(position, list, { ...options, checkpoint: turn.checkpoint });
    return list;
  });
}

export function searchMoves(turn: Turn, options: SearchOptions): FoundMoves {
  const { offset = 0, limit, exhaustive, equity } = options;
  const list = listMoves(turn, ownList, options);
  return {
    total: exhaustive ? list.total : undefined,
    moves: list.page(offset, limit).map((at) => readMove(turn, turn.board, list.plays, at, equity)),
  };
}

export const hasAnyPlay = (turn: Turn): boolean =>
  listMoves(turn, ownList, { limit: 1, exhaustive: true, enough: 1 }).total > 0;

/** On an empty board each play down mirrors one across. A search that avoids these squares leaves those out. */
export const mirroredSquares = (board: Board): Square[] =>
  board.isEmpty() && isSameTransposed(board.variant)
    ? [-1, 1].map((by) => step(board.variant.centre, 'down', by))
    : [];

/** The packed move that starts at `at`. `equity` is what its list was ranked by. */
export function readMove(
  { words }: Pick<Turn, 'words'>,
  board: Pick<Board, 'isOccupied'>,
  plays: Int32Array,
  at: number,
  equity?: Equity,
): FoundMove {
  const first = firstOf(plays[at + 1]);
  const count = countOf(plays[at + 1]);
  const used = usedOf(plays[at + 3]);
  const direction = directionOf(first);
  if (count === 0)
    return { placed: [], exchanged: equity?.rack.tilesOf(used) ?? [], score: 0, direction };
  const placed: TileOnSquare[] = [];
  for (let square = squareOf(first); placed.length < count; square = step(square, direction, 1)) {
    if (board.isOccupied(square)) continue;
    const tile = tileOf(plays, at, placed.length);
    const letter = words.letters.toVariant[letterOf(tile)];
    placed.push({ square, tile: isBlank(tile) ? blankAs(letter) : letter });
  }
  const score = equity
    ? (plays[at] - equity.afterPlay[equity.rack.whole - used]) / TENTHS
    : plays[at];
  return { placed, exchanged: [], score, direction };
}
