// Parts of a request's cost that several routes share. A cost is in milliseconds, and rough.
import type { ConfigFields } from './readers/context';
import type { HouseRules } from './types/common';

/** For work that may run up to a limit, but will probably end far sooner. */
export interface CostRange {
  readonly likely: number;
  readonly most: number;
}

export type Cost = number | CostRange;

export const asRange = (cost: Cost): CostRange =>
  typeof cost === 'number' ? { likely: cost, most: cost } : cost;

/** Enough to keep a request off the HTTP thread. */
export const BACKGROUND_COST = 5;

/** A search copies the word graph to put house words in it. */
export function houseWordsCost(fields: ConfigFields): number {
  const rules = ('houseRules' in fields ? fields.houseRules : fields) as HouseRules | undefined;
  return rules?.extraWords?.length || rules?.bannedWords?.length ? BACKGROUND_COST : 0;
}
