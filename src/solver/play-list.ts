// The plays that a search has found, four integers each, and the ranking key below which none matters.
import { withRoom } from '../lexicon/graph/nodes';
import { blankAs, type Tile } from '../rules/tile';
import { directionOf, squareOf } from './lines';
import { ranking, scoreOfKey } from './ranking';
import type { FoundPlay } from './task';

export const PLAY_SIZE = 4;
/** In place of a play's blanks. It is more than any, so that an exchange loses a tie. */
const EXCHANGE = 1 << 12;
const KEPT_SIZE = 1 << 18;

/** The first six letters go in a play's `head` and the rest in its `tail`, five bits each. */
export const HEAD_LETTERS = 6;

let plays = new Int32Array(KEPT_SIZE);
let size = 0;
/** A min-heap of the best `wanted` keys so far. */
let best = new Int32Array(0);
let wanted = 0;
/** With many blanks, one anchor can have millions of plays, so the checkpoint also runs among them. */
let checkpoint: () => void;
const CHECKPOINT_MASK = 0xfff;

export const playList = {
  /** A play with a lower key cannot be among those wanted. */
  floor: 0,
  total: 0,
};

export function startList(count: number, onProgress: () => void): void {
  checkpoint = onProgress;
  if (plays.length > 4 * KEPT_SIZE) plays = new Int32Array(KEPT_SIZE);
  wanted = Number.isFinite(count) ? count : 0;
  best = withRoom(best, wanted).fill(0, 0, wanted);
  size = playList.floor = playList.total = 0;
}

/** `blanks` has a bit for each new tile that is one; `first` is an index into the lines. */
export function addPlay(
  key: number,
  blanks: number,
  first: number,
  count: number,
  head: number,
  tail: number,
): void {
  if ((++playList.total & CHECKPOINT_MASK) === 0) checkpoint();
  if (key < playList.floor) return;
  if (size === plays.length) plays = withRoom(plays, size + PLAY_SIZE);
  plays[size] = key;
  plays[size + 1] = (blanks << 15) | (first << 4) | count;
  plays[size + 2] = head;
  plays[size + 3] = tail;
  size += PLAY_SIZE;
  if (wanted > 0 && key > playList.floor) raiseFloor(key);
}

/** `used` numbers its tiles among the parts of the rack. */
export function addExchange(used: number, worth: number): void {
  addPlay(worth + ranking.raise, EXCHANGE, 0, 0, used, 0);
}

function raiseFloor(key: number): void {
  let at = 0;
  for (let child = 1; child < wanted; child = 2 * at + 1) {
    if (child + 1 < wanted && best[child + 1] < best[child]) child++;
    if (best[child] >= key) break;
    best[at] = best[child];
    at = child;
  }
  best[at] = key;
  playList.floor = best[0];
}

/** Every play's key, in the order found. */
export function listKeys(): Int32Array {
  const keys = new Int32Array(size / PLAY_SIZE);
  for (let index = 0; index < keys.length; index++) keys[index] = plays[index * PLAY_SIZE];
  return keys;
}

/** Best first. Ties go to plays without blanks, then by direction, square, length and letters. */
export function readPage(offset: number, limit: number): FoundPlay[] {
  const keys = listKeys().sort().reverse();
  if (offset >= keys.length || limit === 0) return [];
  // Only the plays whose keys reach into the page need sorting in full.
  const [highest, lowest] = [keys[offset], keys[Math.min(offset + limit, keys.length) - 1]];
  const near: number[] = [];
  for (let at = 0; at < size; at += PLAY_SIZE)
    if (plays[at] >= lowest && plays[at] <= highest) near.push(at);
  near.sort(
    (a, b) =>
      plays[b] - plays[a] ||
      plays[a + 1] - plays[b + 1] ||
      plays[a + 2] - plays[b + 2] ||
      plays[a + 3] - plays[b + 3],
  );
  const skipped = offset - keys.indexOf(highest);
  return near.slice(skipped, skipped + limit).map((at) => readPlay(plays, at));
}

/** The integers themselves, which hold until the next search. */
export const rawPlays = (): Int32Array => plays;

export const countOf = (where: number): number => where & 15;
export const firstOf = (where: number): number => (where >> 4) & 0x7ff;

/** One new tile of the play whose integers start at `at`. */
export function tileOf(list: Int32Array, at: number, tile: number): Tile {
  const count = countOf(list[at + 1]);
  const inHead = tile < HEAD_LETTERS;
  const after = (inHead ? Math.min(count, HEAD_LETTERS) : count) - 1 - tile;
  const letter = (list[at + (inHead ? 2 : 3)] >> (5 * after)) & 31;
  return (list[at + 1] >> (15 + tile)) & 1 ? blankAs(letter) : letter;
}

export function readPlay(list: Int32Array, at: number): FoundPlay {
  const [first, count] = [firstOf(list[at + 1]), countOf(list[at + 1])];
  const tiles: Tile[] = [];
  for (let tile = 0; tile < count; tile++) tiles.push(tileOf(list, at, tile));
  const isExchange = list[at + 1] >> 15 === EXCHANGE;
  return {
    score: isExchange ? 0 : scoreOfKey(list[at], tiles),
    direction: directionOf(first),
    first: squareOf(first),
    tiles,
    exchanged: isExchange ? list[at + 2] : undefined,
  };
}
