import type { Note } from '../../../rules/note';
import {
  findEndingFault,
  likelyEnding,
  tally,
  type Ending,
  type FinalTally,
  type PlayerAtEnd,
} from '../../../rules/endgame';
import type { GameConfig } from './context';
import { unprocessable } from '../errors/problem';

/** Tallies an ending that a caller claims, or refuses an impossible one. */
export function tallyClaim(
  { variant, settings, notes }: GameConfig,
  players: readonly PlayerAtEnd[],
  claimed?: Ending,
  bagCount?: number,
  field?: string,
): FinalTally {
  const ending = claimed ?? likelyEnding(settings, players);
  const fault = findEndingFault(variant, settings, players, ending, bagCount);
  if (fault) throw unprocessable(field ?? fault.about, fault.message, 'impossible-ending');
  if (!claimed && (ending === 'scoreless' || ending === 'timeout'))
    notes.push({ code: `${ending}-assumed` });
  return tally(variant, settings, players, ending);
}

export const forfeitNotes = ({ players }: FinalTally): Note[] =>
  players.every(({ forfeited }) => forfeited) ? [{ code: 'all-forfeited' }] : [];
