import { squareName } from '../../rules/square';
import type { Violation as RuleViolation } from '../../rules/violation';
import type { Table } from '../input/table';
import type { Judged, Violation } from '../types/common';

export function presentViolation({ code, message, squares, word }: RuleViolation): Violation {
  return { code, message, squares: squares?.map(squareName), word };
}

const MAX_NOTES = 40;

/** A long game typed in lower case earns a note for every move. */
export function limitNotes(notes: string[]): string[] {
  return notes.length <= MAX_NOTES
    ? notes
    : [
        ...notes.slice(0, MAX_NOTES - 1),
        `${notes.length - MAX_NOTES + 1} more notes are left out.`,
      ];
}

/** What every answer that used a lexicon ends with. */
export function judgedBy({ lexicon, notes }: Table): Judged {
  return { lexicon: lexicon.id, lexiconName: lexicon.metadata.name, notes: limitNotes(notes) };
}
