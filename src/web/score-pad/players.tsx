// The players and their totals. Names can be changed at any time, but the number and order of
// players can be changed only before the first turn.
import type { JSX } from 'preact';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../rules/settings';
import { emptied, PLAYER_FIELDS, SEATS, type State } from '../state';
import { change, erase } from '../store';
import type { Game } from './game';

const LONGEST_NAME = 30;

interface ScoreboardProps {
  readonly state: State;
  readonly game: Game;
  readonly totals?: readonly { readonly score: number }[];
  /** Whether the totals lack a turn that has been entered. */
  readonly areBehind: boolean;
  /** The players to highlight, and their label, such as "to play" or "★ wins". */
  readonly marked: { readonly names: readonly string[]; readonly as: string };
}

export const Scoreboard = ({
  state,
  game,
  totals,
  areBehind,
  marked,
}: ScoreboardProps): JSX.Element => (
  <ol id="pad-totals" class="scoreboard" aria-label="Totals">
    {game.seats.map((seat, at) => {
      const isMarked = marked.names.includes(game.names[at]);
      return (
        <li aria-current={isMarked || undefined}>
          <input
            id={`pad-name-${seat}`}
            aria-label={`Name of player ${seat}`}
            placeholder={`Player ${seat}`}
            autocomplete="off"
            autocapitalize="words"
            maxLength={LONGEST_NAME}
            value={state[`name${seat}`]}
            onInput={({ currentTarget }) => change({ [`name${seat}`]: currentTarget.value }, true)}
          />
          <b class={areBehind ? 'behind' : undefined}>{totals?.at(at)?.score ?? '–'}</b>
          <small>{isMarked && marked.as}</small>
        </li>
      );
    })}
  </ol>
);

export function Seating({
  state,
  game: { seats, names },
}: {
  state: State;
  game: Game;
}): JSX.Element {
  const count = seats.length;
  const removeLast = (): void =>
    erase(
      {
        players: `${count - 1}`,
        ...emptied(PLAYER_FIELDS.map((field) => `${field}${SEATS[count - 1]}` as const)),
      },
      `${names[count - 1]} was removed.`,
    );
  const rotate = (): void =>
    change(
      Object.fromEntries(
        seats.flatMap((seat) =>
          PLAYER_FIELDS.map((field) => [
            `${field}${seat}`,
            state[`${field}${seats[seat % count]}`],
          ]),
        ),
      ),
    );
  return (
    <div class="choices seating">
      {count < MAX_PLAYERS && (
        <button
          key="add"
          type="button"
          class="quiet"
          onClick={() => change({ players: `${count + 1}` })}
        >
          Add player
        </button>
      )}
      {count > MIN_PLAYERS && (
        <button key="remove" type="button" class="quiet" onClick={removeLast}>
          Remove player
        </button>
      )}
      {seats.some((seat) => state[`name${seat}`] !== '') && (
        <button key="rotate" type="button" class="quiet" onClick={rotate}>
          Change who starts
        </button>
      )}
    </div>
  );
}
