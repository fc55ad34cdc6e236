import { SECONDS_A_MINUTE } from '../../rules/clock';
import type { Settings } from '../../rules/settings';
import type { TallyPlayer } from './types';

/** Where the times given have no effect, or look as if they are in another unit. */
export function clockNotes({ clockMinutes }: Settings, players: readonly TallyPlayer[]): string[] {
  const times = players.flatMap(({ secondsUsed }) => secondsUsed ?? []);
  if (times.length === 0) return [];
  if (clockMinutes === 0) return ['These rules have no clock, so secondsUsed was ignored.'];
  const longest = Math.max(...times);
  // Nobody plays a game in a twentieth of their time, but as minutes this would be over it.
  return longest > clockMinutes && longest <= 3 * clockMinutes
    ? [`secondsUsed is in seconds. If ${longest} is minutes, give ${longest * SECONDS_A_MINUTE}.`]
    : [];
}
