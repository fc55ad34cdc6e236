// A search lists word ids, filters them, ranks them, and spells out only those on the page.
import { MAX_LETTERS } from '../../rules/tile';
import { withRoom } from '../graph/nodes';
import {
  countBefore,
  findWordId,
  makeWordTable,
  wordAt,
  type WordTable,
} from '../graph/word-table';
import { walkRack } from './rack-walk';
import { SORTS } from './sort-keys';
import { filterWords, hasNoFilters } from './word-filters';
import { pickPages, type RankedWords, type Tables } from './word-page';
import type { WordSearch } from './word-query';

export interface FoundWord {
  word: string;
  points: number;
  /** The letters that blanks stand for. */
  blanks: string[];
  offensive: boolean;
  /** Only when sorted by probability. */
  combinations?: number;
}

export interface FoundWords {
  readonly total: number;
  readonly words: FoundWord[];
  /** Only by length: the lengths that have any word, longest first. */
  readonly groups?: { length: number; total: number; words: FoundWord[] }[];
}

const NO_WORDS = makeWordTable([]);

/** Counting a blank as three tiles, a larger rack spells so much that running down the table is quicker. */
const LARGEST_WALKED = 16;

/** Room for every word's id and key. One search uses it at a time. */
let room = new Int32Array(0);

export function searchWords(search: WordSearch): FoundWords {
  const { lexicon, extraWords, sort, offset, limit, byLength } = search;
  const main = lexicon.words;
  const fresh = extraWords.filter((word) => findWordId(main, word) === undefined);
  const extra = fresh.length > 0 ? makeWordTable(fresh) : NO_WORDS;
  const size = main.masks.length + fresh.length + 1;
  room = withRoom(room, 2 * size);
  const found = findWords(
    search,
    { main, extra },
    { ids: room.subarray(0, size), keys: room.subarray(size, 2 * size) },
  );

  const { exact } = SORTS[sort];
  const [ofMain, ofExtra] = [exact?.(main, search), exact?.(extra, search)];
  const exactOf = ofMain && ofExtra && ((id: number) => (id < 0 ? ofExtra(~id) : ofMain(id)));
  const toWord = (id: number): FoundWord => {
    const word = id < 0 ? spellOut(search, extra, ~id) : spellOut(search, main, id);
    if (sort === 'probability') word.combinations = exactOf?.(id);
    return word;
  };
  const groups = pickPages(found, {
    offset,
    limit,
    exactOf,
    byLengthIn: byLength ? { main, extra } : undefined,
  }).map(({ length, total, ids }) => ({ length, total, words: ids.map(toWord) }));
  const total = found.ids.length;
  return byLength ? { total, words: [], groups } : { total, words: groups.at(0)?.words ?? [] };
}

function findWords(
  search: WordSearch,
  { main, extra }: Tables,
  { ids, keys }: RankedWords,
): RankedWords {
  const { rack, bannedWords, minLength, maxLength } = search;
  const { fillKeys } = SORTS[search.sort];
  const slice = (count: number): RankedWords => ({
    ids: ids.subarray(0, count),
    keys: keys.subarray(0, count),
  });
  if (minLength > maxLength) return slice(0);

  const isWalked = rack !== undefined && rack.size + 3 * rack.blanks <= LARGEST_WALKED;
  const listed = isWalked
    ? walkRack(search, rack, ids, keys)
    : listByFirstLetters(search, main, ids);
  const passing =
    isWalked && hasNoFilters(search)
      ? listed
      : filterWords(search, main, ids.subarray(0, listed), keys);
  const shown = search.hideOffensive ? removeOffensive(main, slice(passing)) : passing;
  const count = removeIds(
    slice(shown),
    bannedWords.flatMap((word) => findWordId(main, word) ?? []),
  );
  fillKeys(main, ids.subarray(0, count), keys.subarray(0, count), search);
  if (extra === NO_WORDS) return slice(count);

  const everyExtra = Int32Array.from(extra.masks.keys());
  const extraKeys = new Int32Array(everyExtra.length);
  const extraIds = everyExtra.subarray(0, filterWords(search, extra, everyExtra, extraKeys));
  fillKeys(extra, extraIds, extraKeys, search);
  // From the last to the first, so that each word of the lexicon moves once.
  for (let at = extraIds.length - 1, end = count; at >= 0; at--) {
    const place = countBelow(ids.subarray(0, end), countBefore(main, wordAt(extra, extraIds[at])));
    for (const column of [ids, keys]) column.copyWithin(place + at + 1, place, end);
    [ids[place + at], keys[place + at], end] = [~extraIds[at], extraKeys[at], place];
  }
  return slice(count + extraIds.length);
}

/** Words that start alike lie together, so a fixed start leaves only a part of the table. */
function listByFirstLetters({ start }: WordSearch, table: WordTable, ids: Int32Array): number {
  const [from, to] = [countBefore(table, start), countBefore(table, [...start, MAX_LETTERS])];
  for (let id = from; id < to; id++) ids[id - from] = id;
  return to - from;
}

/** How many of the rising ids are below this one. */
function countBelow(ids: Int32Array, id: number): number {
  let [low, high] = [0, ids.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Such words are rare, so the runs between them are moved whole. Returns how many are left. */
function removeOffensive({ offensive }: WordTable, { ids, keys }: RankedWords): number {
  let count = 0;
  for (let from = 0, to = 0; from < ids.length; from = ++to) {
    while (to < ids.length && offensive[ids[to]] === 0) to++;
    if (count < from) for (const column of [ids, keys]) column.copyWithin(count, from, to);
    count += to - from;
  }
  return count;
}

/** Closes the gaps, and returns how many are left. */
function removeIds({ ids, keys }: RankedWords, unwanted: readonly number[]): number {
  const places = unwanted
    .map((id) => countBelow(ids, id))
    .filter((place, nth) => ids[place] === unwanted[nth])
    .sort((a, b) => a - b);
  for (const column of [ids, keys])
    places.forEach((place, gaps) =>
      column.copyWithin(place - gaps, place + 1, places.at(gaps + 1)),
    );
  return ids.length - places.length;
}

function spellOut({ letters, rack }: WordSearch, table: WordTable, id: number): FoundWord {
  const { labels } = letters;
  const blanks = [];
  let [word, points] = ['', 0];
  for (let at = table.starts[id], end = table.starts[id + 1], taken = 0; at < end; at++) {
    const letter = table.letters[at];
    const label = labels[letter];
    const copies = rack ? rack.tileBits[letter] & ~taken : 1;
    taken |= copies & -copies;
    word += label;
    if (copies === 0) blanks.push(label);
    else points += letters.points[letter];
  }
  return { word, points, blanks, offensive: table.offensive[id] === 1 };
}
