// How the solver allows for the tie-break. A game that ends level goes to whoever led before the racks
// were counted, who is the player that the racks cost more. A margin is a spread in points, with a
// quarter of a point added for the player who would win such a tie. For example, going out for 9 against
// a rack of 2 is a spread of 13 and a margin of 12.75, so it loses from 13 behind and wins from 12 behind.
import type { Settings } from '../rules/settings';

/** The endgame's search works in whole numbers, so it counts quarters of a point. */
export const QUARTERS = 4;

/** What the tie-break adds to a player's margin, given what the racks added to that player's lead. */
export const tieBreakMargin = (
  leadFromRacks: number,
  { tieBreak }: Pick<Settings, 'tieBreak'>,
): number => (tieBreak ? -Math.sign(leadFromRacks) / QUARTERS : 0);

/** What the racks add to a player's lead, as a margin. */
export const marginOfRacks = (
  leadFromRacks: number,
  settings: Pick<Settings, 'tieBreak'>,
): number => leadFromRacks + tieBreakMargin(leadFromRacks, settings);

/** Rounding a small negative margin gives -0, which is turned into 0. */
export const spreadOf = (margin: number): number => Math.round(margin) || 0;
