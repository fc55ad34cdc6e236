// What work on a game or a record is expected to cost, in milliseconds.
import { isLongGame } from '../../notation/game-envelope';
import { BACKGROUND_COST, type Cost } from '../shared/cost';
import type { Services } from '../shared/services';
import type { ReviewQuery, ReviewRequest } from './review-types';
import type { GameRequest } from './types';

export const DEFAULT_REVIEW_MILLISECONDS = 3000;

/** A record of fewer characters does not reach an endgame, unless it starts from a position. */
const SHORT_RECORD = 400;
const USUAL_REVIEW_MS = 500;

export const savedGameCost = (_: Services, { game }: GameRequest): number =>
  isLongGame(game) ? BACKGROUND_COST : 0;

export function reviewCost(_: Services, body: string | ReviewRequest, query: ReviewQuery): Cost {
  const { milliseconds = DEFAULT_REVIEW_MILLISECONDS } = query;
  if (typeof body === 'string' && body.trim().length < SHORT_RECORD) return BACKGROUND_COST;
  const most = Math.max(BACKGROUND_COST, milliseconds);
  return { likely: Math.min(most, USUAL_REVIEW_MS), most };
}
