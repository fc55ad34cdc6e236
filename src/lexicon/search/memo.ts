import type { WordTable } from '../graph/word-table';

const memos = new WeakMap<WordTable, WeakMap<object, Map<unknown, unknown>>>();

/**
 * A further column for a table, for a fact about each word that depends on `subject` and is slow to
 * work out. It starts as zeros, which take no memory, and a search fills in the words that it meets.
 * A subject has one column of each kind of array.
 */
export function memoOf<Column>(
  table: WordTable,
  subject: object,
  Kind: new (length: number) => Column,
): Column {
  const bySubject = memos.get(table) ?? new WeakMap<object, Map<unknown, unknown>>();
  const byKind = bySubject.get(subject) ?? new Map<unknown, unknown>();
  if (!byKind.has(Kind))
    memos.set(table, bySubject.set(subject, byKind.set(Kind, new Kind(table.masks.length))));
  return byKind.get(Kind) as Column;
}
