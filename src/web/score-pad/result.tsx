// Who won, with the working.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { counted, listed, signed } from '../../rules/wording';
import { showRack } from '../tiles';

function headlineOf({ winners, tieBroken, players }: Schemas['Tally']): string {
  const who = winners.length === 1 ? `${winners[0]} wins` : `${listed(winners)} share the win`;
  const late = players
    .filter(({ forfeited, rank }) => forfeited && rank > 1)
    .map(({ name }) => name);
  if (late.length > 0) return `${who}, since ${listed(late)} lost on time`;
  return tieBroken ? `${who}, having led before the racks were counted` : who;
}

function workingOf(player: Schemas['Standing']): string {
  const { scoreBefore, rack, rackAdjustment, timePenalty, minutesOver, forfeited } = player;
  const tiles = rackAdjustment > 0 ? "the others' tiles" : `${showRack(rack)} left`;
  const time = forfeited ? 'time' : `${counted(minutesOver, 'minute')} over`;
  return [
    `${scoreBefore} in play`,
    rackAdjustment !== 0 && `${signed(rackAdjustment)} for ${tiles}`,
    timePenalty !== 0 && `${signed(timePenalty)} for ${time}`,
    forfeited && 'too far over time to win',
  ]
    .filter(Boolean)
    .join(', ');
}

export const Result = ({
  tally,
  isTimed,
}: {
  tally: Schemas['Tally'];
  isTimed: boolean;
}): JSX.Element => (
  <>
    <p class="verdict good">{headlineOf(tally)}</p>
    <ul class="plain">
      {tally.players
        .toSorted((a, b) => a.rank - b.rank)
        .map((player) => (
          <li>
            <b>{`${player.rank}. ${player.name}: ${player.score}`}</b>{' '}
            <span class="hint">({workingOf(player)})</span>
          </li>
        ))}
    </ul>
    {isTimed && tally.clockMinutes > 0 && (
      <p class="hint">Each player had {counted(tally.clockMinutes, 'minute')}.</p>
    )}
  </>
);
