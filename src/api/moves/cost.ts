// What each search for moves is expected to cost, in milliseconds.
import { splitCgpLine } from '../../notation/cgp';
import { countBlankSigns } from '../../notation/rack';
import { BLANK } from '../../rules/tile';
import { knownOpponentRack, unseenBy, type Turn } from '../../solver/turn';
import {
  BACKGROUND_COST,
  houseWordsCost,
  loadingCost,
  sizeCost,
  sizeOf,
  sumOf,
  unlessRefused,
  type Cost,
} from '../shared/cost';
import { readPositionContext } from '../shared/readers/position';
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

/** For the best few plays, on the usual board and with an English list. Each blank makes a search several times longer. */
const COST_BY_BLANKS = [0.5, 1, 3, 30, 300];
/** A search that must find every play cannot skip the poor places. */
const EVERY_PLAY_FACTOR = [4, 10, 30, 10, 3];
const USUAL_SQUARES = 225;
const USUAL_RACK = 7;
/** Writing a longer page takes milliseconds. */
const QUICK_LIMIT = 100;
const PLAYS_WRITTEN_EACH_MS = 50;
const PLAYS_SKIPPED_EACH_MS = 5000;

function playSearchCost(
  services: Services,
  fields: BestMovesRequest | BestMovesQuery | MoveChoiceRequest,
  findsEveryPlay: boolean,
): Cost {
  const context = unlessRefused(() => readPositionContext(services, fields));
  if (!context) return 0;
  const { lexicon, variant } = context;
  const blanks = Math.min(
    countBlankSigns(fields.rack ?? splitCgpLine(fields.board ?? '').rack ?? ''),
    COST_BY_BLANKS.length - 1,
  );
  const likely = COST_BY_BLANKS[blanks];
  const scale =
    Math.max(1, (variant.width * variant.height) / USUAL_SQUARES) *
    Math.max(1, Math.sqrt(sizeOf(lexicon))) *
    3 ** Math.max(0, variant.rackSize - USUAL_RACK);
  return sumOf(
    { likely, most: likely * scale * (findsEveryPlay ? EVERY_PLAY_FACTOR[blanks] : 1) },
    houseWordsCost(fields, lexicon),
    loadingCost(lexicon, findsEveryPlay ? 'graph' : 'anagrams'),
  );
}

export function bestMovesCost(services: Services, fields: BestMovesRequest | BestMovesQuery): Cost {
  const { limit = 0, offset = 0, count = false, common = false } = fields;
  const isLongPage = offset + limit > QUICK_LIMIT;
  const page = BACKGROUND_COST + limit / PLAYS_WRITTEN_EACH_MS + offset / PLAYS_SKIPPED_EACH_MS;
  return sumOf(
    playSearchCost(services, fields, count),
    isLongPage ? sumOf(page, playSearchCost(services, fields, true)) : 0,
    // A thread's first search for common words builds a graph of them.
    common ? { likely: BACKGROUND_COST, most: COMMON_GRAPH_MS } : 0,
  );
}

const COMMON_GRAPH_MS = 200;

/** A large request is not read on the HTTP thread, so it is planned as if it would take all its time. */
const allItsTime = (milliseconds = DEFAULT_MILLISECONDS): number =>
  Math.max(BACKGROUND_COST, milliseconds);

/** With more tiles than this on the two racks, an endgame often takes all its time. */
const MOST_EASY_TILES = 12;

/** The solver's tables are large, so even the shortest endgame is kept off the HTTP thread. */
function solvingCost(turn: Turn, milliseconds?: number): Cost {
  const most = allItsTime(milliseconds);
  // A blank gives as many more moves as three tiles do.
  const tiles = [...turn.rack, ...unseenBy(turn)].reduce(
    (sum, tile) => sum + (tile === BLANK ? 3 : 1),
    0,
  );
  // Each tile doubles the time, from a millisecond for four.
  return tiles > MOST_EASY_TILES ? most : { likely: Math.min(most, 2 ** (tiles - 4)), most };
}

export function endgameCost(services: Services, body: EndgameRequest): Cost {
  if (sizeCost(body) > 0) return allItsTime(body.milliseconds);
  const { context, turn } = readTurn(services, body);
  // A position that is no endgame is refused now, not after a wait.
  readOpponentRack(context, turn, body.opponentRack);
  return solvingCost(turn, body.milliseconds);
}

/** A turn of a rollout, on a thread that has not warmed up. */
const PLY_COST = 0.1;

export function simulationCost(services: Services, body: SimulationRequest): Cost {
  const most = allItsTime(simulationMilliseconds(body));
  if (sizeCost(body) > 0) return most;
  // A move that cannot be made is refused now, not after a wait.
  const { question: turn } = readSimulation(services, body);
  const { rollouts = Infinity } = body;
  if (turn.bag <= 1) return solvingCost(turn, simulationMilliseconds(body));
  return { likely: Math.min(most, BACKGROUND_COST + rollouts * turn.plies * PLY_COST), most };
}

export function moveChoiceCost(services: Services, body: MoveChoiceRequest): Cost {
  const { level, milliseconds } = body;
  if (level !== 'hard' && level !== 'expert') return playSearchCost(services, body, true);
  if (sizeCost(body) > 0) return allItsTime(milliseconds);
  const { turn } = readTurn(services, body);
  if (knownOpponentRack(turn)) return solvingCost(turn, milliseconds);
  return level === 'expert' && isGameOfTwo(turn)
    ? allItsTime(milliseconds)
    : playSearchCost(services, body, false);
}
