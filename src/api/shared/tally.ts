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
  const ending = claimed ?? likelyEnding(settings, players);
  const fault = findEndingFault(variant, settings, players, ending, bagCount);
  if (fault) throw unprocessable(field ?? fault.about, fault.message, 'impossible-ending');
  if (!claimed && ending === 'scoreless')
    notes.push('No rack is empty, so the ending was taken to be scoreless.');
  if (!claimed && ending === 'timeout')
    notes.push(
      'A player forfeited on time, so the ending was taken to be timeout, and no rack was counted.',
    );
  return tally(variant, settings, players, ending);
}

/** What a reader of a result should know about its clocks. */
export function overtimeNotes({ preset, settings }: GameConfig, { players }: FinalTally): string[] {
  if (players.every(({ forfeited }) => forfeited))
    return ['Every player forfeited on time, so the scores decided.'];
  const isUnlimited = settings.maxOvertimeMinutes === undefined;
  if (!preset.association || !isUnlimited || players.every(({ minutesOver }) => minutesOver === 0))
    return [];
  return [
    `${preset.association} has a procedure of its own for losing on time, which these rules leave out. For a forfeit, set maxOvertimeMinutes.`,
  ];
}
