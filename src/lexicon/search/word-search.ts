// A search lists word ids, filters them, ranks them, and spells out only those on the page.
import { MAX_SIDE } from '../../rules/square';
import { MAX_LETTERS, type Letter } from '../../rules/tile';
import { withRoom } from '../graph/nodes';
import {
  countBefore,
  countLeading,
  findWordId,
  makeWordTable,
  wordAt,
  type WordTable,
} from '../graph/word-table';
import { NO_MARKS, OFFENSIVE, SENSITIVE, type Marks } from '../marks';
import { byEveryLetter } from './letter-scan';
import { byBits, byLength } from './passes';
import { walkRack } from './rack-walk';
import { SORTS } from './sort-keys';
import { countWords, type WordTotal } from './word-counts';
import { pickPages, type RankedWords, type Tables } from './word-page';
import { inBatches } from './word-pattern';
import type { WordSearch } from './word-query';

export interface FoundWord {
  word: string;
  points: number;
  /** The letters that blanks stand for. */
  blanks: string[];
  offensive: boolean;
  sensitive: boolean;
  /** Only when sorted by probability. */
  combinations?: number;
}

export interface FoundWords {
  readonly total: number;
  /** How many more words pass the filters, but have a hidden mark. */
  readonly hiddenCount: number;
  readonly words: FoundWord[];
  /** Only with `byLength`: a page for each length that has a word, longest first. */
  readonly groups?: { length: number; total: number; words: FoundWord[] }[];
  /** Only with `countBy`: a total for each length or letter that has a word, in order. */
  readonly counts?: WordTotal[];
}

const NO_WORDS = makeWordTable([]);
const NO_IDS = new Int32Array(0);

/**
 * The largest rack that is searched by walking the graph, counting a blank as three tiles. A larger
 * rack spells so many words that scanning the table is quicker.
 */
const LARGEST_WALKED = 16;

/** Scratch space for every word's id and key, which each search on this thread reuses. */
let room = new Int32Array(0);

export function searchWords(search: WordSearch): FoundWords {
  const { lexicon, extraWords, counting, sort, offset, limit } = search;
  const main = lexicon.words;
  const fresh = extraWords.filter((word) => findWordId(main, word) === undefined);
  const extra = fresh.length > 0 ? makeExtraTable(search, fresh) : NO_WORDS;
  const size = main.masks.length + fresh.length + 1;
  room = withRoom(room, 2 * size);
  const space = { ids: room.subarray(0, size), keys: room.subarray(size, 2 * size) };
  const inMain = findWords(search, main, space);
  const inExtra = findWords(search, extra, {
    ids: new Int32Array(fresh.length),
    keys: new Int32Array(fresh.length),
  });
  const hiddenCount = inMain.hiddenCount + inExtra.hiddenCount;
  const counts =
    counting &&
    countWords(
      [
        [main, inMain.ids],
        [extra, inExtra.ids],
      ],
      counting,
      search.letters.labels,
    );
  const found = mergeExtras({ main, extra }, space, inMain.ids.length, inExtra);

  const { exact } = SORTS[sort];
  const [ofMain, ofExtra] = [exact?.(main, search), exact?.(extra, search)];
  const exactOf = ofMain && ofExtra && ((id: number) => (id < 0 ? ofExtra(~id) : ofMain(id)));
  const toWord = (id: number): FoundWord => {
    const combinations = sort === 'probability' ? exactOf?.(id) : undefined;
    return spellOut(search, id < 0 ? extra : main, id < 0 ? ~id : id, combinations);
  };
  const groups = pickPages(found, {
    offset,
    limit,
    exactOf,
    byLengthIn: search.byLength ? { main, extra } : undefined,
  }).map(({ length, total, ids }) => ({ length, total, words: ids.map(toWord) }));
  const total = found.ids.length;
  return search.byLength
    ? { total, hiddenCount, counts, words: [], groups }
    : { total, hiddenCount, counts, words: groups.at(0)?.words ?? [] };
}

function makeExtraTable(
  { letters, unfitWords }: WordSearch,
  words: readonly (readonly Letter[])[],
): WordTable {
  const table = makeWordTable(words);
  for (const id of table.marks.keys()) {
    const word = Array.from(wordAt(table, id), (letter) => letters.labels[letter]).join('');
    table.marks[id] |= unfitWords.marksOf(word);
  }
  return table;
}

/** The words of one table that pass, with their sort keys. */
interface Matches extends RankedWords {
  readonly hiddenCount: number;
}

const firstOf = ({ ids, keys }: RankedWords, count: number): RankedWords => ({
  ids: ids.subarray(0, count),
  keys: keys.subarray(0, count),
});

/**
 * `space` must have room for all the table's words. For the lexicon's table it needs one spare
 * entry too: see `walkRack`.
 */
function findWords(search: WordSearch, table: WordTable, space: RankedWords): Matches {
  const { rack, bannedWords, hidden, minLength, maxLength, needed, excluded } = search;
  if (table === NO_WORDS || minLength > maxLength || (needed & excluded) !== 0)
    return { ids: NO_IDS, keys: NO_IDS, hiddenCount: 0 };
  const isWalked =
    rack !== undefined &&
    rack.size + 3 * rack.blanks <= LARGEST_WALKED &&
    table === search.lexicon.words;
  const listed = isWalked
    ? walkRack(search, rack, space.ids, space.keys)
    : listByFirstLetters(search, table, space.ids);
  const passing = filterWords(search, table, firstOf(space, listed), isWalked);
  const allowed = removeIds(
    firstOf(space, passing),
    bannedWords.flatMap((word) => findWordId(table, word) ?? []),
  );
  const { ids, keys } = firstOf(space, removeMarked(table, firstOf(space, allowed), hidden));
  SORTS[search.sort].fillKeys(table, ids, keys, search);
  return { ids, keys, hiddenCount: allowed - ids.length };
}

/**
 * Merges the words that house rules add into the first `count` words of `space`, keeping
 * alphabetical order.
 */
function mergeExtras(
  { main, extra }: Tables,
  space: RankedWords,
  count: number,
  extras: RankedWords,
): RankedWords {
  const { ids, keys } = space;
  // From the last to the first, so that each word of the lexicon moves once.
  for (let at = extras.ids.length - 1, end = count; at >= 0; at--) {
    const place = countBelow(
      ids.subarray(0, end),
      countBefore(main, wordAt(extra, extras.ids[at])),
    );
    for (const column of [ids, keys]) column.copyWithin(place + at + 1, place, end);
    [ids[place + at], keys[place + at], end] = [~extras.ids[at], extras.keys[at], place];
  }
  return firstOf(space, count + extras.ids.length);
}

/**
 * Moves the words that pass to the front, and returns how many. With a rack, their points are left
 * in `keys`. If `isWalked`, `walkRack` has already checked the lengths, the excluded letters and
 * `allowedAt`, and has stored the points. Otherwise only `start` has been checked.
 */
function filterWords(
  search: WordSearch,
  table: WordTable,
  { ids: listed, keys }: RankedWords,
  isWalked: boolean,
): number {
  const { rack, start, allowedAt, patterns, minLength, maxLength, needed } = search;
  let ids = listed;
  const keep = (count: number): void => {
    search.checkpoint?.();
    ids = ids.subarray(0, count);
  };
  // The scan below drops the words that are longer than the rack.
  const longest = rack ? rack.size + rack.blanks : MAX_SIDE;
  if (!isWalked && (minLength > 1 || maxLength < longest))
    keep(byLength(table, ids, minLength, maxLength));
  const tested = needed | (isWalked ? 0 : search.excluded);
  if (tested !== 0) keep(byBits(table.masks, ids, tested, needed));
  for (const pass of search.passes) keep(pass(table, ids));
  // Once a pass has dropped a word, the points from the walk no longer line up with the ids, so the
  // scan must work the points out again.
  const mustScan = isWalked
    ? ids.length < listed.length
    : rack !== undefined || allowedAt.length > start.length;
  if (mustScan || patterns.length > 0)
    for (const batch of inBatches(patterns)) keep(byEveryLetter(table, ids, search, batch, keys));
  return ids.length;
}

/**
 * The numbers 0, 1, 2 and so on. Copying a range from here is four times as quick as writing it in
 * a loop.
 */
let everyId = new Int32Array(0);

/**
 * Words with the same first letters are adjacent in the table, so a fixed start selects one range
 * of ids.
 */
function listByFirstLetters({ start }: WordSearch, table: WordTable, ids: Int32Array): number {
  const [from, to] = [countBefore(table, start), countBefore(table, [...start, MAX_LETTERS])];
  if (everyId.length < to) everyId = new Int32Array(table.masks.length).map((_, id) => id);
  ids.set(everyId.subarray(from, to));
  return to - from;
}

/** How many of the ids, which are in ascending order, are below `id`. */
const countBelow = (ids: Int32Array, id: number): number =>
  countLeading(ids.length, (at) => ids[at] < id);

/**
 * Removes the words that have a hidden mark, and returns how many are left. Few words are marked,
 * so the runs between them are moved in bulk.
 */
function removeMarked({ marks }: WordTable, { ids, keys }: RankedWords, hidden: Marks): number {
  if (hidden === NO_MARKS) return ids.length;
  let count = 0;
  for (let from = 0, to = 0; from < ids.length; from = ++to) {
    while (to < ids.length && (marks[ids[to]] & hidden) === 0) to++;
    if (count < from) for (const column of [ids, keys]) column.copyWithin(count, from, to);
    count += to - from;
  }
  return count;
}

/** Removes the `unwanted` ids, and returns how many ids are left. */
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

function spellOut(
  { letters, rack }: WordSearch,
  table: WordTable,
  id: number,
  combinations?: number,
): FoundWord {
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
  const marks = table.marks[id];
  return {
    word,
    points,
    blanks,
    offensive: (marks & OFFENSIVE) !== 0,
    sensitive: (marks & SENSITIVE) !== 0,
    combinations,
  };
}
