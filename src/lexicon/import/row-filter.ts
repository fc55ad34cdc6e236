// A table may have a column that says which of its words count. `--only` then picks the rows.
import { quoted } from '../../rules/wording';
import type { ReadOptions } from './reading';
import type { Column, Row } from './table';
import { sameText } from './text/shapes';

const STATUS_TITLE = /valid|allow|status|legal|playable|accept|includ|banned|remove|delete/i;
const NO = /^(?:false|no|invalid|phony|banned|removed|deleted|falsch|faux|nein|non)$/;
const MOST_VALUES = 4;

type Data = readonly Row['cells'][];

/** Undefined if the column is no such one. */
function statusesOf({ at, title }: Column, data: Data): string[] | undefined {
  const seen = new Set<string>();
  for (const cells of data)
    if (seen.add(cells.at(at)?.toLowerCase() ?? '').size > MOST_VALUES) return undefined;
  const values = [...seen].sort().reverse();
  const isYesOrNo =
    values.some((value) => NO.test(value)) || /^(?:10|yn|true|yes)$/.test(values.join(''));
  return seen.size < data.length && (isYesOrNo || STATUS_TITLE.test(title)) ? values : undefined;
}

export const hasStatus = (column: Column, data: Data): boolean =>
  statusesOf(column, data) !== undefined;

/** The values of `--only` among which the operator has to choose, or the one that holds. */
export function findFilters(
  columns: readonly Column[],
  data: Data,
  { only }: ReadOptions,
): { only?: string; doubt?: string }[] {
  for (const column of only === undefined ? columns : []) {
    const values = statusesOf(column, data) ?? [];
    const doubt = `the column ${quoted(column.name)} may say which words count`;
    if (values.length > 1)
      return [...values.map((value) => ({ only: `${column.name}=${value}`, doubt })), { doubt }];
  }
  return [{ only }];
}

export function filterOf(
  only: string | undefined,
  find: (name: string) => Column,
): (cells: Row['cells']) => boolean {
  if (only === undefined) return () => true;
  const [name, ...value] = only.split('=');
  const { at } = find(name);
  return (cells) => sameText(cells[at], value.join('='));
}
