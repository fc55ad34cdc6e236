import type { WordTable } from '../graph/word-table';

const memos = new WeakMap<WordTable, WeakMap<object, unknown>>();

/**
 * A further column for a table, for a fact about each word that depends on `subject` and is slow to
 * work out. It starts as zeros, which take no memory, and a search fills in the words that it meets.
 */
export function memoOf<Column>(
  table: WordTable,
  subject: object,
  Kind: new (length: number) => Column,
): Column {
  const bySubject = memos.get(table) ?? new WeakMap<object, unknown>();
  if (!bySubject.has(subject))
    memos.set(table, bySubject.set(subject, new Kind(table.masks.length)));
  return bySubject.get(subject) as Column;
}
