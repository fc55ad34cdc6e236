// Estimates how many milliseconds a search for moves will take, in a position or in a saved game.
import { peekAtGame } from '../../notation/game-envelope';
import { BLANK } from '../../rules/tile';
import { BACKGROUND_COST, houseWordsCost, loadingCost, sizeOf, sumOf, type Cost } from './cost';
import type { RulingContext } from './readers/context';
import { openSeat } from './readers/saved-game';
import type { Services } from './services';

export const DEFAULT_MILLISECONDS = 1000;

/** The cost of replaying a game or a record. The worst case is one with the most turns allowed. */
export const LONG_GAME = { likely: BACKGROUND_COST, most: 300 };

/**
 * The milliseconds to find the best few plays, by the number of blanks on the rack. The figures are
 * for the usual board and an English list.
 */
const COST_BY_BLANKS = [0.5, 1, 3, 30, 300];
/**
 * How many times longer it takes to find every play, by the number of blanks. Such a search cannot
 * skip the places on the board that score poorly.
 */
const EVERY_PLAY_FACTOR = [4, 10, 30, 10, 3];
const USUAL_SQUARES = 225;
const USUAL_RACK = 7;
/**
 * The cost of a search in a game that is too long to open on the HTTP thread, so that the rack is
 * not known.
 */
const UNKNOWN_SEARCH = { likely: 0, most: 1000 };

export function playSearchCost(
  { lexicon, variant, settings }: RulingContext,
  blankCount: number,
  findsEveryPlay: boolean,
): Cost {
  const blanks = Math.min(blankCount, COST_BY_BLANKS.length - 1);
  const likely = COST_BY_BLANKS[blanks];
  const scale =
    Math.max(1, (variant.width * variant.height) / USUAL_SQUARES) *
    Math.max(1, Math.sqrt(sizeOf(lexicon))) *
    3 ** Math.max(0, variant.rackSize - USUAL_RACK);
  return sumOf(
    { likely, most: likely * scale * (findsEveryPlay ? EVERY_PLAY_FACTOR[blanks] : 1) },
    houseWordsCost(settings, lexicon),
    loadingCost(lexicon, findsEveryPlay ? 'graph' : 'anagrams'),
  );
}

/** Like `playSearchCost`, for a player's rack in a saved game. */
export function gameSearchCost(
  services: Services,
  text: string,
  player: string,
  findsEveryPlay: boolean,
): Cost {
  if (!peekAtGame(text)) return sumOf(LONG_GAME, UNKNOWN_SEARCH);
  const { game, context, seat } = openSeat(services, text, player);
  const blanks = game.seats[seat].rack.filter((tile) => tile === BLANK);
  return playSearchCost(context, blanks.length, findsEveryPlay);
}

/**
 * The cost of work that is assumed to use its whole time limit. However short the limit is, the
 * cost is high enough to keep the work off the HTTP thread.
 */
export const allItsTime = (milliseconds = DEFAULT_MILLISECONDS): number =>
  Math.max(BACKGROUND_COST, milliseconds);
