import { MAX_SIDE } from '../rules/square';
import { lines } from './lines';
import { ranking } from './ranking';
import type { PlaySearch } from './task';

const {
  letterAt,
  tilePoints,
  letterMultiplier,
  wordMultiplier,
  allowed,
  crossLength,
  crossPoints,
  reach,
} = lines;
const { bestWorthAfter, costOfBlanks } = ranking;

/** For each first square: a ranking key that no play from it beats, of those that the walk must find. */
const fromSquare = new Int32Array(letterAt.length);
/** The highest `fromSquare` of this square and of those on its left that lead to the same anchor. */
const fromHereOrLeft = new Int32Array(letterAt.length);

/** For each anchor: 1 if the walk may have to find a play of the whole rack there. */
const walksWholeRack = new Uint8Array(letterAt.length);

export const bounds = { fromSquare, fromHereOrLeft };

/** Hears of each stretch of squares that an indexed bingo could fill, and a key that none there beats. */
export type OnBingoSpan = (bound: number, start: number, end: number) => void;

/** The rack's values, dearest first, and the letter of each as a bit. A blank has every bit. */
const values = new Int32Array(MAX_SIDE);
const letterBits = new Int32Array(MAX_SIDE);
const weights = new Int32Array(MAX_SIDE);
let rackCount = 0;
let scale = 1;
let bonus = 0;
let indexedLength = 0;

/** Bingos of up to `longestIndexed` letters are not left to the walk. */
export function loadBounds(
  { rack, blanks, letters, rackSize, bingoBonus }: PlaySearch,
  longestIndexed: number,
): void {
  const dearestFirst = rack.toSorted((a, b) => letters.points[b] - letters.points[a]);
  values.fill(0).set(dearestFirst.map((letter) => letters.points[letter]));
  letterBits.fill(-1).set(dearestFirst.map((letter) => 1 << letter));
  rackCount = rack.length + blanks;
  bonus = rackCount === rackSize ? bingoBonus : 0;
  indexedLength = longestIndexed;
  ({ scale } = ranking);
}

/** Bounds that stop nothing, for a search that must visit every play. */
export function clearBounds(): void {
  for (const bound of [fromSquare, fromHereOrLeft]) bound.fill(2 ** 31 - 1);
}

/**
 * A key that no play from this anchor beats. One more tile never lowers a score, so for each
 * first square it is enough to take the longest span, with the dearest tiles on its best squares.
 */
export function boundOf(anchor: number, onBingoSpan: OnBingoSpan): number {
  let best = 0;
  walksWholeRack[anchor] = 0;
  for (let first = Math.max(reach[anchor], anchor - rackCount + 1); first <= anchor; first++) {
    fromSquare[first] = boundOfSpan(first, anchor, rackCount, onBingoSpan);
    fromHereOrLeft[first] = best = Math.max(best, fromSquare[first]);
  }
  return best;
}

/** Skips blanks where no play that uses one can reach the cutoff. By equity, that is at most anchors. */
export function blanksWorthPlaying(anchor: number, held: number, floor: number): number {
  if (walksWholeRack[anchor] === 1) return held;
  let blanks = held;
  while (blanks > 0 && fromHereOrLeft[anchor] - costOfBlanks[blanks] < floor) blanks--;
  return blanks;
}

function boundOfSpan(
  first: number,
  anchor: number,
  tiles: number,
  onBingoSpan: OnBingoSpan,
): number {
  let [start, lying] = [first, 0];
  while (letterAt[start - 1] >= 0) lying += tilePoints[--start];
  let multiplier = 1;
  let end = first;
  for (let placed = 0; letterAt[end] >= 0 || (placed < tiles && allowed[end] !== 0); end++) {
    if (letterAt[end] >= 0) {
      lying += tilePoints[end];
    } else {
      multiplier *= wordMultiplier[end];
      placed++;
    }
  }

  let score = lying * multiplier;
  // A second bound: each square takes the dearest tile that may go there, even if another needs it.
  let dearestAllowed = 0;
  let count = 0;
  for (let at = first; at < end; at++) {
    if (letterAt[at] >= 0) continue;
    const crossMultiplier = crossLength[at] === 0 ? 0 : wordMultiplier[at];
    const weight = letterMultiplier[at] * (multiplier + crossMultiplier);
    score += crossPoints[at] * crossMultiplier;
    let tile = 0;
    while ((letterBits[tile] & allowed[at]) === 0) tile++;
    dearestAllowed += weight * values[tile];
    let place = count++;
    for (; place > 0 && weights[place - 1] < weight; place--) weights[place] = weights[place - 1];
    weights[place] = weight;
  }
  let dearestFirst = 0;
  for (let place = 0; place < count; place++) dearestFirst += weights[place] * values[place];
  score += Math.min(dearestFirst, dearestAllowed);
  const shorter = scale === 1 ? score : boundWithLeave(start, anchor, end, score);
  if (count < rackCount) return shorter;
  const bingo = (score + bonus) * scale + bestWorthAfter[count];
  if (end - start > indexedLength) {
    walksWholeRack[anchor] = 1;
    return Math.max(shorter, bingo);
  }
  onBingoSpan(bingo, start, end);
  // What is left for the walk is a tile shorter, which matters if that tile adds more than its value.
  const isLastPlain =
    letterAt[end - 1] < 0 &&
    wordMultiplier[end - 1] * letterMultiplier[end - 1] === 1 &&
    crossLength[end - 1] === 0;
  return isLastPlain || scale > 1 ? shorter : boundOfSpan(first, anchor, tiles - 1, onBingoSpan);
}

/** By equity a shorter play may be the better one, so each length but a bingo's gets a bound of its own. */
function boundWithLeave(start: number, anchor: number, end: number, highestScore: number): number {
  let best = 0;
  let main = 0;
  let crossing = 0;
  let multiplier = 1;
  let count = 0;
  for (let at = start; at < end; at++) {
    if (letterAt[at] >= 0) {
      main += tilePoints[at];
    } else {
      if (count + 1 === rackCount) break;
      let tile = 0;
      while ((letterBits[tile] & allowed[at]) === 0) tile++;
      main += values[count++] + (letterMultiplier[at] - 1) * values[tile];
      multiplier *= wordMultiplier[at];
      if (crossLength[at] !== 0)
        crossing += (crossPoints[at] + letterMultiplier[at] * values[tile]) * wordMultiplier[at];
    }
    if (at < anchor || letterAt[at + 1] >= 0) continue;
    const score = Math.min(highestScore, main * multiplier + crossing);
    best = Math.max(best, score * scale + bestWorthAfter[count]);
  }
  return best;
}
