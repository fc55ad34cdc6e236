// Shows who won, and how each final score was calculated.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { counted, listed, signed } from '../../rules/wording';
import { notesOf } from '../messages';
import { AnswerTo, Notes } from '../parts';
import type { State } from '../state';
import { change } from '../store';
import { showRack } from '../tiles';
import { describeFor, type Settled } from './ending';
import type { Game } from './game';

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

const drawTally = (tally: Schemas['Tally'], isTimed: boolean): JSX.Element => (
  <>
    <p class="verdict good">{headlineOf(tally)}</p>
    <ul class="plain">
      {tally.players
        .toSorted((a, b) => a.rank - b.rank)
        .map((player) => (
          <li>
            <b>{`${player.rank}. ${player.name}: ${player.score}`}</b>{' '}
            <span class="hint">{workingOf(player)}</span>
          </li>
        ))}
    </ul>
    {isTimed && tally.clockMinutes > 0 && (
      <p class="hint">Each player had {counted(tally.clockMinutes, 'minute')}.</p>
    )}
  </>
);

interface ResultProps {
  readonly state: State;
  readonly game: Game;
  readonly settled: Settled;
  readonly onRacks: () => void;
}

export const Result = ({ state, game, settled, onRacks }: ResultProps): JSX.Element => (
  <div class="card">
    <AnswerTo id="pad-result" asked={settled} describe={describeFor(game)}>
      {({ result, ...noted }) => (
        <>
          {result &&
            drawTally(
              result,
              game.seats.some((seat) => state[`time${seat}`]),
            )}
          <Notes notes={notesOf(noted)} />
        </>
      )}
    </AnswerTo>
    <div class="actions">
      <button type="button" aria-haspopup="dialog" onClick={onRacks}>
        Racks and times
      </button>
      <button type="button" onClick={() => change({ tallied: '' })}>
        Play on
      </button>
    </div>
  </div>
);
