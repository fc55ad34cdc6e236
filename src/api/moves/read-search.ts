import { parseSquare } from '../../notation/square';
import type { Board } from '../../rules/board';
import { columnName, squareName, type Square } from '../../rules/square';
import { describeExcess, findExcessWith } from '../../rules/supply';
import { BLANK, type Tile } from '../../rules/tile';
import type { SearchOptions } from '../../solver/task';
import type { Position } from '../shared/position';
import { badRequest, inField, unprocessable } from '../shared/problem';
import type { Budget } from '../shared/services';
import type { BestMoveFields } from './types';

const DEFAULT_LIMIT = 20;
/** Writing a longer page takes milliseconds. */
const QUICK_LIMIT = 100;

export function requireRack({ board, rack }: Position): readonly Tile[] {
  if (!rack?.length)
    throw badRequest(
      'rack',
      'it is required, such as AEIRST?, unless the board is a CGP line with a rack',
    );
  const excess = findExcessWith(board, rack).at(0);
  if (!excess) return rack;
  throw unprocessable(
    'rack',
    `the rack and the board hold ${describeExcess(board.variant, excess)}`,
  );
}

export const readSearchOptions = (board: Board, fields: BestMoveFields): SearchOptions => ({
  limit: fields.limit ?? DEFAULT_LIMIT,
  offset: fields.offset,
  exhaustive: fields.count,
  covering: readSquares(board, fields.covering, 'covering'),
  avoiding: readSquares(board, fields.avoiding, 'avoiding'),
});

/** Each blank makes a search several times longer: with two it takes a few milliseconds. */
export function expectPlaySearch(
  budget: Budget,
  rack: readonly Tile[],
  { limit, offset = 0 }: SearchOptions,
): void {
  const blanks = rack.filter((tile) => tile === BLANK).length;
  if (blanks > 2 || offset + limit > QUICK_LIMIT) budget.expectLongWork();
  else if (blanks === 2) budget.expectSomeWork();
}

function readSquares(board: Board, names: readonly string[] | undefined, field: string): Square[] {
  return (names ?? []).map((name, index) => {
    const square = inField(`${field}[${index}]`, () => parseSquare(name));
    if (board.contains(square)) return square;
    const last = `${columnName(board.variant.width - 1)}${board.variant.height}`;
    throw unprocessable(
      `${field}[${index}]`,
      `${squareName(square)} is off the board, which runs from A1 to ${last}`,
    );
  });
}
