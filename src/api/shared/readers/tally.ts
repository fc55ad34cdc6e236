import { SECONDS_A_MINUTE } from '../../../rules/clock';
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
import { badRequest, unprocessable } from '../errors/problem';

/**
 * Works out the final scores for the ending that the caller claims, or refuses an impossible
 * ending.
 */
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

/**
 * Warns if the players' times have no effect, or look like minutes that were sent as seconds. Times
 * that look like minutes are refused if reading them as minutes would change the winner.
 */
export function checkClocks(
  { variant, settings }: GameConfig,
  players: readonly PlayerAtEnd[],
  result: FinalTally,
  fieldOf: (seat: number) => string,
): Note[] {
  const { clockMinutes } = settings;
  const times = players.flatMap(({ secondsUsed }) => secondsUsed ?? []);
  if (times.length === 0) return [];
  if (clockMinutes === 0) return [{ code: 'no-clock' }];
  const seconds = Math.max(...times);
  // The longest time is suspect if it would be overtime as minutes, while as seconds it is at most
  // a twentieth of the clock. Nobody plays a whole game that quickly.
  if (seconds <= clockMinutes || seconds > 3 * clockMinutes) return [];
  const inMinutes = players.map((player) => ({
    ...player,
    secondsUsed: (player.secondsUsed ?? 0) * SECONDS_A_MINUTE,
  }));
  if (tally(variant, settings, inMinutes, result.ending).winners.join() === result.winners.join())
    return [{ code: 'short-times', seconds }];
  const field = fieldOf(players.findIndex(({ secondsUsed }) => secondsUsed === seconds));
  const summary = `${seconds} seconds is too short for a game, and as minutes it would change who wins`;
  const detail = `${summary}; for minutes give ${seconds * SECONDS_A_MINUTE}, and for seconds leave the times out`;
  throw badRequest(field, detail, summary);
}
