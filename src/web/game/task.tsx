import type { JSX } from 'preact';
import type { TaskProps } from '../choice';
import { ScorePad } from '../score-pad/score-pad';
import { Audit } from './audit';

export const GameTask = (props: TaskProps): JSX.Element => (
  <>
    <ScorePad {...props} />
    <Audit {...props} />
  </>
);
