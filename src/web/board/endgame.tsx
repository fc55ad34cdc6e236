// A dialog that solves the endgame, and steps through the best moves on a separate board.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas } from '../../client';
import { counted, signed } from '../../rules/wording';
import { api, useAnswer } from '../api';
import type { Variant } from '../choice';
import { Grid } from '../grid';
import { nameMove } from '../messages';
import { AnswerTo, OffensiveWords, Stepper, Thinking } from '../parts';
import { Dialog } from '../dialog';
import { readScore, type State } from '../state';
import { change } from '../store';
import { readCgp, showRack, tilesOf } from '../tiles';
import { Lead } from './lead';
import { preview } from './preview';

const ENDGAME_MS = 3000;

const close = (): void => change({ plays: '' });

export function Endgame({
  state,
  body,
  variant,
}: {
  state: State;
  body: Schemas['EndgameRequest'];
  variant: Variant;
}): JSX.Element {
  const solved = useAnswer(
    { ...body, milliseconds: ENDGAME_MS },
    (question, signal) => api.POST('/v1/endgame/solve', { body: question, signal }),
    0,
  );
  return (
    <Dialog id="endgame" title="The endgame" onClose={close}>
      <AnswerTo
        id="board-endgame"
        asked={solved}
        waiting={<Thinking milliseconds={ENDGAME_MS}>Solving…</Thinking>}
      >
        {(solution) => (
          <Line
            key={solution}
            lead={readScore(state.lead)}
            solution={solution}
            board={body.board ?? ''}
            variant={variant}
          />
        )}
      </AnswerTo>
      <Lead id="endgame" state={state} />
      <OffensiveWords field="boardOffensive" />
    </Dialog>
  );
}

interface LineProps {
  readonly solution: Schemas['EndgameSolution'];
  readonly lead?: number;
  readonly board: string;
  readonly variant: Variant;
}

/**
 * `spread` is what the endgame's moves add to the player's lead. `beforeRacks` is the same figure
 * without the adjustment for tiles left on the racks.
 */
function describeResult(lead: number | undefined, spread: number, beforeRacks: number): string {
  if (lead === undefined)
    return spread > 0
      ? `You win if you are now less than ${counted(spread, 'point')} behind.`
      : `You win if you are now more than ${counted(-spread, 'point')} ahead.`;
  const margin = lead + spread;
  if (margin !== 0) return `You ${margin > 0 ? 'win' : 'lose'} by ${Math.abs(margin)}.`;
  return lead + beforeRacks === 0
    ? 'The game is a tie.'
    : `The scores end level. If a tie goes to whoever led before the racks were counted, you ${lead + beforeRacks > 0 ? 'win' : 'lose'}.`;
}

function Line({
  solution: { spread, exact, moves, opponentRack },
  lead,
  board,
  variant,
}: LineProps): JSX.Element {
  const [index, setIndex] = useState(0);
  const earlier = tilesOf(moves.slice(0, index).flatMap(({ tiles }) => tiles));
  const scene = {
    id: 'endgame-grid',
    variant,
    tiles: new Map([...readCgp(board), ...earlier]),
    fresh: tilesOf(moves[index].tiles),
  };
  const gains = moves.map(({ score }, at) => (at % 2 === 0 ? score : 0 - score));
  const beforeRacks = gains.reduce((sum, gain) => sum + gain, 0);
  const layFirst = (): void => {
    close();
    preview(moves[0]);
  };
  return (
    <>
      <p>
        <b>{describeResult(lead, spread, beforeRacks)}</b>
        {` Against ${showRack(opponentRack)}, you ${spread < 0 ? 'drop' : 'gain'} ${counted(Math.abs(spread), 'point')}`}
        {exact ? ', with best play on both sides.' : ' in the best line found. That is not proved.'}
      </p>
      <div class="replay">
        <Grid scene={scene} aria-label="The board at this move" aria-live="off" />
        <div>
          <Stepper id="endgame" index={index} count={moves.length} goTo={setIndex} />
          <table class="line">
            <thead>
              <tr>
                <th>Player</th>
                <th>Rack</th>
                <th>Move</th>
                <th>For you</th>
              </tr>
            </thead>
            <tbody>
              {moves.map(({ move, rack }, at) => (
                <tr aria-current={at === index ? 'step' : undefined}>
                  <td>{at % 2 === 0 ? 'You' : 'Opponent'}</td>
                  <td>{showRack(rack)}</td>
                  <td>
                    <button type="button" class="quiet" onClick={() => setIndex(at)}>
                      {nameMove(move)}
                    </button>
                  </td>
                  <td>{signed(gains[at])}</td>
                </tr>
              ))}
              <tr>
                <td colSpan={3}>Tiles left on the racks</td>
                <td>{signed(spread - beforeRacks)}</td>
              </tr>
            </tbody>
          </table>
          <button type="button" onClick={layFirst}>
            Lay the first move
          </button>
        </div>
      </div>
    </>
  );
}
