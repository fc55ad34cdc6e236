import type { Settings } from './settings';

export const SECONDS_A_MINUTE = 60;

export interface Overtime {
  readonly minutesOver: number;
  /** The change to the player's score, which is 0 or negative. */
  readonly timePenalty: number;
  readonly forfeited: boolean;
}

/** A part of a minute counts as a whole one. */
export function overtimeOf(
  { clockMinutes, overtimePenalty, maxOvertimeMinutes = Infinity }: Settings,
  secondsUsed = 0,
): Overtime {
  const minutesOver =
    clockMinutes === 0 ? 0 : Math.max(0, Math.ceil(secondsUsed / SECONDS_A_MINUTE) - clockMinutes);
  return {
    minutesOver,
    timePenalty: 0 - Math.min(minutesOver, maxOvertimeMinutes) * overtimePenalty,
    forfeited: minutesOver > maxOvertimeMinutes,
  };
}
