// The controls for entering the next turn: a box for the points, and buttons for the other ways to
// enter a turn.
import type { JSX } from 'preact';
import { change } from '../store';
import type { State } from '../state';
import { putTurn } from './edits';
import type { Game } from './game';
import type { Way } from './turn-dialog';
import { isChallenge, readTurn, writeTurn } from './turns';
import { TypedScore } from './ways';

interface EntryProps {
  readonly state: State;
  readonly game: Game;
  /** The name of the player to move. Undefined until the service has scored every turn. */
  readonly toMove?: string;
  readonly onOpen: (what: Way | 'challenge' | 'ending') => void;
}

export function Entry({
  state,
  game: { turns, variant },
  toMove,
  onOpen,
}: EntryProps): JSX.Element {
  const draft = readTurn(state.draft);
  const next = { at: turns.length, isNew: true };
  const last = turns.at(-1);
  const hasPlay = last && !isChallenge(last) && !/^(?:-|0$)/.test(last.move);
  const opener = (what: Parameters<typeof onOpen>[0], label: string, isOn = true): JSX.Element => (
    <button type="button" aria-haspopup="dialog" disabled={!isOn} onClick={() => onOpen(what)}>
      {label}
    </button>
  );
  return (
    <>
      <TypedScore
        id="pad-score"
        label={toMove ? `${toMove}'s points` : "The next turn's points"}
        variant={variant}
        draft={draft}
        onDraft={(parts) => change({ draft: writeTurn({ ...draft, ...parts }) })}
        verb="Add"
        onDone={(turn) => putTurn(next, turn)}
      />
      <div class="ways">
        {opener('word', 'Score a word')}
        {opener('board', 'Lay on board')}
        {opener('challenge', 'Challenge', !!hasPlay)}
        <button type="button" onClick={() => putTurn(next, { move: '-' })}>
          Pass
        </button>
        {opener('none', 'Exchange')}
        {opener('ending', 'End game')}
      </div>
    </>
  );
}
