import { SECONDS_A_MINUTE } from '../../rules/clock';
import { tally, type FinalTally, type PlayerAtEnd } from '../../rules/endgame';
import type { Note } from '../../rules/note';
import type { GameConfig } from '../shared/readers/context';
import { badRequest } from '../shared/errors/problem';

/** Where the times given have no effect, or look as if they are minutes. That is refused if the winner depends on it. */
export function checkClocks(
  { variant, settings }: GameConfig,
  players: readonly PlayerAtEnd[],
  result: FinalTally,
): Note[] {
  const { clockMinutes } = settings;
  const times = players.flatMap(({ secondsUsed }) => secondsUsed ?? []);
  if (times.length === 0) return [];
  if (clockMinutes === 0) return [{ code: 'no-clock' }];
  const seconds = Math.max(...times);
  // Nobody plays a game in a twentieth of their time, but as minutes this would be over it.
  if (seconds <= clockMinutes || seconds > 3 * clockMinutes) return [];
  const inMinutes = players.map((player) => ({
    ...player,
    secondsUsed: (player.secondsUsed ?? 0) * SECONDS_A_MINUTE,
  }));
  if (tally(variant, settings, inMinutes, result.ending).winners.join() === result.winners.join())
    return [{ code: 'short-times', seconds }];
  const field = `players[${players.findIndex(({ secondsUsed }) => secondsUsed === seconds)}].secondsUsed`;
  const summary = `${seconds} seconds is too short for a game, and as minutes it would change who wins`;
  const detail = `${summary}; for minutes give ${seconds * SECONDS_A_MINUTE}, and for seconds leave the times out`;
  throw badRequest(field, detail, summary);
}
