// The moves that are worth trying in a position, on a stack that the search owns, each with a bound
// on its value and a guess at it.
import { withRoom } from '../../lexicon/graph/nodes';
import * as packed from '../movegen/packed-play';
import { lines } from '../position/lines';
import * as linePlays from './line-plays';
import * as sideValues from './side';
import type { Side } from './side';
import * as threats from './threats';

// Local constants let V8 inline these.
const { PLAY_SIZE } = packed;
const { liveLines } = lines;
const { valueOfStopping } = sideValues;
const { playsIn, store, BEST_OUT, ENTRY_SIZE, HEADER_SIZE, PLACES, USED } = linePlays;
const { findThreats, spoiledBy, threatScores, FIRST_OTHER, OUT_BITS } = threats;

/** After a play's four integers and its `USED`. A pass uses nothing. */
export const BOUND = PLAY_SIZE + 1;
export const GUESS = PLAY_SIZE + 2;
export const MOVE_SIZE = PLAY_SIZE + 3;
export const UNBOUNDED = 2 ** 29;

/** `moves` is replaced when it grows. `pruned` is the highest bound of the moves last left out. */
export const stack = { moves: new Int32Array(1 << 12), size: 0, pruned: 0 };

const starts = new Int32Array(64);
/** The highest score that each part of the rack makes, or -1. */
const bestScores = new Int32Array(2 ** 10);

/** The move's id in the killer and transposition tables. */
export const idOf = (moves: Int32Array, move: number): number =>
  (Math.imul(moves[move + 1], 0x9e3779b1) +
    Math.imul(moves[move + 2], 0x85ebca6b) +
    moves[move + 3]) |
  1;

/** Looks up the rack's plays for `pushMoves`. Returns where its best that goes out is in the store, or 0. */
export function findPlays(side: Side, rack: number): number {
  let best = 0;
  for (let index = 0; index < liveLines.length; index++) {
    const start = (starts[index] = playsIn(liveLines[index], side, rack));
    const out = store.lists[start + BEST_OUT];
    if (out !== 0 && (best === 0 || store.lists[out] > store.lists[best])) best = out;
  }
  return best;
}

/** Pushes the plays that keep a tile, and the pass, unless they cannot be worth more than `alpha`. */
export function pushMoves(
  side: Side,
  other: Side,
  rack: number,
  otherRack: number,
  mayPass: boolean,
  alpha: number,
): void {
  const { values, ifCaught } = side;
  const otherValue = other.values[otherRack];
  const replies = findThreats(other, otherRack);
  const { lists } = store;
  const from = stack.size;
  let { moves } = stack;
  let size = from;
  let pruned = -UNBOUNDED;
  for (let subset = 0; subset <= rack; subset++) bestScores[subset] = -1;

  for (let index = 0; index < liveLines.length; index++) {
    const line = liveLines[index];
    const end = lists[starts[index]];
    if (size + 2 * (end - starts[index]) + MOVE_SIZE > moves.length)
      moves = stack.moves = withRoom(moves, size + 2 * (end - starts[index]) + MOVE_SIZE);
    for (let play = starts[index] + HEADER_SIZE; play < end; play += ENTRY_SIZE) {
      const used = lists[play + USED];
      if (used === rack) continue;
      const score = lists[play];
      if (score > bestScores[used]) bestScores[used] = score;
      const left = replies & ~spoiledBy(line, lists[play + PLACES]);
      const reply = left === 0 ? 0 : threatScores[31 - Math.clz32(left & -left)];
      const bound = (left & OUT_BITS) === 0 ? UNBOUNDED : score - reply - ifCaught[rack - used];
      if (bound <= alpha) {
        if (bound > pruned) pruned = bound;
        continue;
      }
      for (let part = 0; part <= USED; part++) moves[size + part] = lists[play + part];
      moves[size + BOUND] = bound;
      moves[size + GUESS] = score - reply;
      size += MOVE_SIZE;
    }
  }
  // A move is the better for keeping tiles that can go out next.
  for (let move = from; move < size; move += MOVE_SIZE) {
    const kept = rack - moves[move + USED];
    if (moves[move + BOUND] !== UNBOUNDED) moves[move + GUESS] = moves[move + BOUND];
    else if (bestScores[kept] >= 0) moves[move + GUESS] += bestScores[kept] + otherValue;
    else moves[move + GUESS] -= values[kept];
  }

  if (mayPass) {
    // The opponent can go out, or end the game by passing too.
    const goesOut = (replies & OUT_BITS) === 0 ? UNBOUNDED : -threatScores[0] - ifCaught[rack];
    const bound = Math.min(goesOut, valueOfStopping(side, rack, other, otherRack));
    if (bound <= alpha) {
      pruned = Math.max(pruned, bound);
    } else {
      moves.fill(0, size, size + MOVE_SIZE);
      moves[size + BOUND] = bound;
      moves[size + GUESS] = Math.min(
        bound,
        -ifCaught[rack] - (replies === 0 ? 0 : threatScores[FIRST_OTHER]),
      );
      size += MOVE_SIZE;
    }
  }
  stack.size = size;
  stack.pruned = pruned;
}

/** Swaps the likeliest of the moves from `first` up to `end` into first place. */
export function bringBestForward(first: number, end: number): void {
  const { moves } = stack;
  let best = first;
  for (let move = first + MOVE_SIZE; move < end; move += MOVE_SIZE)
    if (moves[move + GUESS] > moves[best + GUESS]) best = move;
  for (let part = 0; part < MOVE_SIZE; part++) {
    const held = moves[first + part];
    moves[first + part] = moves[best + part];
    moves[best + part] = held;
  }
}
