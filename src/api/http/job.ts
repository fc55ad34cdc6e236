// What passes between the HTTP thread and a background thread.
import type { SharedFile } from '../../lexicon/catalog';
import type { VariantDefinition } from '../../rules/variant';
import type { ProblemError } from '../shared/errors/problem';
import type { Defaults } from '../shared/services';
import type { RawRequest } from './answer';
import type { Encoded } from './encode';

export interface ThreadData {
  readonly variants: readonly VariantDefinition[];
  readonly defaults: Defaults;
  /** Set when nobody waits for the running job any more. */
  readonly stopFlag: Int32Array;
}

export interface Job {
  readonly route: string;
  readonly request: RawRequest;
  readonly lexicons: readonly SharedFile[];
}

export type JobResult = Encoded | Pick<ProblemError, 'status' | 'code' | 'message' | 'extras'>;
