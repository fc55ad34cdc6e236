// Lists the rack's best plays, with each play's chance of winning once the player enters the lead.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { splitTiles } from '../../notation/letter';
import { api, currentAnswer, useAnswer, type Reply } from '../api';
import type { Variant } from '../choice';
import { bringIntoView } from '../in-view';
import { nameMove, notesOf, percent } from '../messages';
import { AnswerTo, Notes, OffensiveWords, offensiveWords, Tick } from '../parts';
import { readScore, type State } from '../state';
import { change } from '../store';
import { alphabetOf, readCgp, showRack } from '../tiles';
import { Chances, useChances } from './chances';
import { Endgame } from './endgame';
import { Lead } from './lead';
import { preview } from './preview';
import type { Position } from './ruling';

const PLAYS_SHOWN = 10;
const PASS = { move: '-', score: 0, tiles: [] };

export function showBestPlays(sort: string): void {
  change({ plays: sort });
  bringIntoView('#board-plays, #board-no-rack');
}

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
          onClick={() => (sort ? change({ plays: '' }) : showBestPlays('score'))}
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
        <p id="board-no-rack" class="error" role="alert">
          Enter a rack to see its best plays.
        </p>
      )}
      {sort && held > 0 && <BestPlays state={state} body={body} sort={sort} />}
      {plays === 'endgame' && isEndgame && <Endgame state={state} body={body} variant={variant} />}
    </>
  );
}

interface BestPlaysProps {
  readonly state: State;
  readonly body: Schemas['SimulationRequest'];
  readonly sort: 'score' | 'equity';
}

/**
 * If the rack has no play, asks again with the moves sorted by equity, because the service then
 * lists exchanges too.
 */
async function askForMoves(
  body: Schemas['BestMovesRequest'],
  signal: AbortSignal,
): Promise<Reply<Schemas['BestMoves']>> {
  const reply = await api.POST('/v1/moves/best', { body, signal });
  return reply.data?.moves.length === 0 && body.sort === 'score'
    ? askForMoves({ ...body, sort: 'equity' }, signal)
    : reply;
}

function BestPlays({ state, body, sort }: BestPlaysProps): JSX.Element {
  const best = useAnswer({ ...body, sort, limit: PLAYS_SHOWN }, askForMoves);
  const listed = currentAnswer(best)?.moves.map(({ move }) => move);
  const lead = readScore(state.lead);
  const weighed = useChances(
    listed && lead !== undefined ? { ...body, lead, moves: listed } : undefined,
  );
  const chances = currentAnswer(weighed)?.moves ?? [];
  return (
    <>
      <Lead id="board" state={state} />
      <Chances asked={weighed} lead={lead} notesShown={best.answer ? notesOf(best.answer) : []} />
      <AnswerTo id="board-plays" asked={best}>
        {({ moves, ...noted }) => (
          <>
            {sort === 'score' && moves.every(({ tiles }) => tiles.length === 0) && (
              <p>This rack has no play{state.boardOffensive ? '' : ', offensive words aside'}.</p>
            )}
            <ol class="plays" aria-label="Best plays">
              {(moves.length > 0 ? moves : [PASS]).map((move) => drawPlay(move, chances))}
            </ol>
            <Notes notes={notesOf(noted)} />
          </>
        )}
      </AnswerTo>
      <div class="choices">
        <Tick
          isOn={sort === 'equity'}
          onToggle={(isOn) => change({ plays: isOn ? 'equity' : 'score' })}
        >
          Count the tiles kept too (equity)
        </Tick>
        <OffensiveWords field="boardOffensive" />
      </div>
    </>
  );
}

type Listed = Pick<Schemas['RankedMove'], 'move' | 'score' | 'tiles' | 'equity'> & {
  readonly leave?: string;
};

/** `chances` must be sorted with the best chance first. */
function drawPlay(play: Listed, chances: readonly Schemas['SimulatedMove'][]): JSX.Element {
  const { move, score, leave, equity } = play;
  const win = chances.find((other) => other.move === move)?.win;
  const isLikeliest = win !== undefined && win > 0 && win === chances[0].win;
  return (
    <li>
      <button type="button" class={isLikeliest ? 'best' : undefined} onClick={() => preview(play)}>
        <span>{`${nameMove(move)} · ${score}`}</span>
        {leave !== undefined && (
          <small>{`keeps ${showRack(leave) || 'nothing'}${equity === undefined ? '' : ` · equity ${equity.toFixed(1)}`}`}</small>
        )}
        {win !== undefined && (
          <b class="chance">{`${isLikeliest ? '★ ' : ''}wins ${percent(win, 1)}`}</b>
        )}
      </button>
    </li>
  );
}
