import type { JSX } from 'preact';
import { api, useAnswer } from '../api';
import { choiceOf, Selectors, type TaskProps } from '../selectors';
import { Audit } from './audit';
import { sending } from './record';
import { Tally } from './tally';

export function GameTask({ state, installed }: TaskProps): JSX.Element {
  const { record, lexicon, variant } = state;
  const question = record ? { record, lexicon, variant } : undefined;
  const audited = useAnswer(
    question,
    (one, signal) => api.POST('/v1/games/audit', sending(one, signal)),
    0,
  );
  // Until the player chooses, the record's own word list and board apply, and the selectors show them.
  const choice = choiceOf(installed, {
    lexicon: lexicon || (audited.answer?.lexicon ?? ''),
    variant: variant || (audited.answer?.variant ?? ''),
  });
  return (
    <>
      <Selectors installed={installed} choice={choice} />
      <Tally state={state} installed={installed} choice={choice} />
      <Audit state={state} installed={installed} question={question} audited={audited} />
    </>
  );
}
