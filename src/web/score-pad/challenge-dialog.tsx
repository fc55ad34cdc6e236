// A dialog to challenge the previous turn, or to edit a challenge. The service judges the words and
// applies the challenge rule.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../dialog';
import { Select, TextBox, TILES } from '../parts';
import type { State } from '../state';
import { putTurn, removeTurn, type Place } from './edits';
import type { Game, Scored } from './game';
import { ChallengeRule } from './rules';
import { isScore } from './turns';
import { nameTurn } from './wording';

interface ChallengeDialogProps {
  readonly state: State;
  readonly game: Game;
  readonly scored?: Scored;
  readonly place: Place;
  readonly onClose: () => void;
}

export function ChallengeDialog({
  state,
  game,
  scored,
  place,
  onClose,
}: ChallengeDialogProps): JSX.Element {
  const { turns, names } = game;
  const old = turns.at(place.at);
  const challenged = turns.slice(0, place.at).at(-1);
  const line = challenged && scored?.sheet.turns.at(place.at - 1);
  const [words, setWords] = useState(old?.words ?? '');
  const [by, setBy] = useState(old?.by ?? '');
  const [isRefused, setRefused] = useState(false);
  const knowsWords = challenged && (challenged.words !== '' || !isScore(challenged.move));
  const enter = (move: string): void => {
    if (move === 'challenge' && !knowsWords && words.trim() === '') return setRefused(true);
    onClose();
    putTurn(place, { move, words: words.trim(), by });
  };
  const remove = (): void => {
    onClose();
    removeTurn(place.at);
  };
  const challengers = names.flatMap((name, at) =>
    name === line?.player ? [] : { id: `${at + 1}`, name },
  );
  const played = (challenged && nameTurn(challenged, line)) || 'play';

  return (
    <Dialog
      id="challenge"
      title={`Challenge ${line ? `${line.player}'s` : 'the'} ${played}`}
      onClose={onClose}
    >
      {!place.isNew && (
        <div class="choices mending">
          <button type="button" class="quiet" onClick={remove}>
            Remove challenge
          </button>
        </div>
      )}
      <div class="pair">
        {names.length > 2 && (
          <Select
            id="challenge-by"
            label="Who challenges"
            value={by}
            options={[{ id: '', name: 'The next player' }, ...challengers]}
            onChoose={setBy}
          />
        )}
        <ChallengeRule id="challenge-rule" state={state} game={game} />
      </div>
      {game.hasWordList && (
        <form class="adding" onSubmit={() => enter('challenge')}>
          <TextBox
            id="challenge-words"
            label="Words challenged"
            placeholder={knowsWords ? challenged.words || 'All that it formed' : undefined}
            isInset
            autofocus={!knowsWords}
            maxLength={200}
            value={words}
            onText={setWords}
            errorId={isRefused && !words && 'challenge-error'}
            {...TILES}
          />
          <button type="submit" class="primary">
            Judge
          </button>
        </form>
      )}
      {isRefused && !words && (
        <p id="challenge-error" class="error" role="alert">
          That turn is only a number. Type the words that are challenged.
        </p>
      )}
      <p class="hint">
        {game.hasWordList
          ? 'Or, if you have looked in your own dictionary:'
          : 'There is no word list for these tiles, so look in your own dictionary.'}
      </p>
      <div class="actions">
        <button type="button" onClick={() => enter('challenge lost')}>
          It stands
        </button>
        <button type="button" onClick={() => enter('challenge won')}>
          It comes off
        </button>
      </div>
    </Dialog>
  );
}
