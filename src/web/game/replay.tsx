// Shows one turn of a game record on the board: either the move that was made, or the review's
// better move from the same position.
import type { JSX } from 'preact';
import type { Schemas } from '../../client';
import { signed } from '../../rules/wording';
import type { Variant } from '../choice';
import { Grid } from '../grid';
import { LINE_NAMES, nameMove, percent } from '../messages';
import { Stepper, Verdict } from '../parts';
import { change } from '../store';
import { readCgp, showRack, tilesOf } from '../tiles';
import { faultsOf } from './faults';
import { playerOf } from './names';
import { describeLoss } from './review';

interface ReplayProps {
  readonly audit: Schemas['GameAudit'];
  readonly review?: Schemas['GameReview'];
  readonly variant: Variant;
  readonly index: number;
  readonly showsBetter: boolean;
}

export function Replay({ audit, review, variant, index, showsBetter }: ReplayProps): JSX.Element {
  const { turns } = audit;
  const turn = turns.at(index);
  const judged = review?.turns.find(({ line }) => line === turn?.line);
  const better = judged && judged.lost > 0 ? judged.best[0] : undefined;
  const isBetter = showsBetter && judged && better;
  const shown = isBetter
    ? { tiles: readCgp(judged.board), fresh: tilesOf(better.tiles) }
    : {
        tiles: readCgp(turn?.board ?? audit.board),
        fresh: tilesOf(turn?.tiles ?? []),
        faults: turn?.faultSquares,
      };
  return (
    <div id="audit-board">
      <Grid
        scene={{ id: 'audit-grid', variant, ...shown, valuesUnknown: !audit.scoresChecked }}
        aria-label={isBetter ? 'The board with the better move' : 'The board after this line'}
        aria-live="off"
      />
      <Stepper
        id="audit"
        index={index}
        count={turns.length}
        goTo={(step) => change({ step: `${step}`, better: '' })}
      />
      <div id="audit-turn">
        {turn ? (
          <p>
            <span class="hint">{`${index + 1} of ${turns.length}, line ${turn.line}. `}</span>
            <b>{`${playerOf(audit, turn.line)}: ${LINE_NAMES[turn.kind] ?? nameMove(turn.move ?? '-')}`}</b>
            {` ${signed(turn.recordedScore)}, total ${turn.recordedTotal}`}
          </p>
        ) : (
          'The record has no turns.'
        )}
        {better && (
          <div class="either" role="group" aria-label="The move on the board">
            <button type="button" aria-pressed={!isBetter} onClick={() => change({ better: '' })}>
              Move made
            </button>
            <button
              type="button"
              aria-pressed={!!isBetter}
              onClick={() => change({ better: 'yes' })}
            >
              {`Better: ${nameMove(better.move)}`}
            </button>
          </div>
        )}
        {faultsOf(audit).map(
          ({ line, text }) =>
            line === turn?.line && (
              <p>
                <Verdict kind="bad">{text}</Verdict>
              </p>
            ),
        )}
        {judged && (
          <p class="hint">
            {`From ${showRack(judged.rack)}, ${better ? describeLoss(judged) : 'no move was better.'} `}
            {`${playerOf(audit, judged.line)}'s chance after the move made: ${percent(judged.win)}.`}
          </p>
        )}
      </div>
    </div>
  );
}
