import type { WordTable } from '../graph/word-table';

const memos = new WeakMap<WordTable, WeakMap<object, unknown>>();

/**
 * A cache with one entry for each word of a table, for a fact that depends on `subject` and is slow
 * to work out. The cache starts as zeros, which take no physical memory, and searches fill in the
 * words that they meet.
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

class CountedColumn {
  readonly values: Int32Array;

  constructor(public unknownCount: number) {
    this.values = new Int32Array(unknownCount);
  }
}

/**
 * Like `memoOf`, but with the entries for `ids` filled in. `workOut` must never return 0, which
 * means not yet known.
 */
export function filledMemoOf(
  table: WordTable,
  subject: object,
  ids: Int32Array,
  workOut: (id: number) => number,
): Int32Array {
  const column = memoOf(table, subject, CountedColumn);
  const { values } = column;
  // Later searches skip this loop once the column is full, so a search that needs most of the words
  // fills in all of them.
  const fillsAll = ids.length > values.length / 2;
  const end = fillsAll ? values.length : ids.length;
  for (let at = 0; at < end && column.unknownCount > 0; at++) {
    const id = fillsAll ? at : ids[at];
    if (values[id] !== 0) continue;
    values[id] = workOut(id);
    column.unknownCount--;
  }
  return values;
}
