// What work on a game or a record is expected to cost, in milliseconds.
import { peekAtGame } from '../../notation/game-envelope';
import { isAmateur } from '../shared/computer';
import { BACKGROUND_COST, lexiconOf, loadingCost, sumOf, type Cost } from '../shared/cost';
import { allItsTime, gameSearchCost, LONG_GAME } from '../shared/search-cost';
import type { Services } from '../shared/services';
import type { ReviewQuery, ReviewRequest } from './review-types';
import type { ComputerTurnRequest } from './take-turn';
import type { GameRequest, GameStartRequest } from './types';

export const DEFAULT_REVIEW_MILLISECONDS = 3000;

/** A record of fewer characters does not reach an endgame, unless it starts from a position. */
const SHORT_RECORD = 400;
/** Only a record of ours can start from a position, and a saved game is packed. Three blanks on a line make a search long. */
const MAY_BE_SLOW = /tilejudge|tj\d+\.|\?.*\?.*\?/i;
const USUAL_REVIEW_MS = 500;

/** Once the bag is empty, the referee searches for a play after each turn. A game from a position may start there. */
export const newGameCost = (services: Services, body: GameStartRequest): Cost =>
  (body.board ?? body.onBoard ?? body.played) ? loadingCost(lexiconOf(services, body), 'graph') : 0;

export function savedGameCost({ catalog }: Services, { game }: GameRequest): Cost {
  const peeked = peekAtGame(game);
  if (!peeked) return LONG_GAME;
  return peeked.mayEmptyBag ? loadingCost(catalog.find(peeked.lexicon), 'graph') : 0;
}

/** Whether `hard` has an endgame to solve is known only once a pending play is settled, so the cost allows for one. */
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

/** Even a short record can take a while, if a slip in it must be searched for. */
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
