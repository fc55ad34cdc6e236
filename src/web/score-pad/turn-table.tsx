// The table of turns, with a column for each player and the latest round on top. Tapping a turn
// opens the turn for editing.
import type { JSX } from 'preact';
import { listed } from '../../rules/wording';
import type { Scored } from './game';
import type { Turn } from './turns';
import { listEffects, nameTurn, nameWaitingTurn } from './wording';

type OnMend = (at: number) => void;

/**
 * Groups the turns into rounds. `rounds[round][seat]` is an index into the sheet's `turns`, or
 * undefined if that player had no turn in that round.
 */
function roundsOf({ turns, players }: Scored['sheet']): (number | undefined)[][] {
  const rounds: (number | undefined)[][] = [];
  let lastSeat = Infinity;
  for (const [at, { kind, player }] of turns.entries()) {
    if (kind === 'challenge') continue;
    const seat = players.findIndex(({ name }) => name === player);
    if (seat <= lastSeat) rounds.push(players.map(() => undefined));
    rounds[rounds.length - 1][seat] = at;
    lastSeat = seat;
  }
  return rounds;
}

function drawTurn({ turns, sheet }: Scored, at: number, onMend: OnMend): JSX.Element {
  const [line, next] = [sheet.turns[at], sheet.turns.at(at + 1)];
  const challenge = next?.challenge;
  const Points = challenge?.playRemoved ? 's' : 'b';
  const name = nameTurn(turns[at], line);
  return (
    <>
      <button type="button" class="turn" onClick={() => onMend(at)}>
        <span class="spoken">{`Mend ${line.player}'s turn: `}</span>
        <Points>{`+${line.score}`}</Points>{' '}
        <span class="total">total {challenge?.total ?? line.total}</span>{' '}
        {name && <span class="played">{name}</span>}
      </button>
      {challenge && (
        <button type="button" class="challenged" onClick={() => onMend(at + 1)}>
          {challenge.playRemoved
            ? 'Challenged off'
            : `Challenge failed${listEffects(next).length > 0 ? `: ${listed(listEffects(next))}` : ''}`}
        </button>
      )}
    </>
  );
}

export const TurnTable = ({ scored, onMend }: { scored: Scored; onMend: OnMend }): JSX.Element => (
  <table id="pad-turns" class="turns">
    <caption class="hint">The turns, latest first. Tap one to mend it.</caption>
    <thead>
      <tr>
        {scored.sheet.players.map(({ name }) => (
          <th scope="col">{name}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {roundsOf(scored.sheet)
        .map((round, number) => (
          <tr key={number}>
            {round.map((at) => (
              <td>{at !== undefined && drawTurn(scored, at, onMend)}</td>
            ))}
          </tr>
        ))
        .reverse()}
    </tbody>
  </table>
);

/**
 * The turns from index `first` on, which have not been scored, either because the service cannot be
 * reached or because the service rejected the turn at `first`.
 */
export const WaitingTurns = (props: {
  turns: readonly Turn[];
  first: number;
  onMend: OnMend;
}): JSX.Element => (
  <div id="pad-waiting" class="actions waiting">
    <span class="hint">Kept, but not yet in the totals:</span>
    {props.turns.slice(props.first).map((turn, at) => (
      <button type="button" onClick={() => props.onMend(props.first + at)}>
        {nameWaitingTurn(turn)}
      </button>
    ))}
  </div>
);
