// Estimates how many milliseconds each kind of search for moves will take, so that the scheduler
// can choose a thread for it.
import { splitCgpLine } from '../../notation/cgp';
import { peekAtGame } from '../../notation/game-envelope';
import { countBlankSigns } from '../../notation/rack';
import { BLANK } from '../../rules/tile';
import { isGameOfTwo, knownOpponentRack, unseenBy, type Turn } from '../../solver/turn';
import { BACKGROUND_COST, sizeCost, sumOf, unlessRefused, type Cost } from '../shared/cost';
import { readPositionContext } from '../shared/readers/position';
import {
  allItsTime,
  DEFAULT_MILLISECONDS,
  gameSearchCost,
  LONG_GAME,
  playSearchCost,
} from '../shared/search-cost';
import type { Services } from '../shared/services';
import { readEndgame } from './read-search';
import { readSimulation } from './read-simulation';
import { readGameFields, readTurn, type TurnFields } from './read-turn';
import type { EndgameRequest, MoveChoiceRequest, SimulationRequest } from './strategy-types';
import type { BestMovesRequest } from './types';

const MOST_MILLISECONDS = 10_000;

/**
 * A simulation's time limit. A caller who asks for a number of rollouts wants all of them, so the
 * default is then the longest time allowed.
 */
export const simulationMilliseconds = ({ milliseconds, rollouts }: SimulationRequest): number =>
  milliseconds ?? (rollouts === undefined ? DEFAULT_MILLISECONDS : MOST_MILLISECONDS);

/** A page that reaches past this many plays takes milliseconds to find and write. */
const QUICK_LIMIT = 100;
const PLAYS_WRITTEN_EACH_MS = 50;
const PLAYS_SKIPPED_EACH_MS = 5000;

function searchCost(services: Services, fields: TurnFields, findsEveryPlay: boolean): Cost {
  const seat = readGameFields(fields);
  if (seat) return gameSearchCost(services, seat.game, seat.player, findsEveryPlay);
  const context = unlessRefused(() => readPositionContext(services, fields));
  const blanks = countBlankSigns(fields.rack ?? splitCgpLine(fields.board ?? '').rack ?? '');
  return context ? playSearchCost(context, blanks, findsEveryPlay) : 0;
}

export function bestMovesCost(services: Services, fields: BestMovesRequest): Cost {
  const { limit = 0, offset = 0, count = false, common = false } = fields;
  const isLongPage = offset + limit > QUICK_LIMIT;
  const page = BACKGROUND_COST + limit / PLAYS_WRITTEN_EACH_MS + offset / PLAYS_SKIPPED_EACH_MS;
  return sumOf(
    searchCost(services, fields, count),
    isLongPage ? sumOf(page, searchCost(services, fields, true)) : 0,
    // A thread's first search for common words must build a graph of those words.
    common ? { likely: BACKGROUND_COST, most: COMMON_GRAPH_MS } : 0,
  );
}

const COMMON_GRAPH_MS = 200;

/**
 * The cost of a large request or a long game, or undefined for any other request. Such input is too
 * slow to read on the HTTP thread, so the job is assumed to use its whole time limit.
 */
function unreadCost(fields: TurnFields, milliseconds?: number): Cost | undefined {
  const isLongGame = fields.game !== undefined && !peekAtGame(fields.game);
  if (isLongGame) return sumOf(LONG_GAME, allItsTime(milliseconds));
  return sizeCost(fields) > 0 ? allItsTime(milliseconds) : undefined;
}

/** With more tiles than this on the two racks, an endgame often uses its whole time limit. */
const MOST_EASY_TILES = 12;

/** The solver's tables are large, so even the shortest endgame is kept off the HTTP thread. */
function solvingCost(turn: Turn, milliseconds?: number): Cost {
  const most = allItsTime(milliseconds);
  // A blank multiplies the number of possible moves about as much as three ordinary tiles do.
  const tiles = [...turn.rack, ...unseenBy(turn)].reduce(
    (sum, tile) => sum + (tile === BLANK ? 3 : 1),
    0,
  );
  // An endgame of four tiles takes about a millisecond, and each further tile doubles the time.
  return tiles > MOST_EASY_TILES ? most : { likely: Math.min(most, 2 ** (tiles - 4)), most };
}

export function endgameCost(services: Services, body: EndgameRequest): Cost {
  const { milliseconds } = body;
  // Reading the position here refuses one that is not an endgame at once, before the job is queued.
  return (
    unreadCost(body, milliseconds) ?? solvingCost(readEndgame(services, body).turn, milliseconds)
  );
}

/** The milliseconds for one turn of a rollout, on a thread whose code V8 has not optimised yet. */
const PLY_COST = 0.1;

export function simulationCost(services: Services, body: SimulationRequest): Cost {
  const most = allItsTime(simulationMilliseconds(body));
  const unread = unreadCost(body, most);
  if (unread !== undefined) return unread;
  // Reading the request here refuses an illegal move at once, before the job is queued.
  const { question: turn } = readSimulation(services, body);
  const { rollouts = Infinity } = body;
  if (turn.bag <= 1) return solvingCost(turn, simulationMilliseconds(body));
  return { likely: Math.min(most, BACKGROUND_COST + rollouts * turn.plies * PLY_COST), most };
}

export function moveChoiceCost(services: Services, body: MoveChoiceRequest): Cost {
  const { level, milliseconds } = body;
  if (level !== 'hard' && level !== 'expert') return searchCost(services, body, true);
  const unread = unreadCost(body, milliseconds);
  if (unread !== undefined) return unread;
  const { turn } = readTurn(services, body);
  if (knownOpponentRack(turn)) return solvingCost(turn, milliseconds);
  return level === 'expert' && isGameOfTwo(turn)
    ? allItsTime(milliseconds)
    : searchCost(services, body, false);
}
