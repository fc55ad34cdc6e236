// JSON: an array of words or of records, an object keyed by word, or an object that holds such lists.
// JSON Lines has a word or a record on each line.
import { messageOf } from '../../errors';
import { wholeWordOf } from '../../notation/language-words';
import { normalise } from '../../notation/text';
import { listed, quoted } from '../../rules/wording';
import { isTitleRow, readColumns, type Row } from './columns';
import { MAX_COLUMNS, MAX_ENTRIES, MAX_RECORDS, requireAtMost, requireParsable } from './limits';
import { FormatError, UnclearError, type Reading, type ReadOptions } from './reading';
import { looksLikeWord, sameText, sampleOf, shareOf } from './text/shapes';

type Container = Record<string, unknown> | unknown[];
type NamedList = readonly [name: string, list: Container];

const LIST_TITLE = wholeWordOf('list-keys');

const isContainer = (value: unknown): value is Container => typeof value === 'object' && !!value;
const isText = (value: unknown): value is string => typeof value === 'string';

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.filter(isText).map(textOf).join('; ');
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  return isText(value) ? normalise(value).trim() : '';
}

function parseJson(text: string, where: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new FormatError(`${where} is not valid JSON (${messageOf(cause)})`, { cause });
  }
}

export function readJsonLines(text: string, options: ReadOptions): Reading {
  const lines = requireParsable(text, '{[', ',').trimEnd().split('\n');
  const items = lines.map((line, at) => (line.trim() ? parseJson(line, `line ${at + 1}`) : ''));
  return readItems(items, options);
}

/** `column` names lists (`answers,allowed`, `keys` or `values`), a field of their records, or both with a colon between. */
export function readJson(text: string, options: ReadOptions): Reading {
  const json = parseJson(requireParsable(text, '{[', ','), 'it');
  if (!isContainer(json) || Array.isArray(json)) return readItems([json].flat(), options);
  const keys = Object.keys(json);
  requireAtMost(keys.length, MAX_RECORDS, 'keys');
  const inner = findLists(json, []);
  const find = (name: string): Container | undefined => {
    const named = inner.find(([own]) => sameText(own, name))?.[1];
    if (named) return named;
    if (!sameText('values', name)) return sameText('keys', name) ? json : undefined;
    return inner.length > 0
      ? inner.flatMap(([, list]) => itemsOf(list))
      : Object.values(json).flat();
  };
  const read = (names: string, field?: string): Reading => {
    const items = (find(names) ? [names] : names.split(',')).flatMap((name) => itemsOf(find(name)));
    const { entries, column } = readItems(items, { ...options, column: field });
    return { entries, column: `${names}:${column}`.replace(/:word$/, '') };
  };

  const [names, field] = (options.column?.split(':') ?? []) as (string | undefined)[];
  if (names?.split(',').every(find)) return read(names, field);
  // In a large object keyed by word, a few words' arrays of short senses may look like lists.
  const isKeyed =
    keys.length > 20
      ? inner.length * 10 < keys.length
      : inner.length === 0 && !keys.some((key) => LIST_TITLE.test(key));
  // If the only array has a name such as `words`, any objects beside it are probably metadata.
  const arrays = inner.filter(([, list]) => Array.isArray(list));
  const likely = arrays.length === 1 && LIST_TITLE.test(arrays[0][0]) ? arrays : inner;
  if (isKeyed || likely.length === 1) return read(isKeyed ? 'keys' : likely[0][0], options.column);
  const parts = listed([...inner.slice(0, 8).map(([name]) => name), 'values', 'keys'].map(quoted));
  throw new UnclearError(`it does not show which of its parts, ${parts}, holds the words`);
}

/** The arrays of words or of their records inside an object, and the objects that are not records. */
function findLists(object: Record<string, unknown>, path: readonly string[]): NamedList[] {
  const hasWord = (item: unknown): boolean =>
    (isContainer(item) ? Object.values(item) : [item]).filter(isText).some(looksLikeWord);
  const keys = Object.keys(object).filter((key) => isContainer(object[key]));
  const valueOf = (key: string): Container => object[key] as Container;
  // Objects that share a field are records, and hold no list of words.
  const [first = {}, second = {}] = keys.slice(0, 2).map(valueOf);
  const areRecords = Object.keys(first).some((field) => field in second && !Array.isArray(first));
  return keys.flatMap((key): NamedList[] => {
    const value = valueOf(key);
    const list = [[...path, key].join('.'), value] as const;
    if (Array.isArray(value)) return shareOf(sampleOf(value), hasWord) > 0.5 ? [list] : [];
    if (areRecords || path.length > 3) return [];
    const deeper = findLists(value, [...path, key]);
    const isKeyed = Object.keys(value).length > (LIST_TITLE.test(key) ? 0 : 2);
    return deeper.length === 0 && isKeyed ? [list] : deeper;
  });
}

/** An object keyed by word is a list of records. */
const itemsOf = (list: Container = []): unknown[] =>
  Array.isArray(list)
    ? list
    : Object.keys(list).map((word) => {
        const value = list[word];
        if (isText(value) || Array.isArray(value)) return { word, definition: value };
        return isContainer(value) ? { ...value, word } : { word, value };
      });

function readItems(items: readonly unknown[], options: ReadOptions): Reading {
  requireAtMost(items.length, MAX_RECORDS, 'items');
  const fields = new Set(items.some((item) => isText(item) && item !== '') ? ['word'] : []);
  for (const item of items.filter(isContainer))
    for (const field of Object.keys(item))
      requireAtMost(fields.add(field).size, MAX_COLUMNS, 'fields');
  const names = [...fields];
  requireAtMost(items.length * names.length, MAX_ENTRIES, 'values, counting the missing ones');
  // Arrays have no keys, but the first may hold titles.
  const [first, second] = items;
  const isOverNumbers = Array.isArray(second) && !second.every(isText);
  const hasTitles =
    Array.isArray(first) && first.every(isText) && (isOverNumbers || isTitleRow(first));
  const rows = items.map((item, at): Row => {
    const cells = isContainer(item)
      ? names.map((name) => textOf(Reflect.get(item, name)))
      : [textOf(item)];
    const why = item === '' ? 'blank' : isContainer(item) || isText(item) ? undefined : 'no-word';
    return { line: at + 1, cells, skip: hasTitles && at === 0 ? 'heading' : why };
  });
  return readColumns(rows, hasTitles ? first : Array.isArray(first) ? [] : names, ',', options);
}
