// The opponent's best replies on the board as it is. A move that comes near none of the squares of
// a reply leaves it as good as it was. If that reply goes out, the move's worth is bounded without
// making it, which spares most of the search.
import * as packed from '../movegen/packed-play';
import * as boardLines from '../position/lines';
import * as linePlays from './line-plays';
import type { Side } from './side';

// Local constants let V8 inline these.
const { crossIndex, LINE_BITS } = boardLines;
const { letterAt, liveLines } = boardLines.lines;
const { firstOf } = packed;
const { playsIn, store, BEST_OUT, ENTRY_SIZE, HEADER_SIZE, PLACES, USED } = linePlays;

const MOST_OUTS = 12;
const MOST_OTHERS = 4;
export const OUT_BITS = (1 << MOST_OUTS) - 1;
/** The bit of each other reply is above those of the replies that go out. */
export const FIRST_OTHER = MOST_OUTS;

/** By its bit: each reply's score, the highest first in either group, and where it is in the store. */
export const threatScores = new Int32Array(MOST_OUTS + MOST_OTHERS);
const threatPlays = new Int32Array(MOST_OUTS + MOST_OTHERS);
/** For each square, the replies that a tile there might spoil. */
const spoils = new Int16Array(letterAt.length);
/** For each line, the places that spoil any. */
const spoiling = new Int32Array(letterAt.length >> LINE_BITS);

/** Returns a bit for each reply. */
export function findThreats(side: Side, rack: number): number {
  let outs = 0;
  let others = 0;
  for (let index = 0; index < liveLines.length; index++) {
    const start = playsIn(liveLines[index], side, rack);
    const { lists } = store;
    const first = start + HEADER_SIZE;
    if (first === lists[start]) continue;
    if (lists[first + USED] !== rack) others = rank(first, FIRST_OTHER, others, MOST_OTHERS);
    const bestOut = lists[start + BEST_OUT];
    if (bestOut === 0) continue;
    outs = rank(bestOut, 0, outs, MOST_OUTS);
    // Another on other squares may outlive it.
    let second = 0;
    for (let play = first; play < lists[start]; play += ENTRY_SIZE)
      if (
        lists[play + USED] === rack &&
        (lists[play + PLACES] & lists[bestOut + PLACES]) === 0 &&
        (second === 0 || lists[play] > lists[second])
      )
        second = play;
    if (second !== 0) outs = rank(second, 0, outs, MOST_OUTS);
  }
  spoiling.fill(0);
  for (let threat = 0; threat < outs; threat++) markSquares(threat);
  for (let threat = 0; threat < others; threat++) markSquares(FIRST_OTHER + threat);
  return ((1 << outs) - 1) | (((1 << others) - 1) << FIRST_OTHER);
}

/** Puts a play in its place in a group, and returns the group's new size. */
function rank(play: number, group: number, count: number, most: number): number {
  const score = store.lists[play];
  if (count === most && threatScores[group + count - 1] >= score) return count;
  let at = group + Math.min(count, most - 1);
  for (; at > group && threatScores[at - 1] < score; at--) {
    threatScores[at] = threatScores[at - 1];
    threatPlays[at] = threatPlays[at - 1];
  }
  threatScores[at] = score;
  threatPlays[at] = play;
  return Math.min(count + 1, most);
}

/** Its own squares, and those at the ends of each word that it forms or that a neighbour would make it form. */
function markSquares(threat: number): void {
  const bit = 1 << threat;
  const first = firstOf(store.lists[threatPlays[threat] + 1]);
  let at = first;
  for (let rest = store.lists[threatPlays[threat] + PLACES]; rest !== 0; rest &= rest - 1) {
    at = (first & ~31) | (31 - Math.clz32(rest & -rest));
    mark(at, bit);
    markEnd(crossIndex(at), -1, bit);
    markEnd(crossIndex(at), 1, bit);
  }
  markEnd(first, -1, bit);
  markEnd(at, 1, bit);
}

function markEnd(from: number, stride: number, bit: number): void {
  let at = from + stride;
  while (letterAt[at] >= 0) at += stride;
  mark(at, bit);
}

function mark(square: number, bit: number): void {
  for (let at = square, turn = 0; turn < 2; turn++, at = crossIndex(at)) {
    const place = 1 << (at & 31);
    spoils[at] = (spoiling[at >> LINE_BITS] & place) === 0 ? bit : spoils[at] | bit;
    spoiling[at >> LINE_BITS] |= place;
  }
}

/** The replies that tiles on these places of a line might spoil. */
export function spoiledBy(line: number, places: number): number {
  let spoiled = 0;
  for (let rest = places & spoiling[line]; rest !== 0; rest &= rest - 1)
    spoiled |= spoils[(line << LINE_BITS) | (31 - Math.clz32(rest & -rest))];
  return spoiled;
}
