// The plays that a search has found, four integers each, and the score below which none matters.
import { withRoom } from '../lexicon/graph/nodes';
import { blankAs } from '../rules/tile';
import { directionOf, squareOf } from './lines';
import type { FoundPlay } from './task';

const PLAY_SIZE = 4;
const KEPT_SIZE = 1 << 18;

/** The first six letters go in a play's `head` and the rest in its `tail`, five bits each. */
export const HEAD_LETTERS = 6;

let plays = new Int32Array(KEPT_SIZE);
let size = 0;
/** A min-heap of the best `wanted` scores so far. */
let best = new Int32Array(0);
let wanted = 0;
/** With many blanks, one anchor can have millions of plays, so the checkpoint also runs among them. */
let checkpoint: () => void;
const CHECKPOINT_MASK = 0xfff;

export const playList = {
  /** A play that scores less cannot be among those wanted. */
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
  score: number,
  blanks: number,
  first: number,
  count: number,
  head: number,
  tail: number,
): void {
  if ((++playList.total & CHECKPOINT_MASK) === 0) checkpoint();
  if (score < playList.floor) return;
  if (size === plays.length) plays = withRoom(plays, size + PLAY_SIZE);
  plays[size] = score;
  plays[size + 1] = (blanks << 15) | (first << 4) | count;
  plays[size + 2] = head;
  plays[size + 3] = tail;
  size += PLAY_SIZE;
  if (wanted > 0 && score > playList.floor) raiseFloor(score);
}

function raiseFloor(score: number): void {
  let at = 0;
  for (let child = 1; child < wanted; child = 2 * at + 1) {
    if (child + 1 < wanted && best[child + 1] < best[child]) child++;
    if (best[child] >= score) break;
    best[at] = best[child];
    at = child;
  }
  best[at] = score;
  playList.floor = best[0];
}

/** Every play's score, in the order found. */
export function listScores(): Int32Array {
  const scores = new Int32Array(size / PLAY_SIZE);
  for (let index = 0; index < scores.length; index++) scores[index] = plays[index * PLAY_SIZE];
  return scores;
}

/** Best first. Ties go to plays without blanks, then by direction, square, length and letters. */
export function readPage(offset: number, limit: number): FoundPlay[] {
  const scores = listScores().sort().reverse();
  if (offset >= scores.length || limit === 0) return [];
  // Only the plays whose scores reach into the page need sorting in full.
  const [highest, lowest] = [scores[offset], scores[Math.min(offset + limit, scores.length) - 1]];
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
  const skipped = offset - scores.indexOf(highest);
  return near.slice(skipped, skipped + limit).map(readPlay);
}

function readPlay(at: number): FoundPlay {
  const where = plays[at + 1];
  const [blanks, first, count] = [where >> 15, (where >> 4) & 0x7ff, where & 15];
  const tiles: number[] = [];
  for (let tile = 0; tile < count; tile++) {
    const inHead = tile < HEAD_LETTERS;
    const after = (inHead ? Math.min(count, HEAD_LETTERS) : count) - 1 - tile;
    const letter = (plays[at + (inHead ? 2 : 3)] >> (5 * after)) & 31;
    tiles.push((blanks >> tile) & 1 ? blankAs(letter) : letter);
  }
  return { score: plays[at], direction: directionOf(first), first: squareOf(first), tiles };
}
