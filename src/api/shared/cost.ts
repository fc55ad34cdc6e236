// Parts of a request's cost that several routes share. A cost is in milliseconds, and rough.
import type { ConfigFields } from './readers/context';
import type { HouseRules } from './types/common';

/** Enough to keep a request off the HTTP thread. */
export const BACKGROUND_COST = 5;

/** A search copies the word graph to put house words in it. */
export function houseWordsCost(fields: ConfigFields): number {
  const rules = ('houseRules' in fields ? fields.houseRules : fields) as HouseRules | undefined;
  return rules?.extraWords?.length || rules?.bannedWords?.length ? BACKGROUND_COST : 0;
}
