// What each search for moves is expected to cost, in milliseconds.
import { splitCgpLine } from '../../notation/cgp';
import { countBlankSigns } from '../../notation/rack';
import { DEFAULT_PLIES } from '../../solver/simulation/analyse';
import { knownOpponentRack, type Turn } from '../../solver/turn';
import { BACKGROUND_COST, houseWordsCost, type Cost } from '../shared/cost';
import type { Services } from '../shared/services';
import { readOpponentRack, readTurn } from './read-search';
import { isGameOfTwo, readSimulation } from './read-simulation';
import type { EndgameRequest, MoveChoiceRequest, SimulationRequest } from './strategy-types';
import type { BestMovesQuery, BestMovesRequest } from './types';

export const DEFAULT_MILLISECONDS = 1000;
const MOST_MILLISECONDS = 10_000;

/** A caller who counts rollouts wants all of them. */
export const simulationMilliseconds = ({ milliseconds, rollouts }: SimulationRequest): number =>
  milliseconds ?? (rollouts === undefined ? DEFAULT_MILLISECONDS : MOST_MILLISECONDS);

/** Each blank makes a search several times longer. */
const COST_BY_BLANKS = [0, 1, 3, 30, 300];
/** Writing a longer page takes milliseconds. */
const QUICK_LIMIT = 100;

function playSearchCost(fields: BestMovesRequest | BestMovesQuery | MoveChoiceRequest): number {
  const blanks = countBlankSigns(fields.rack ?? splitCgpLine(fields.board ?? '').rack ?? '');
  return COST_BY_BLANKS[Math.min(blanks, COST_BY_BLANKS.length - 1)] + houseWordsCost(fields);
}

export function bestMovesCost(_: Services, fields: BestMovesRequest | BestMovesQuery): number {
  const { limit = 0, offset = 0, common = false } = fields;
  // A thread's first search for common words builds a graph of them.
  return playSearchCost(fields) + (common || offset + limit > QUICK_LIMIT ? BACKGROUND_COST : 0);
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

/** A turn of a rollout, on a thread that has not warmed up. */
const PLY_COST = 0.1;

export function simulationCost(services: Services, body: SimulationRequest): Cost {
  // A move that cannot be made is refused now, not after a wait.
  const { turn } = readSimulation(services, body);
  const { rollouts = Infinity, plies = DEFAULT_PLIES } = body;
  if (turn.bag <= 1) return solvingCost(turn, simulationMilliseconds(body));
  const most = Math.max(BACKGROUND_COST, simulationMilliseconds(body));
  return { likely: Math.min(most, BACKGROUND_COST + rollouts * plies * PLY_COST), most };
}

export function moveChoiceCost(services: Services, body: MoveChoiceRequest): Cost {
  const { level, milliseconds = DEFAULT_MILLISECONDS } = body;
  if (level !== 'hard' && level !== 'expert') return playSearchCost(body);
  const { turn } = readTurn(services, body);
  if (knownOpponentRack(turn)) return solvingCost(turn, milliseconds);
  return level === 'expert' && isGameOfTwo(turn)
    ? Math.max(BACKGROUND_COST, milliseconds)
    : playSearchCost(body);
}
