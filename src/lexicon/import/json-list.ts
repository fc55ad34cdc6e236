// An array of words or of records, an object keyed by word, or an object that holds such lists.
import { messageOf } from '../../errors';
import { normalise } from '../../notation/text';
import { quoted } from '../../rules/wording';
import {
  askForColumn,
  chooseColumn,
  findDefinitionColumn,
  isAnagramOf,
  type Cells,
} from './columns';
import type { ListEntry, ListReading } from './entry';
import { caseOf, looksLikeWord, sampleOf, shareOf } from './shapes';

type Container = Record<string, unknown> | unknown[];
type NamedList = readonly [name: string, list: Container];

const MAX_DEPTH = 4;

const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;
const textOf = (value: unknown): string =>
  typeof value === 'string' ? normalise(value).trim() : '';
const fieldOf = (item: Container, field: string): unknown =>
  (item as Record<string, unknown>)[field];

/** `column` names lists (`answers,allowed`, `keys` or `values`), a field of their records, or both with a colon between. */
export function readJsonList(text: string, column?: string): ListReading {
  let json: Container;
  try {
    json = JSON.parse(text) as Container;
  } catch (cause) {
    throw new Error(`it starts like JSON but is not (${messageOf(cause)})`, { cause });
  }
  const inner = findLists(json, '', 0);
  const values: NamedList = ['values', Object.values(json).flat()];
  const choices: NamedList[] = Array.isArray(json) ? [] : [...inner, values, ['keys', json]];
  const [names = '', field] = column?.split(':') ?? [];
  const named = names
    .split(',')
    .map((name) => choices.find(([own]) => own.toLowerCase() === name.trim().toLowerCase())?.[1]);
  if (named.every((list) => list !== undefined))
    return { format: 'JSON', entries: named.flatMap((list) => readEntries(list, field)) };

  const list = inner.at(0)?.[1] ?? json;
  if (inner.length > 1 || (!Array.isArray(list) && (column !== undefined || !isKeyedByWord(list))))
    throw askForColumn(
      `${column === undefined ? 'more than one part of it may hold the words' : `it has no list ${quoted(column)}`} (commas join several, and values takes all)`,
      choices.map(([name, choice]) => [name, wordsIn(choice)]),
    );
  return { format: 'JSON', entries: readEntries(list, column) };
}

/** The keys of an object, or what is most like a word in each item of an array. */
const wordsIn = (list: Container): string[] =>
  Array.isArray(list)
    ? list.map((item) =>
        isContainer(item)
          ? (Object.values(item).map(textOf).find(looksLikeWord) ?? '')
          : textOf(item),
      )
    : Object.keys(list);

const isKeyedByWord = (object: Container): boolean =>
  shareOf(
    sampleOf(Object.entries(object)),
    ([key, value]) => /\p{L}/u.test(key) && !isAnagramOf(key, textOf([value].flat()[0])),
  ) > 0.7;

/** The lists inside an object. It has none if its own keys are the words. */
function findLists(object: Container, path: string, depth: number): NamedList[] {
  if (Array.isArray(object) || depth === MAX_DEPTH) return [];
  const { length: count } = Object.keys(object);
  const lists = Object.entries(object).filter(
    (entry): entry is [string, Container] =>
      isContainer(entry[1]) && shareOf(wordsIn(entry[1]), looksLikeWord) > 0.5,
  );
  const arrays = lists.filter(([, list]) => Array.isArray(list));
  // What a dictionary says of its words is prose, or repeats, or is a gloss beside capitals.
  const words = lists.flatMap(([, list]) => wordsIn(list));
  const repeats =
    new Set(words).size * 2 <= words.length && (arrays.length === 0 || words.length < count ** 2);
  const areGlosses =
    count > 3 &&
    lists.every(([key, list]) => caseOf(key) === 'upper' && caseOf(wordsIn(list)[0]) === 'lower') &&
    words.length < count * 2;
  const isUniform = Object.values(object).every((value) => typeof value === 'object');
  if (isUniform && (lists.length * 2 < count || repeats || areGlosses)) return [];
  // Beside an array of words, an object most likely describes it.
  return (arrays.length > 0 ? arrays : lists).flatMap(([key, list]): NamedList[] => {
    const deeper = findLists(list, `${path}${key}.`, depth + 1);
    return deeper.length > 0 ? deeper : [[path + key, list]];
  });
}

function readEntries(list: Container, column?: string): ListEntry[] {
  const items = Array.isArray(list)
    ? list
    : Object.entries(list).map(([word, value]) => ({
        word,
        definition: isContainer(value) ? fieldOf(value, 'definition') : value,
      }));
  const fields = [...new Set(items.slice(0, 1000).filter(isContainer).flatMap(Object.keys))];
  const cellsOf = (item: unknown): Cells =>
    fields.map((field) => textOf(isContainer(item) ? fieldOf(item, field) : item));
  const table = {
    sample: sampleOf(items).map(cellsOf),
    titles: items.some(Array.isArray) ? undefined : fields,
  };
  const wordAt = chooseColumn(table, column);
  const definitionAt = findDefinitionColumn(table, wordAt);
  return items.map((item, index): ListEntry => {
    const line = index + 1;
    if (typeof item === 'string')
      return { line, word: textOf(item), skip: textOf(item) ? undefined : 'blank' };
    const cells = isContainer(item) ? cellsOf(item) : [];
    return {
      line,
      word: cells[wordAt] || `(${JSON.stringify(item)})`,
      definition: cells[definitionAt],
    };
  });
}
