// A search lists word ids, filters them, ranks them, and spells out only those on the page.
import { MAX_LETTERS, type Letter } from '../../rules/tile';
import { withRoom } from '../graph/nodes';
import {
  countBefore,
  findWordId,
  makeWordTable,
  wordAt,
  type WordTable,
} from '../graph/word-table';
import { NO_MARKS, OFFENSIVE, SENSITIVE, type Marks } from '../marks';
import { byEveryLetter } from './letter-scan';
import { walkRack } from './rack-walk';
import { SORTS } from './sort-keys';
import { addToTotals, makeTotals } from './word-counts';
import { byFacts } from './word-facts';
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
  /** Only by length: the lengths that have any word, longest first. */
  readonly groups?: { length: number; total: number; words: FoundWord[] }[];
  /** Only if the search counts: the lengths or the letters that have any word, in order. */
  readonly counts?: { value: string; total: number }[];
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
  const extra = fresh.length > 0 ? makeExtraTable(search, fresh) : NO_WORDS;
  const size = main.masks.length + fresh.length + 1;
  room = withRoom(room, 2 * size);
  const totals = makeTotals();
  const { found, hiddenCount } = findWords(
    search,
    { main, extra },
    { ids: room.subarray(0, size), keys: room.subarray(size, 2 * size) },
    totals,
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
  const counts = search.counting && nameTotals(search, totals);
  return byLength
    ? { total, hiddenCount, counts, words: [], groups }
    : { total, hiddenCount, counts, words: groups.at(0)?.words ?? [] };
}

const nameTotals = ({ counting, letters }: WordSearch, totals: Int32Array): FoundWords['counts'] =>
  Array.from(totals, (total, at) => ({
    value: counting?.by === 'length' ? String(at) : letters.labels[at],
    total,
  })).filter(({ total }) => total > 0);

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

/** If the search counts, the words found are also added to `totals`. */
function findWords(
  search: WordSearch,
  { main, extra }: Tables,
  { ids, keys }: RankedWords,
  totals: Int32Array,
): { found: RankedWords; hiddenCount: number } {
  const { rack, bannedWords, hidden, counting, minLength, maxLength, needed, excluded } = search;
  const { fillKeys } = SORTS[search.sort];
  const slice = (count: number): RankedWords => ({
    ids: ids.subarray(0, count),
    keys: keys.subarray(0, count),
  });
  if (minLength > maxLength || (needed & excluded) !== 0)
    return { found: slice(0), hiddenCount: 0 };

  const isWalked = rack !== undefined && rack.size + 3 * rack.blanks <= LARGEST_WALKED;
  const listed = isWalked
    ? walkRack(search, rack, ids, keys)
    : listByFirstLetters(search, main, ids);
  const passing = filterWords(search, main, slice(listed), isWalked ? 'rack' : 'start');
  const allowed = removeIds(
    slice(passing),
    bannedWords.flatMap((word) => findWordId(main, word) ?? []),
  );
  const count = removeMarked(main, slice(allowed), hidden);
  fillKeys(main, ids.subarray(0, count), keys.subarray(0, count), search);
  if (counting) addToTotals(main, ids.subarray(0, count), counting, totals);
  if (extra === NO_WORDS) return { found: slice(count), hiddenCount: allowed - count };

  const everyExtra = Int32Array.from(extra.masks.keys());
  const extraKeys = new Int32Array(everyExtra.length);
  const extraAllowed = filterWords(search, extra, { ids: everyExtra, keys: extraKeys }, 'nothing');
  const extraWords = { ids: everyExtra.subarray(0, extraAllowed), keys: extraKeys };
  const extraIds = everyExtra.subarray(0, removeMarked(extra, extraWords, hidden));
  fillKeys(extra, extraIds, extraKeys, search);
  if (counting) addToTotals(extra, extraIds, counting, totals);
  // From the last to the first, so that each word of the lexicon moves once.
  for (let at = extraIds.length - 1, end = count; at >= 0; at--) {
    const place = countBelow(ids.subarray(0, end), countBefore(main, wordAt(extra, extraIds[at])));
    for (const column of [ids, keys]) column.copyWithin(place + at + 1, place, end);
    [ids[place + at], keys[place + at], end] = [~extraIds[at], extraKeys[at], place];
  }
  const total = count + extraIds.length;
  return { found: slice(total), hiddenCount: allowed + extraAllowed - total };
}

/**
 * Moves the words that pass to the front, and returns how many. With a rack, their points are
 * left in `keys`. `ensured` is what the listing has tested already. A walk of the rack also tests the
 * lengths, the excluded letters and the first places, and gives the points.
 */
function filterWords(
  search: WordSearch,
  table: WordTable,
  { ids: listed, keys }: RankedWords,
  ensured: 'rack' | 'start' | 'nothing',
): number {
  const { rack, start, allowedAt, patterns, needed, shapeMask } = search;
  let ids = listed;
  const keep = (count: number): void => {
    search.checkpoint?.();
    ids = ids.subarray(0, count);
  };
  const isWalked = ensured === 'rack';
  if (!isWalked || (needed | shapeMask) !== 0) keep(byFacts(table, ids, search));
  for (const pass of search.passes) keep(pass(table, ids));
  // Once a pass has dropped a word, the walk's points no longer line up with the ids.
  const mustScan = isWalked
    ? ids.length < listed.length
    : rack !== undefined || allowedAt.length > (ensured === 'start' ? start.length : 0);
  if (mustScan || patterns.length > 0)
    for (const batch of inBatches(patterns)) keep(byEveryLetter(table, ids, search, batch, keys));
  return ids.length;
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

/** Few words are unfit, so the runs between them are moved whole. Returns how many are left. */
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
  const marks = table.marks[id];
  return {
    word,
    points,
    blanks,
    offensive: (marks & OFFENSIVE) !== 0,
    sensitive: (marks & SENSITIVE) !== 0,
  };
}
