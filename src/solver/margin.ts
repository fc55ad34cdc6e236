// How the solver allows for the tie-break. When a game ends, the tiles left on the racks change the
// scores. If the scores are then level, the tie-break gives the game to the player who led before
// that change, which is the player who came off worse from the racks.
//
// A "spread" is a change in a player's lead, in points. A "margin" is a spread plus a quarter of a
// point if the player would win such a tie, or minus a quarter if the player would lose it. The
// sign of the lead plus the margin then says who wins. For example, playing one's last tiles for 9
// while the opponent holds 2 points is a spread of 9 + 2 * 2 = 13 and a margin of 12.75. That play
// loses from 13 behind and wins from 12 behind.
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

/** Removes the tie-break from a margin. Rounding -0.25 gives -0, so `|| 0` turns that into 0. */
export const spreadOf = (margin: number): number => Math.round(margin) || 0;
