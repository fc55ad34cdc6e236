// Picks the requested page from the matching words, which arrive in alphabetical order. A counting
// sort on the keys finds the page, so only words on or near the page are ever compared.
import { MAX_SIDE } from '../../rules/square';
import { withRoom } from '../graph/nodes';
import type { WordTable } from '../graph/word-table';

/**
 * The lexicon's table, and a table of the words that house rules add. In a list of ids, a word of
 * `extra` is stored as `~id`, which is negative.
 */
export interface Tables {
  readonly main: WordTable;
  readonly extra: WordTable;
}

/** Words in alphabetical order, each with its sort key. */
export interface RankedWords {
  readonly ids: Int32Array;
  readonly keys: Int32Array;
}

export interface Paging {
  readonly offset: number;
  readonly limit: number;
  /** If given, each length has a page of its own. */
  readonly byLengthIn?: Tables;
  /** Orders the words that share a key. */
  readonly exactOf?: (id: number) => number;
}

export interface Page {
  /** The length of the page's words, or 0 if the words are not grouped by length. */
  readonly length: number;
  readonly total: number;
  readonly ids: number[];
}

/** Every sort key is below this. */
export const KEY_COUNT = 8192;
const OFF_PAGE = -1;
/**
 * With more than this many matches for each word wanted, it is quicker to call `shortlist` before
 * counting.
 */
const SHORTLISTED_FROM = 20;

/**
 * Indexed by length and key. An entry first counts the words that have that length and key, and
 * later holds the position in `picked` for the next such word.
 */
const next = new Int32Array((MAX_SIDE + 1) * KEY_COUNT);
let picked = new Int32Array(0);

/**
 * Returns one page, or one for each length that has a word, longest first. Overwrites `words.ids`
 * and `words.keys`.
 */
export function pickPages(words: RankedWords, paging: Paging): Page[] {
  const { offset, limit, byLengthIn, exactOf } = paging;
  const isFewOfMany = !byLengthIn && words.ids.length > SHORTLISTED_FROM * (offset + limit);
  const { ids, keys } = isFewOfMany
    ? shortlist(words, Math.max(1, offset + limit), exactOf !== undefined)
    : words;
  if (byLengthIn) putLengthAboveKey(ids, keys, byLengthIn);
  const bits = countByKey(keys);
  const [longest, highest] = [Math.min(MAX_SIDE, Math.floor(bits / KEY_COUNT)), bits % KEY_COUNT];

  // Each key that has a word on a page gets a run of places in `picked`.
  const runs = [];
  let pickedCount = 0;
  for (let length = longest; length >= 0; length--) {
    const start = pickedCount;
    let [total, passed] = [0, 0];
    for (let key = length * KEY_COUNT + highest; key >= length * KEY_COUNT; key--) {
      const count = next[key];
      if (count === 0) continue;
      const isOnPage = total < offset + limit && total + count > offset;
      next[key] = isOnPage ? pickedCount : OFF_PAGE;
      total += count;
      if (isOnPage) pickedCount += count;
      else if (total <= offset) passed = total;
    }
    if (total > 0) runs.push({ length, total, start, end: pickedCount, from: offset - passed });
  }
  picked = withRoom(picked, pickedCount);
  pick(ids, keys, picked);
  return runs.map(({ length, total, start, end, from }) => {
    next.fill(0, length * KEY_COUNT, length * KEY_COUNT + highest + 1);
    const run = picked.subarray(start, end);
    const ordered = exactOf ? inExactOrder(run, exactOf) : run;
    const page = [];
    for (let at = from; at < Math.min(from + limit, ordered.length); at++) page.push(ordered[at]);
    return { length, total: byLengthIn ? total : words.ids.length, ids: page };
  });
}

/**
 * Drops words that cannot be among the first `wanted`: those that come after `wanted` others with a
 * key at least as high. With `keepsTies`, the others' keys must be strictly higher, because an
 * exact value may still reorder words that share a key.
 */
function shortlist({ ids, keys }: RankedWords, wanted: number, keepsTies: boolean): RankedWords {
  const tie = keepsTies ? 1 : 0;
  let count = 0;
  // Fewer than `wanted` of the words so far have the key `bar` or a higher one.
  let [bar, atOrAbove] = [0, 0];
  for (let at = 0; (at = findKeyFrom(keys, at, bar - tie)) < keys.length; at++) {
    const key = (keys[count] = keys[at]);
    ids[count++] = ids[at];
    if (key < bar) continue;
    next[key]++;
    for (atOrAbove++; atOrAbove >= wanted; bar++) atOrAbove -= next[bar];
  }
  next.fill(0, 0, KEY_COUNT);
  return { ids: ids.subarray(0, count), keys: keys.subarray(0, count) };
}

function findKeyFrom(keys: Int32Array, from: number, lowest: number): number {
  let at = from;
  while (at < keys.length && keys[at] < lowest) at++;
  return at;
}

/**
 * Counts the words for each key into `next`. Returns the bitwise OR of the keys, as an upper bound
 * on them.
 */
function countByKey(keys: Int32Array): number {
  let bits = 0;
  for (let at = 0; at < keys.length; at++) {
    next[keys[at]]++;
    bits |= keys[at];
  }
  return bits;
}

function putLengthAboveKey(
  ids: Int32Array,
  keys: Int32Array,
  { main: { starts }, extra: { starts: extraStarts } }: Tables,
): void {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at];
    const length = id < 0 ? extraStarts[~id + 1] - extraStarts[~id] : starts[id + 1] - starts[id];
    keys[at] |= Math.imul(length, KEY_COUNT);
  }
}

function pick(ids: Int32Array, keys: Int32Array, into: Int32Array): void {
  for (let at = 0; at < ids.length; at++) if (next[keys[at]] >= 0) into[next[keys[at]]++] = ids[at];
}

function inExactOrder(ids: Int32Array, exactOf: (id: number) => number): number[] {
  const values = new Float64Array(ids.length);
  const order = [];
  for (let at = 0; at < ids.length; at++) values[order.push(at) - 1] = exactOf(ids[at]);
  return order
    .sort((a, b) => (values[a] < values[b] ? 1 : values[a] > values[b] ? -1 : 0))
    .map((at) => ids[at]);
}
