import { countsRacks } from '../../../rules/endgame';
import { counted, listed } from '../../../rules/wording';
import type { Standing, Tally } from '../types/tally';
import { indented, noteLines, term } from './text';

function endingLine({ ending, players }: Tally): string {
  if (ending === 'out')
    return `${players.find(({ rack }) => rack === '')?.name ?? 'A player'} went out.`;
  if (ending === 'blocked') return 'The bag is empty and nobody can play.';
  if (ending === 'timeout') return 'A player lost on time, so racks are not counted.';
  return ending === 'resigned'
    ? 'A player resigned, so racks are not counted.'
    : 'The game ended on scoreless turns.';
}

function rackTerm({ rack, rackAdjustment }: Standing, { players, ending }: Tally): string {
  if (!countsRacks(ending)) return '';
  if (rack !== '')
    return ` ${rackAdjustment === 0 ? '- 0' : term(rackAdjustment)} (own rack ${rack})`;
  const others = players.filter((other) => other.rack !== '');
  const worth = others.reduce((sum, { rackPoints }) => sum + rackPoints, 0);
  const racks = others.map((other) => `${other.rack} ${other.rackPoints}`).join(' + ');
  return ` ${term(rackAdjustment)} (${rackAdjustment === worth ? '' : 'twice '}${racks})`;
}

function standingLine(player: Standing, tally: Tally): string {
  const { rank, name, scoreBefore, timePenalty, minutesOver, forfeited, correction, score } =
    player;
  const over = `${counted(minutesOver, 'minute')} over${forfeited ? ', the most that it can cost' : ''}`;
  const changes =
    rackTerm(player, tally) +
    (timePenalty === 0 ? '' : ` ${term(timePenalty)} (${over})`) +
    (correction === 0 ? '' : ` ${term(correction)} (correction)`);
  return `${rank}. ${name}: ${changes === '' ? '' : `${scoreBefore}${changes} = `}${score}${forfeited ? ', and forfeits on time' : ''}`;
}

export function tallyText(tally: Tally): string[] {
  const { winners, tieBroken, players } = tally;
  const verdict = winners.length === 1 ? `${winners[0]} wins` : `${listed(winners)} share the win`;
  return [
    `${verdict}${tieBroken ? ': level at the end, but ahead before the racks were counted' : ''}. ${endingLine(tally)}`,
    ...indented(
      players.toSorted((a, b) => a.rank - b.rank).map((player) => standingLine(player, tally)),
    ),
    ...noteLines(tally),
  ];
}
