import { squareName } from '../../rules/square';
import type { Violation as RuleViolation } from '../../rules/violation';
import type { Table } from '../input/table';
import type { Judged, Violation } from '../types/common';

export function presentViolation({ code, message, squares, word }: RuleViolation): Violation {
  return { code, message, squares: squares?.map(squareName), word };
}

/** What every answer that used a lexicon ends with. */
export function judgedBy({ lexicon, notes }: Table): Judged {
  return { lexicon: lexicon.id, lexiconName: lexicon.metadata.name, notes };
}
