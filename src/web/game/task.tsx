import type { JSX } from 'preact';
import type { TaskProps } from '../choice';
import { Audit } from './audit';
import { Tally } from './tally';

export const GameTask = (props: TaskProps): JSX.Element => (
  <>
    <Tally {...props} />
    <Audit {...props} />
  </>
);
