// Alpha-beta search with null windows. With less depth left it tries fewer moves, and past its depth
// only the likeliest, to the end of the game, so that every line is whole.
// A value is proved if no move was left out that could change it.
import { QUARTERS } from '../margin';
import * as packed from '../movegen/packed-play';
import type { Checkpoint } from '../turn';
import * as hashes from './hashes';
import * as linePlays from './line-plays';
import * as moveStack from './moves';
import * as sideValues from './side';
import type { Side } from './side';
import * as transpositions from './table';

// Local constants let V8 inline these.
const { PLAY_SIZE } = packed;
const { valueOfStopping } = sideValues;
const { apply, boardHash, mix, undo } = hashes;
const { makeRoom, store, USED } = linePlays;
const { bringBestForward, findPlays, idOf, pushMoves, stack, BOUND, GUESS, MOVE_SIZE, UNBOUNDED } =
  moveStack;
const { findSlot, save, table, AT_LEAST, AT_MOST, DEPTH, KIND, MOVE, PROVED, VALUE } =
  transpositions;

/** Each tile of two racks of nine, with a pass before it, and two passes more. */
export const MOST_PLIES = 40;
const LINE_SIZE = MOST_PLIES * PLAY_SIZE;
/** Past so many moves the order hardly matters, and finding the next likeliest costs more than it saves. */
const ORDERED_MOVES = 48;
/** Each step of depth tries four times as many moves. */
const WIDTH_BITS = 2;
const KILLER_BONUS = 20 * QUARTERS;
const CHECKPOINT_MASK = 0x3f;

/** For each ply, the best line from there, and its length. The first is the answer. */
export const bestLines = new Int32Array((MOST_PLIES + 1) * LINE_SIZE);
export const bestLengths = new Int32Array(MOST_PLIES + 1);
/** For each ply, the last move that refuted a line there. */
const killers = new Int32Array(MOST_PLIES + 1);

/** `isProved` is about the value that `search` last returned, and `bestSoFar` is that of the first line. */
export const progress = { nodes: 0, isProved: false, bestSoFar: 0 };

let sides: readonly Side[] = [];
let checkpoint: Checkpoint;
/** 1 if any pass ends the game. */
let anyPassEnds = 0;

export function startSearch(endsAtFirstPass: boolean, onProgress: Checkpoint): void {
  [anyPassEnds, checkpoint] = [Number(endsAtFirstPass), onProgress];
  killers.fill(0);
  stack.size = progress.nodes = 0;
}

/** The first moves at the even plies. */
export function seatPlayers(first: Side, second: Side): void {
  sides = [first, second];
}

function setBestLine(ply: number, plays: Int32Array, play: number, restLength: number): void {
  const start = ply * LINE_SIZE;
  for (let part = 0; part < PLAY_SIZE; part++) bestLines[start + part] = plays[play + part];
  bestLines.copyWithin(
    start + PLAY_SIZE,
    start + LINE_SIZE,
    start + LINE_SIZE + restLength * PLAY_SIZE,
  );
  bestLengths[ply] = restLength + 1;
}

const PASS = new Int32Array(PLAY_SIZE);

/**
 * The margin that the rest of the game gives the player to move, in quarters of a point, if that is between `floor` and
 * `beta`, and otherwise a bound on it. `mayEnd` is 1 if a pass ends the game.
 */
export function search(
  ply: number,
  rack: number,
  otherRack: number,
  mayEnd: number,
  depth: number,
  floor: number,
  beta: number,
): number {
  if ((++progress.nodes & CHECKPOINT_MASK) === 0) checkpoint();
  const side = sides[ply & 1];
  const other = sides[~ply & 1];
  const isOnBestLine = beta - floor > 1;
  // Keyed by tiles, a position is known again whichever move and draw led to it.
  const low = mix(side.keys[rack] ^ mayEnd, boardHash[0] ^ other.keys[otherRack]);
  const high = mix(other.keys[otherRack], boardHash[1] ^ side.keys[rack]);
  const slot = findSlot(low, high);
  const { slots } = table;
  if (slot >= 0 && !isOnBestLine && slots[slot + DEPTH] >= depth) {
    const value = slots[slot + VALUE];
    if ((slots[slot + KIND] & (value >= beta ? AT_LEAST : AT_MOST)) !== 0) {
      progress.isProved = slots[slot + DEPTH] === PROVED;
      return value;
    }
  }
  const known = slot < 0 ? 0 : slots[slot + MOVE];
  const nodesBefore = progress.nodes;

  // First the moves that end the game, whose values need no search.
  let best = -UNBOUNDED;
  if (mayEnd === 1) {
    best = valueOfStopping(side, rack, other, otherRack);
    if (isOnBestLine) setBestLine(ply, PASS, 0, 0);
  }
  makeRoom();
  const out = best >= beta ? 0 : findPlays(side, rack);
  if (out !== 0 && store.lists[out] + other.ifCaught[otherRack] > best) {
    best = store.lists[out] + other.ifCaught[otherRack];
    if (isOnBestLine) setBestLine(ply, store.lists, out, 0);
  }
  progress.isProved = true;
  if (best >= beta) return best;

  let alpha = Math.max(floor, best);
  const first = stack.size;
  pushMoves(side, other, rack, otherRack, mayEnd === 0, alpha);
  const end = stack.size;
  best = Math.max(best, stack.pruned);
  for (let move = first; move < end; move += MOVE_SIZE) {
    const id = idOf(stack.moves, move);
    if (id === known) stack.moves[move + GUESS] = UNBOUNDED;
    else if (id === killers[ply] && depth > 0) stack.moves[move + GUESS] += KILLER_BONUS;
  }

  // A forced move takes no depth, or a player who is stuck would halve the other's.
  const nextDepth = end - first === MOVE_SIZE ? depth : Math.max(0, depth - 1);
  // Trying every move against a single reply would pick the move whose reply was guessed worst.
  const width = 1 << Math.min(30, WIDTH_BITS * depth);
  let isProved = true;
  let bestMove = known;
  for (let move = first, tried = 0; move < end && best < beta; move += MOVE_SIZE) {
    if (move - first < ORDERED_MOVES * MOVE_SIZE) bringBestForward(move, end);
    const bound = stack.moves[move + BOUND];
    if (bound <= alpha) {
      best = Math.max(best, bound);
      continue;
    }
    if (tried === width) {
      isProved = false;
      break;
    }
    const score = stack.moves[move];
    const used = stack.moves[move + USED];
    const passEnds = used === 0 ? 1 : anyPassEnds;
    const mark = used === 0 ? -1 : apply(stack.moves, move);
    let value = beta;
    if (!isOnBestLine || tried > 0)
      value =
        score -
        search(
          ply + 1,
          otherRack,
          rack - used,
          passEnds,
          nextDepth,
          score - alpha - 1,
          score - alpha,
        );
    if (isOnBestLine && value > alpha && (tried === 0 || value < beta))
      value =
        score -
        search(ply + 1, otherRack, rack - used, passEnds, nextDepth, score - beta, score - alpha);
    if (mark >= 0) undo(mark);
    tried++;
    // A proved cutoff proves the node.
    isProved = progress.isProved && (isProved || value >= beta);
    best = Math.max(best, value);
    if (value <= alpha) continue;
    alpha = value;
    bestMove = idOf(stack.moves, move);
    if (value >= beta) killers[ply] = bestMove;
    else setBestLine(ply, stack.moves, move, bestLengths[ply + 1]);
    if (ply === 0) progress.bestSoFar = value;
  }
  stack.size = first;
  const kind = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
  save(low, high, best, isProved ? PROVED : depth, kind, bestMove, progress.nodes - nodesBefore);
  progress.isProved = isProved;
  return best;
}
