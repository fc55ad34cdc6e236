// What each search for moves is expected to cost, in milliseconds.
import { splitCgpLine } from '../../notation/cgp';
import { countBlankSigns } from '../../notation/rack';
import { knownOpponentRack } from '../../solver/opponent';
import type { Turn } from '../../solver/turn';
import { BACKGROUND_COST, houseWordsCost, type Cost } from '../shared/cost';
import type { Services } from '../shared/services';
import { readOpponentRack, readTurn } from './read-search';
import type { EndgameRequest, MoveChoiceRequest } from './strategy-types';
import type { BestMovesQuery, BestMovesRequest } from './types';

export const DEFAULT_MILLISECONDS = 1000;

/** Each blank makes a search several times longer. */
const COST_BY_BLANKS = [0, 1, 3, 30, 300];
/** Writing a longer page takes milliseconds. */
const QUICK_LIMIT = 100;

function playSearchCost(fields: BestMovesRequest | BestMovesQuery | MoveChoiceRequest): number {
  const blanks = countBlankSigns(fields.rack ?? splitCgpLine(fields.board ?? '').rack ?? '');
  return COST_BY_BLANKS[Math.min(blanks, COST_BY_BLANKS.length - 1)] + houseWordsCost(fields);
}

export function bestMovesCost(_: Services, fields: BestMovesRequest | BestMovesQuery): number {
  const { limit = 0, offset = 0 } = fields;
  return playSearchCost(fields) + (offset + limit > QUICK_LIMIT ? BACKGROUND_COST : 0);
}

/** With more tiles than this on the two racks, an endgame often takes all its time. */
const MOST_EASY_TILES = 12;

/** The solver's tables are large, so even the shortest endgame is kept off the HTTP thread. */
function solvingCost({ board }: Turn, milliseconds = DEFAULT_MILLISECONDS): Cost {
  const most = Math.max(BACKGROUND_COST, milliseconds);
  const tiles = board.variant.tileSet.length - board.tiles().length;
  // Each tile doubles the time, from a millisecond for four.
  return tiles > MOST_EASY_TILES ? most : { likely: Math.min(most, 2 ** (tiles - 4)), most };
}

export function endgameCost(services: Services, body: EndgameRequest): Cost {
  const { context, turn } = readTurn(services, body);
  // A position that is no endgame is refused now, not after a wait.
  readOpponentRack(context, turn, body.opponentRack);
  return solvingCost(turn, body.milliseconds);
}

export function moveChoiceCost(services: Services, body: MoveChoiceRequest): Cost {
  const turn = body.level === 'hard' ? readTurn(services, body, true).turn : undefined;
  return turn && knownOpponentRack(turn)
    ? solvingCost(turn, body.milliseconds)
    : playSearchCost(body);
}
