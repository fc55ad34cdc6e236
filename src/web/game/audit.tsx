// Shows an uploaded game record: its faults, a review of its moves, and a replay on the board.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { NO_LEXICON } from '../../rules/dictionary';
import { api, currentAnswer, useAnswer } from '../api';
import { choiceOf, variantCalled, type TaskProps } from '../choice';
import { bringIntoView } from '../in-view';
import { AnswerTo, offensiveWords } from '../parts';
import { Selectors } from '../selectors';
import { ShareLink } from '../share-link';
import { chosenFor, emptied, fieldsOf, WORK_FIELDS, type RecordFile } from '../state';
import { change, erase, offeredRecord, offerRecord } from '../store';
import { Summary } from './faults';
import { FileBox } from './file-box';
import { sending } from './record';
import { Replay } from './replay';
import { Review } from './review';

export function Audit({ state, installed }: TaskProps): JSX.Element {
  const chosen = chosenFor(state, 'record');
  const offered = offeredRecord();
  const { record, file } = state.record ? state : (offered ?? state);
  const question = record ? { record, ...chosen } : undefined;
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
  // Until the player chooses, the record's own word list and variant apply, and the menus show
  // them.
  const choice = choiceOf(installed, {
    lexicon: chosen.lexicon || (audited.answer ? (audited.answer.lexicon ?? NO_LEXICON) : ''),
    variant: chosen.variant || (audited.answer?.variant ?? ''),
  });
  useLayoutEffect(() => {
    if (offered && state.record) offerRecord();
    else if (offered && audit) change(offered);
  }, [audit, offered, state.record]);
  const replaceRecord = (file?: RecordFile): void => {
    // A new record may be in another language, so the word list and variant that were chosen for
    // the previous record are cleared too.
    const noRecord = emptied(fieldsOf('record'));
    if (state.record) erase(noRecord, `${state.file || 'The record'} was closed.`);
    else change(noRecord);
    offerRecord(file);
    if (file) bringIntoView('#audit-view', 'start');
  };

  return (
    <section class="audit">
      <FileBox name={file || (record && 'A record')} onFile={replaceRecord} />
      {record && <Selectors installed={installed} work="record" choice={choice} />}
      <AnswerTo id="audit-view" asked={audited} class="record">
        {(shown) => {
          const index = Math.max(
            0,
            Math.min(shown.turns.length - 1, Number.parseInt(state.step) || 0),
          );
          // The review is slow to arrive, so it is placed last, where it pushes nothing important
          // down.
          return (
            <>
              <Summary audit={shown} />
              <Replay
                audit={shown}
                review={currentAnswer(reviewed)}
                variant={variantCalled(installed, shown.variant)}
                index={index}
                showsBetter={state.better !== ''}
              />
              <div id="audit-story">
                {shown.turns.length > 0 && (
                  <Review audit={shown} reviewed={reviewed} index={index} />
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
