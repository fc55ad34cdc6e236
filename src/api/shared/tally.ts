import {
  findEndingFault,
  likelyEnding,
  tally,
  type Ending,
  type FinalTally,
  type PlayerAtEnd,
} from '../../rules/endgame';
import type { GameConfig } from './context';
import { unprocessable } from './problem';

/** Tallies an ending that a caller claims, or refuses an impossible one. */
export function tallyClaim(
  { variant, settings, notes }: GameConfig,
  players: readonly PlayerAtEnd[],
  claimed?: Ending,
  bagCount?: number,
  field?: string,
): FinalTally {
  const ending = claimed ?? likelyEnding(players);
  const fault = findEndingFault(variant, players, ending, bagCount);
  if (fault) throw unprocessable(field ?? fault.about, fault.message, 'impossible-ending');
  if (!claimed && ending === 'scoreless')
    notes.push('No rack is empty, so the ending was taken to be scoreless.');
  return tally(variant, settings, players, ending);
}
