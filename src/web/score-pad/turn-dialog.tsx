// A dialog to enter a new turn, or to edit an earlier turn.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../dialog';
import { describeProblem } from '../messages';
import { AnswerTo, Switch } from '../parts';
import type { State } from '../state';
import { change } from '../store';
import { putTurn, removeTurn, type Place } from './edits';
import { useSheet, wholeSheet, type Game } from './game';
import { LaidPlay } from './laid-play';
import { isScore, readTurn, writeTurn, type Turn } from './turns';
import { NoPlay, TappedWord, TypedScore, type WayProps } from './ways';

const WAYS = [
  { id: 'score', name: 'Score' },
  { id: 'word', name: 'Word' },
  { id: 'board', name: 'Board' },
  { id: 'none', name: 'No play' },
] as const;

export type Way = (typeof WAYS)[number]['id'];

function wayOf({ move, words, tiles }: Turn): Way {
  if (move.startsWith('-')) return 'none';
  if (tiles) return 'board';
  return words ? 'word' : 'score';
}

interface TurnDialogProps {
  readonly state: State;
  readonly game: Game;
  readonly place: Place;
  readonly way?: Way;
  readonly onClose: () => void;
}

export function TurnDialog({ state, game, onClose, ...opened }: TurnDialogProps): JSX.Element {
  const [place, setPlace] = useState(opened.place);
  const { at, isNew } = place;
  const isNext = at === game.turns.length;
  const old = game.turns.at(at) ?? readTurn('');
  const [way, setWay] = useState(opened.way ?? wayOf(old));
  // The draft of an earlier turn is local to this dialog. The next turn's draft is in the page's
  // state, so that the draft survives a reload or closing the dialog.
  const [mended, setMended] = useState({ ...old, move: isScore(old.move) ? old.move : '' });
  const draft = isNext ? readTurn(state.draft) : mended;
  const earlier = game.turns.slice(0, at);
  const asked = useSheet({ terms: game.terms, turns: earlier });
  const player = wholeSheet(asked, earlier)?.toMove;

  const props: WayProps = {
    variant: game.variant,
    draft,
    onDraft: (parts) =>
      isNext
        ? change({ draft: writeTurn({ ...draft, ...parts }) })
        : setMended({ ...draft, ...parts }),
    verb: isNew ? 'Add' : 'Save',
    onDone: (turn) => {
      onClose();
      putTurn(place, turn);
    },
  };
  const remove = (): void => {
    onClose();
    removeTurn(at);
  };
  const addBefore = (): void => {
    setPlace({ at, isNew: true });
    setMended(readTurn(''));
    setWay('score');
  };
  const whose = player ? `${player}'s turn` : 'this turn';
  const title = isNext ? (player ? whose : 'The next turn') : `${isNew ? 'Add' : 'Mend'} ${whose}`;
  return (
    <Dialog id="turn" title={title} onClose={onClose}>
      {!isNew && (
        <div class="choices mending">
          <button type="button" class="quiet" onClick={remove}>
            Remove turn
          </button>
          <button type="button" class="quiet" onClick={addBefore}>
            Add a turn before
          </button>
        </div>
      )}
      {isNew && !isNext && <p class="hint">Each later turn moves on to the next player.</p>}
      {!isNext && (
        <Switch label="Way to enter the turn" value={way} options={WAYS} onChoose={setWay} />
      )}
      {way === 'score' && <TypedScore id="turn-score" label="Points" {...props} />}
      {way === 'word' && <TappedWord {...props} />}
      {way === 'none' && <NoPlay {...props} />}
      {way === 'board' && (
        <AnswerTo id="turn-board" asked={asked}>
          {(before) =>
            before.refusal ? (
              <p class="error">
                An earlier turn must be mended first. {describeProblem(before.refusal)}
              </p>
            ) : (
              <div aria-live="off">
                <LaidPlay before={before} {...props} />
              </div>
            )
          }
        </AnswerTo>
      )}
    </Dialog>
  );
}
