import { RARE } from '../../lexicon/marks';
import { parseSquare } from '../../notation/square';
import type { Board } from '../../rules/board';
import { columnName, squareName, type Square } from '../../rules/square';
import { describeExcess, findExcessWith, unseenTiles } from '../../rules/supply';
import type { Tile } from '../../rules/tile';
import { counted } from '../../rules/wording';
import type { SearchOptions } from '../../solver/movegen/search';
import { likelyBag, type Turn } from '../../solver/turn';
import { requireLexicon, type ConfigFields, type SearchContext } from '../shared/readers/context';
import type { PositionFields } from '../shared/types/move';
import { hiddenMarks, requireFrequencies, type Selection } from '../shared/readers/hidden-words';
import { readPositionInContext, type Position, type PositionUse } from '../shared/readers/position';
import { badRequest, inField, unprocessable } from '../shared/errors/problem';
import { readRack, requireSupply } from '../shared/readers/racks';
import type { Services } from '../shared/services';
import { solverTurn } from '../shared/solver-turn';
import type { OffensiveWordsField } from '../shared/types/common';
import type { BestMoveFields, LikelyBagField } from './types';

const DEFAULT_LIMIT = 20;

export function readTurn(
  services: Services,
  fields: PositionFields &
    LikelyBagField &
    OffensiveWordsField &
    ConfigFields & { common?: boolean },
  { selection, use }: { selection?: Selection; use?: PositionUse } = {},
): { context: SearchContext; position: Position; turn: Turn } {
  const { context: given, position } = readPositionInContext(services, fields, use);
  const context = requireLexicon(given);
  const { lexicon, settings } = context;
  if (fields.common) requireFrequencies(lexicon);
  const [{ board }, rack] = [position, requireRack(position)];
  const bag = fields.bag ?? likelyBag(board, rack);
  const unseen = fields.bag ? likelyBag(board, rack, 1) : bag;
  if (bag > unseen)
    throw unprocessable(
      'bag',
      `it cannot hold ${counted(bag, 'tile')}; the board and the rack leave ${unseen}`,
    );
  return {
    context,
    position,
    turn: solverTurn({
      lexicon,
      settings,
      board,
      rack,
      bag,
      hidden: fields.common
        ? RARE | hiddenMarks(services, fields, 'picked')
        : hiddenMarks(services, fields, selection),
      checkpoint: services.checkpoint,
    }),
  };
}

/** In an endgame, every tile of the set is on the board or on one of the two racks. */
export function readOpponentRack(
  context: SearchContext,
  { board, rack }: Turn,
  text?: string,
): Tile[] {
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
      given && unseen.length <= variant.rackSize ? 'opponentRack' : 'board',
      `the bag is not empty: the board and the rack leave ${counted(unseen.length, 'tile')}${which}, ` +
        `so it holds ${inBag} after the opponent's ${unseen.length - inBag}. An endgame starts when the bag is empty; before that, use /v1/moves/best with sort=equity`,
    );
  }
  if (unseen.length > 0) return unseen;
  throw unprocessable(
    given ? 'opponentRack' : 'board',
    'no tile is left for the opponent, so the game is over',
  );
}

function requireRack({ board, rack }: Position): readonly Tile[] {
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
