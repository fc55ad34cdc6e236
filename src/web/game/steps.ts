// Steps the record's board to a turn, and brings the board into view.
import type { Schemas } from '../../client';
import { bringIntoView } from '../in-view';
import { change } from '../store';

export function showTurn(index: number, isBetter = false): void {
  change({ step: `${index}`, better: isBetter ? 'yes' : '' });
  bringIntoView('#audit-board');
}

/** Shows the turn on a line of the record. If that line is not a turn, shows the previous turn. */
export const showLine = ({ turns }: Schemas['GameAudit'], line: number, isBetter = false): void =>
  showTurn(Math.max(0, turns.filter((turn) => turn.line <= line).length - 1), isBetter);
