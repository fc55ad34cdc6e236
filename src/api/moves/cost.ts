// What each search for moves is expected to cost, in milliseconds.
import { countBlankSigns } from '../../notation/rack';
import { knownOpponentRack } from '../../solver/opponent';
import { BACKGROUND_COST, houseWordsCost } from '../shared/cost';
import type { Services } from '../shared/services';
import { readTurn } from './read-search';
import type { EndgameRequest, MoveChoiceRequest } from './strategy-types';
import type { BestMovesQuery, BestMovesRequest } from './types';

export const DEFAULT_MILLISECONDS = 1000;

/** Each blank makes a search several times longer. */
const COST_BY_BLANKS = [0, 1, 3, 30, 300];
/** Writing a longer page takes milliseconds. */
const QUICK_LIMIT = 100;

function playSearchCost(fields: BestMovesRequest | BestMovesQuery | MoveChoiceRequest): number {
  // Without `rack`, it is the first of the two that follow the board in a CGP line.
  const blanks = countBlankSigns(fields.rack ?? / (\S*?)\//.exec(fields.board ?? '')?.[1] ?? '');
  return COST_BY_BLANKS[Math.min(blanks, COST_BY_BLANKS.length - 1)] + houseWordsCost(fields);
}

export function bestMovesCost(_: Services, fields: BestMovesRequest | BestMovesQuery): number {
  const { limit = 0, offset = 0 } = fields;
  return playSearchCost(fields) + (offset + limit > QUICK_LIMIT ? BACKGROUND_COST : 0);
}

/** The solver's tables are large, so even the shortest endgame is kept off the HTTP thread. */
export const endgameCost = (
  _: Services,
  { milliseconds = DEFAULT_MILLISECONDS }: Pick<EndgameRequest, 'milliseconds'>,
): number => Math.max(BACKGROUND_COST, milliseconds);

export const moveChoiceCost = (services: Services, body: MoveChoiceRequest): number =>
  body.level === 'hard' && knownOpponentRack(readTurn(services, body, true).turn)
    ? endgameCost(services, body)
    : playSearchCost(body);
