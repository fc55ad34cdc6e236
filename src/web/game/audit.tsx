// A game record: its faults, its review and its turns on the board.
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { NO_LEXICON } from '../../rules/dictionary';
import { api, currentAnswer, useAnswer } from '../api';
import { choiceOf, variantCalled, type TaskProps } from '../choice';
import { AnswerTo, offensiveWords } from '../parts';
import { Selectors } from '../selectors';
import { ShareLink } from '../share-link';
import { chosenFor, WORK_FIELDS } from '../state';
import { change } from '../store';
import { Summary } from './faults';
import { FileBox } from './file-box';
import { sending } from './record';
import { Replay } from './replay';
import { Review } from './review';

export function Audit({ state, installed }: TaskProps): JSX.Element {
  const chosen = chosenFor(state, 'record');
  const question = state.record ? { record: state.record, ...chosen } : undefined;
  const audited = useAnswer(
    question,
    (one, signal) => api.POST('/v1/games/audit', sending(one, signal)),
    0,
  );
  const audit = currentAnswer(audited);
  const reviewed = useAnswer(
    question && audit?.lexicon && audit.turns.length > 0
      ? { ...question, ...offensiveWords(state.recordOffensive) }
      : undefined,
    (one, signal) => api.POST('/v1/games/review', sending(one, signal)),
    0,
  );
  // Until the player chooses, the record's own word list and board apply, and the selectors show them.
  const choice = choiceOf(installed, {
    lexicon: chosen.lexicon || (audited.answer ? (audited.answer.lexicon ?? NO_LEXICON) : ''),
    variant: chosen.variant || (audited.answer?.variant ?? ''),
  });
  const isNew = useRef(false);
  useEffect(() => {
    if (!isNew.current || audited.isBusy) return;
    isNew.current = false;
    document.getElementById('audit-view')?.scrollIntoView();
  });

  return (
    <section class="audit">
      <FileBox
        name={state.file || (state.record && 'A record')}
        onTaken={() => (isNew.current = true)}
      />
      {state.record && <Selectors installed={installed} work="record" choice={choice} />}
      <AnswerTo id="audit-view" asked={audited} class="record">
        {(shown) => {
          const goToLine = (line: number, isBetter = false): void => {
            const step = Math.max(0, shown.turns.filter((turn) => turn.line <= line).length - 1);
            change({ step: `${step}`, better: isBetter ? 'yes' : '' });
            requestAnimationFrame(() =>
              document.getElementById('audit-board')?.scrollIntoView({ block: 'nearest' }),
            );
          };
          const index = Math.max(
            0,
            Math.min(shown.turns.length - 1, Number.parseInt(state.step) || 0),
          );
          // The review comes last, so that nothing moves when it arrives.
          return (
            <>
              <Summary audit={shown} goToLine={goToLine} />
              <Replay
                audit={shown}
                review={currentAnswer(reviewed)}
                variant={variantCalled(installed, shown.variant)}
                index={index}
                showsBetter={state.better !== ''}
              />
              <div id="audit-story">
                {shown.turns.length > 0 && (
                  <Review audit={shown} reviewed={reviewed} index={index} goToLine={goToLine} />
                )}
                <p>
                  <ShareLink id="audit-link" fields={WORK_FIELDS.record} choice={chosen}>
                    Link to this record
                  </ShareLink>
                </p>
              </div>
            </>
          );
        }}
      </AnswerTo>
    </section>
  );
}
