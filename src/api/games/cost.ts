// Estimates how many milliseconds a request about a game or a game record will take, so that the
// scheduler can choose a thread for it.
import { peekAtGame } from '../../notation/game-envelope';
import { isAmateur } from '../shared/computer';
import { BACKGROUND_COST, lexiconOf, loadingCost, sumOf, type Cost } from '../shared/cost';
import { allItsTime, gameSearchCost, LONG_GAME } from '../shared/search-cost';
import type { Services } from '../shared/services';
import type { ReviewQuery, ReviewRequest } from './review-types';
import type { ComputerTurnRequest } from './take-turn';
import type { GameRequest, GameStartRequest } from './types';

export const DEFAULT_REVIEW_MILLISECONDS = 3000;

/**
 * A record with fewer characters is too short to reach an endgame, unless it starts from a
 * position.
 */
const SHORT_RECORD = 400;
/**
 * Matches short input whose review may still be slow. A record that Tilejudge wrote may start from
 * a late position, a saved game is compressed, and three blanks on a rack make a search long.
 */
const MAY_BE_SLOW = /tilejudge|tj\d+\.|\?.*\?.*\?/i;
const USUAL_REVIEW_MS = 500;

/**
 * Once the bag is empty, the referee searches for a possible play after each turn, which needs the
 * word graph. A game that starts from a position may have an empty bag from the start.
 */
export const newGameCost = (services: Services, body: GameStartRequest): Cost =>
  (body.board ?? body.onBoard ?? body.played) ? loadingCost(lexiconOf(services, body), 'graph') : 0;

export function savedGameCost({ catalog }: Services, { game }: GameRequest): Cost {
  const peeked = peekAtGame(game);
  if (!peeked) return LONG_GAME;
  return peeked.mayEmptyBag ? loadingCost(catalog.find(peeked.lexicon), 'graph') : 0;
}

/**
 * The level `hard` solves the endgame once the bag is empty. Whether the bag is empty is known only
 * after a pending play is settled, so the cost allows for an endgame whenever the bag is low.
 */
export function computerTurnCost(services: Services, body: ComputerTurnRequest): Cost {
  const { game, player, computer: level, milliseconds } = body;
  const search = sumOf(
    savedGameCost(services, body),
    gameSearchCost(services, game, player, isAmateur(level)),
  );
  const most = allItsTime(milliseconds);
  if (level === 'expert') return sumOf(search, most);
  const maySolve = level === 'hard' && peekAtGame(game)?.mayEmptyBag !== false;
  return maySolve ? sumOf(search, { likely: BACKGROUND_COST, most }) : search;
}

/**
 * Even a short record can take a while, because the audit searches for the slip behind each
 * mistake.
 */
export const auditCost = (): Cost => LONG_GAME;

export function reviewCost(
  _: Services,
  { file, query }: { file: string | ReviewRequest; query: ReviewQuery },
): Cost {
  const { milliseconds = DEFAULT_REVIEW_MILLISECONDS } = query;
  if (typeof file === 'string' && file.length < SHORT_RECORD && !MAY_BE_SLOW.test(file))
    return LONG_GAME;
  // However short the time limit, the whole record is replayed.
  const most = Math.max(LONG_GAME.most, milliseconds);
  return { likely: Math.min(milliseconds, USUAL_REVIEW_MS), most };
}
