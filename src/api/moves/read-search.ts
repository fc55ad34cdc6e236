import { parseSquare } from '../../notation/square';
import type { Board } from '../../rules/board';
import { columnName, squareName, type Square } from '../../rules/square';
import { unseenTiles } from '../../rules/supply';
import type { Tile } from '../../rules/tile';
import { counted } from '../../rules/wording';
import type { SearchOptions } from '../../solver/search';
import { inField, unprocessable } from '../shared/errors/problem';
import { readRack, requireSupply } from '../shared/readers/racks';
import type { Services } from '../shared/services';
import { readTurn, type ReadTurn } from './read-turn';
import type { EndgameRequest } from './strategy-types';
import type { BestMoveFields } from './types';

const DEFAULT_LIMIT = 20;

/**
 * Refuses a position that is not an endgame. In an endgame, every tile of the set is on the board
 * or on one of the two racks.
 */
export function readEndgame(
  services: Services,
  body: EndgameRequest,
): ReadTurn & { opponentRack: Tile[] } {
  const read = readTurn(services, body, { needsTwoRacks: true });
  const { context, turn } = read;
  const [{ board, rack }, text] = [turn, body.opponentRack];
  const source = body.game === undefined ? 'board' : 'game';
  const { variant } = context;
  requireSupply(variant, board.tiles(), 'board', 'it holds');
  const seen = [...board.tiles(), ...rack];
  const unseen = unseenTiles(variant, seen);
  const given = text === undefined ? undefined : readRack(context, text, 'opponentRack');
  if (given)
    requireSupply(variant, [...seen, ...given], 'opponentRack', 'the racks and the board hold');
  const inBag = unseen.length - (given?.length ?? variant.rackSize);
  if (inBag > 0) {
    const which =
      unseen.length <= 2 * variant.rackSize ? ` (${variant.alphabet.write(unseen)})` : '';
    throw unprocessable(
      given && unseen.length <= variant.rackSize ? 'opponentRack' : source,
      `the bag is not empty: the board and the rack leave ${counted(unseen.length, 'tile')}${which}, ` +
        `so it holds ${inBag} after the opponent's ${unseen.length - inBag}. An endgame starts when the bag is empty; before that, use /v1/moves/best with sort=equity`,
    );
  }
  if (unseen.length > 0) return { ...read, opponentRack: unseen };
  throw unprocessable(
    given ? 'opponentRack' : source,
    'no tile is left for the opponent, so the game is over',
  );
}

export const readSearchOptions = (board: Board, fields: BestMoveFields): SearchOptions => ({
  limit: fields.limit ?? DEFAULT_LIMIT,
  offset: fields.offset,
  exhaustive: fields.count,
  covering: readSquares(board, fields.covering, 'covering'),
  avoiding: readSquares(board, fields.avoiding, 'avoiding'),
});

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
