// The best plays of the rack, and the solved endgame.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { splitSymbols } from '../../notation/text';
import { counted, signed } from '../../rules/wording';
import { api, useAnswer } from '../api';
import { notesOf } from '../messages';
import { AnswerTo, Notes } from '../parts';
import type { Variant } from '../selectors';
import type { State } from '../state';
import { change } from '../store';
import { readCgp, tilesOf, writePlay } from '../tiles';
import type { Position } from './ruling';

const PLAYS_SHOWN = 10;
const ENDGAME_MS = 3000;

const nameOf = (move: string): string => (move === '-' ? 'Pass' : move.replace(/^-/, 'Exchange '));

function preview(play: Pick<State, 'move' | 'tiles'>): void {
  change({ ...play, edit: '' });
  document.querySelector('.frame')?.scrollIntoView({ block: 'nearest' });
}

export function Hints({
  state,
  position,
  variant,
}: {
  state: State;
  position: Position;
  variant: Variant;
}): JSX.Element {
  const { plays } = state;
  const body = { ...position, lowercase: 'blank' } as const;
  const held = splitSymbols(state.rack.replace(/[\s,]/g, '')).length;
  const unseen = variant.tileCount - readCgp(position.board).size - held;
  const isEndgame = held > 0 && unseen > 0 && unseen <= variant.rackSize;
  const sort: 'score' | 'equity' | undefined =
    plays === 'score' || plays === 'equity' ? plays : undefined;
  const best = useAnswer(
    sort && held > 0 ? { ...body, sort, limit: PLAYS_SHOWN } : undefined,
    (question, signal) => api.POST('/v1/moves/best', { body: question, signal }),
  );
  const solved = useAnswer(
    plays === 'endgame' && isEndgame ? { ...body, milliseconds: ENDGAME_MS } : undefined,
    (question, signal) => api.POST('/v1/endgame/solve', { body: question, signal }),
  );
  return (
    <>
      <div class="actions">
        <button
          id="board-best"
          type="button"
          aria-expanded={!!sort}
          onClick={() => change({ plays: sort ? '' : 'score' })}
        >
          Best plays
        </button>
        {isEndgame && (
          <button
            id="board-solve"
            type="button"
            aria-expanded={plays === 'endgame'}
            onClick={() => change({ plays: plays === 'endgame' ? '' : 'endgame' })}
          >
            Solve the endgame
          </button>
        )}
      </div>
      {sort && held === 0 && (
        <p class="error" role="alert">
          Enter a rack to see its best plays.
        </p>
      )}
      {sort && held > 0 && (
        <label class="choice">
          <input
            type="checkbox"
            checked={sort === 'equity'}
            onChange={() => change({ plays: sort === 'equity' ? 'score' : 'equity' })}
          />
          Count the tiles kept too (equity)
        </label>
      )}
      <AnswerTo id="board-plays" asked={best}>
        {({ moves, ...noted }) => (
          <>
            {moves.length === 0 ? (
              <p>This rack has no play.</p>
            ) : (
              <ol class="plays" aria-label="Best plays">
                {moves.map(drawPlay)}
              </ol>
            )}
            <Notes notes={notesOf(noted)} />
          </>
        )}
      </AnswerTo>
      <AnswerTo id="board-endgame" asked={solved}>
        {drawSolution}
      </AnswerTo>
    </>
  );
}

const drawPlay = ({ move, score, tiles, leave, equity }: Schemas['RankedMove']): JSX.Element => (
  <li>
    <button
      type="button"
      onClick={() =>
        preview({ tiles: writePlay(tilesOf(tiles)), move: tiles.length === 0 ? move : '' })
      }
    >
      {`${nameOf(move)} · ${score}`}
      <small>{`${leave ? `keeps ${leave}` : 'keeps nothing'}${equity === undefined ? '' : ` · equity ${equity.toFixed(1)}`}`}</small>
    </button>
  </li>
);

const drawSolution = ({
  spread,
  exact,
  moves,
  opponentRack,
}: Schemas['EndgameSolution']): JSX.Element => (
  <>
    <p>
      <b>
        Against {opponentRack}, you {spread < 0 ? 'lose' : 'gain'}{' '}
        {counted(Math.abs(spread), 'point')}
      </b>
      , tiles left included.{' '}
      {exact
        ? 'That is best play on both sides.'
        : 'That is the best found in the time, and is not proved.'}
    </p>
    <ol class="line">
      {moves.map(({ move, score }, at) => (
        <li>
          {at % 2 === 0 ? 'You' : 'Opponent'}: <b>{nameOf(move)}</b> {signed(score)}
        </li>
      ))}
    </ol>
    <button type="button" onClick={() => preview({ move: moves[0].move, tiles: '' })}>
      Show the first move
    </button>
  </>
);
