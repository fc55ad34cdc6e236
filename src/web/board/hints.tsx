// The best plays of the rack, with their chances once the scores are given.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { splitTiles } from '../../notation/letter';
import { api, currentAnswer, useAnswer } from '../api';
import type { Variant } from '../choice';
import { nameMove, notesOf, percent } from '../messages';
import { AnswerTo, Input, Notes, OffensiveWords, offensiveWords, Thinking } from '../parts';
import { readScore, type State } from '../state';
import { change } from '../store';
import { alphabetOf, readCgp, showRack } from '../tiles';
import { Endgame } from './endgame';
import { preview } from './preview';
import type { Position } from './ruling';
import { scoresIn } from './scores';

const SCORE = { inputMode: 'numeric', maxLength: 6 } as const;
const PLAYS_SHOWN = 10;
const CHANCES_MS = 2000;
/** A score is often still being typed, and each simulation takes seconds of the service's time. */
const SCORE_PAUSE_MS = 500;

interface HintsProps {
  readonly state: State;
  readonly position: Position;
  readonly variant: Variant;
}

export function Hints({ state, position, variant }: HintsProps): JSX.Element {
  const { plays } = state;
  const body = {
    ...position,
    lowercase: 'blank',
    ...offensiveWords(state.boardOffensive),
  } as const;
  const held = splitTiles(alphabetOf(variant), state.rack).filter(
    (tile) => !/[\s,]/.test(tile),
  ).length;
  const unseen = variant.tileCount - readCgp(position.board).size - held;
  const isEndgame = held > 0 && unseen > 0 && unseen <= variant.rackSize;
  const sort = plays === 'score' || plays === 'equity' ? plays : undefined;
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
            aria-haspopup="dialog"
            onClick={() => change({ plays: 'endgame' })}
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
      {sort && held > 0 && <BestPlays state={state} body={body} sort={sort} />}
      {plays === 'endgame' && isEndgame && <Endgame body={body} variant={variant} />}
    </>
  );
}

interface BestPlaysProps {
  readonly state: State;
  readonly body: Schemas['SimulationRequest'];
  readonly sort: 'score' | 'equity';
}

function BestPlays({ state, body, sort }: BestPlaysProps): JSX.Element {
  const best = useAnswer({ ...body, sort, limit: PLAYS_SHOWN }, (question, signal) =>
    api.POST('/v1/moves/best', { body: question, signal }),
  );
  const listed = currentAnswer(best)?.moves.map(({ move }) => move) ?? [];
  const scores = scoresIn(state);
  const question =
    scores && listed.length > 0
      ? { ...body, lead: scores.mine - scores.theirs, moves: listed, milliseconds: CHANCES_MS }
      : undefined;
  const simulated = useAnswer(
    question,
    (one, signal) => api.POST('/v1/moves/simulate', { body: one, signal }),
    SCORE_PAUSE_MS,
  );
  const chances = currentAnswer(simulated)?.moves ?? [];
  const isMistyped = (field: 'mine' | 'theirs'): boolean =>
    !/^[-−]?$/.test(state[field].trim()) && readScore(state[field]) === undefined;
  return (
    <>
      <div class="pair">
        <Input
          id="board-mine"
          field="mine"
          label="Your score"
          isInset
          errorId={isMistyped('mine') && 'board-scores'}
          {...SCORE}
        />
        <Input
          id="board-theirs"
          field="theirs"
          label="Opponent's score"
          isInset
          errorId={isMistyped('theirs') && 'board-scores'}
          {...SCORE}
        />
      </div>
      <div class="chances">
        {!scores && (
          <p id="board-scores" class="hint">
            Give both scores, as whole numbers, to see each play's chance of winning.
          </p>
        )}
        {simulated.isBusy && !simulated.hasFailed ? (
          <Thinking key={JSON.stringify(question)} milliseconds={SCORE_PAUSE_MS + CHANCES_MS}>
            Working out the chances…
          </Thinking>
        ) : (
          <AnswerTo id="board-chances" asked={simulated}>
            {({ exact, rollouts, ...noted }) => (
              <>
                <p class="hint">
                  {exact
                    ? 'The chances of winning are proved, with best play on both sides.'
                    : `The chances of winning are estimates, from ${rollouts.toLocaleString('en')} trial runs.`}
                </p>
                <Notes
                  notes={notesOf(noted).filter(
                    (note) => !best.answer || !notesOf(best.answer).includes(note),
                  )}
                />
              </>
            )}
          </AnswerTo>
        )}
      </div>
      <AnswerTo id="board-plays" asked={best}>
        {({ moves, ...noted }) => (
          <>
            {moves.length === 0 ? (
              <p>This rack has no play.</p>
            ) : (
              <ol class="plays" aria-label="Best plays">
                {moves.map((move) => drawPlay(move, chances))}
              </ol>
            )}
            <Notes notes={notesOf(noted)} />
          </>
        )}
      </AnswerTo>
      <div class="choices">
        <label class="choice">
          <input
            type="checkbox"
            checked={sort === 'equity'}
            onChange={() => change({ plays: sort === 'equity' ? 'score' : 'equity' })}
          />
          Count the tiles kept too (equity)
        </label>
        <OffensiveWords field="boardOffensive" />
      </div>
    </>
  );
}

/** `chances` are best first. */
function drawPlay(
  play: Schemas['RankedMove'],
  chances: readonly Schemas['SimulatedMove'][],
): JSX.Element {
  const { move, score, leave, equity } = play;
  const win = chances.find((other) => other.move === move)?.win;
  const isLikeliest = win !== undefined && win > 0 && win === chances[0].win;
  return (
    <li>
      <button
        type="button"
        class={isLikeliest ? 'likeliest' : undefined}
        onClick={() => preview(play)}
      >
        <span>{`${nameMove(move)} · ${score}`}</span>
        <small>{`keeps ${showRack(leave) || 'nothing'}${equity === undefined ? '' : ` · equity ${equity.toFixed(1)}`}`}</small>
        {win !== undefined && (
          <b class="chance">{`${isLikeliest ? '★ ' : ''}wins ${percent(win, 1)}`}</b>
        )}
      </button>
    </li>
  );
}
