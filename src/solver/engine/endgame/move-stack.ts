// Lists the moves that are worth trying in a position of the endgame. All the lists share one
// stack, so that no position needs an array of its own. A position's moves lie above the moves of
// the position before it.
//
// Each move gets an upper bound, so that the search can skip a hopeless move, and a guess at its
// value, so that the search can try good moves first. For example, a move that scores 12 and does
// not block the opponent's best reply, which scores 8, starts with the guess 12 - 8. The guess then
// rises if the tiles that the move keeps could all be played next turn, and otherwise it falls.
import { withRoom } from '../../../lexicon/graph/nodes';
import type { EngineBoard } from '../board/board';
import { LINES } from '../board/squares';
import { MOVE_SIZE, SUBSET_BITS } from '../packed-move';
import * as cachedPlays from './play-cache';
import type { PlayCache } from './play-cache';
import * as threats from './threats';
import * as tilePools from './tile-pool';
import type { TilePool } from './tile-pool';

// Local constants let V8 inline these.
const { BEST_OUT, CACHED_PLAY_SIZE, HEADER_SIZE, SQUARES_FILLED, USED } = cachedPlays;
const { createThreats, FIRST_OTHER, OUT_BITS } = threats;
const { valueOfStopping } = tilePools;

// A move on the stack is a packed move, followed by `USED` (as in the play cache), `BOUND` and
// `GUESS`. For a pass, `USED` is 0.
export const BOUND = MOVE_SIZE + 1;
export const GUESS = MOVE_SIZE + 2;
export const STACKED_MOVE_SIZE = MOVE_SIZE + 3;
/** More than any value. */
export const UNBOUNDED = 2 ** 29;

/** A hash of a move, by which the search remembers it. It is never 0. */
export const idOf = (moves: Int32Array, move: number): number =>
  (Math.imul(moves[move + 1], 0x9e3779b1) +
    Math.imul(moves[move + 2], 0x85ebca6b) +
    moves[move + 3]) |
  1;

export interface MoveStack {
  readonly stack: {
    /** The array is replaced when it grows. */
    moves: Int32Array;
    size: number;
    /** The highest bound among the moves that the last `pushMoves` left out. */
    bestSkipped: number;
  };
  /**
   * Finds the rack's best play that goes out, which means that it uses every tile and ends the
   * game. Returns the play's index in the play cache, or 0 if there is no such play.
   */
  readonly findBestOut: (pool: TilePool, rack: number) => number;
  /**
   * Pushes the pass and the plays that do not go out, except for moves whose bounds are at most
   * `alpha`. Call `findBestOut` for the same rack first, because `pushMoves` reads the lists of
   * plays that `findBestOut` looks up.
   */
  readonly pushMoves: (
    pool: TilePool,
    rack: number,
    otherPool: TilePool,
    otherRack: number,
    mayPass: boolean,
    alpha: number,
  ) => void;
  /** Swaps the move with the best guess, of those from `first` to just before `end`, into first place. */
  readonly bringBestForward: (first: number, end: number) => void;
}

export function createMoveStack(board: EngineBoard, cache: PlayCache): MoveStack {
  const { lines } = board;
  const { store, playsIn } = cache;
  const { threatScores, findThreats, spoiledBy } = createThreats(board, cache);
  const stack = { moves: new Int32Array(1 << 12), size: 0, bestSkipped: 0 };
  /** For each of the board's lines in turn: where the rack's list of plays starts. */
  const listStarts = new Int32Array(LINES);
  /** By rack subset: the highest score of a play that uses it, or -1. */
  const bestScores = new Int32Array(1 << SUBSET_BITS);

  function findBestOut(pool: TilePool, rack: number): number {
    let best = 0;
    for (let index = 0; index < lines.length; index++) {
      const start = (listStarts[index] = playsIn(lines[index], pool, rack));
      const out = store.lists[start + BEST_OUT];
      if (out !== 0 && (best === 0 || store.lists[out] > store.lists[best])) best = out;
    }
    return best;
  }

  const pushMoves: MoveStack['pushMoves'] = (pool, rack, otherPool, otherRack, mayPass, alpha) => {
    const { points, ifCaught } = pool;
    const allThreats = findThreats(otherPool, otherRack);
    const { lists } = store;
    const from = stack.size;
    let { moves } = stack;
    let size = from;
    let bestSkipped = -UNBOUNDED;
    for (let subset = 0; subset <= rack; subset++) bestScores[subset] = -1;

    for (let index = 0; index < lines.length; index++) {
      const line = lines[index];
      const start = listStarts[index];
      const end = lists[start];
      const room = size + 2 * (end - start) + STACKED_MOVE_SIZE;
      if (room > moves.length) moves = stack.moves = withRoom(moves, room);
      for (let play = start + HEADER_SIZE; play < end; play += CACHED_PLAY_SIZE) {
        const used = lists[play + USED];
        if (used === rack) continue;
        const score = lists[play];
        if (score > bestScores[used]) bestScores[used] = score;
        const threatsLeft = allThreats & ~spoiledBy(line, lists[play + SQUARES_FILLED]);
        const reply =
          threatsLeft === 0 ? 0 : threatScores[31 - Math.clz32(threatsLeft & -threatsLeft)];
        const bound =
          (threatsLeft & OUT_BITS) === 0 ? UNBOUNDED : score - reply - ifCaught[rack - used];
        if (bound <= alpha) {
          if (bound > bestSkipped) bestSkipped = bound;
          continue;
        }
        for (let field = 0; field <= USED; field++) moves[size + field] = lists[play + field];
        moves[size + BOUND] = bound;
        moves[size + GUESS] = score - reply;
        size += STACKED_MOVE_SIZE;
      }
    }
    const otherPoints = otherPool.points[otherRack];
    for (let move = from; move < size; move += STACKED_MOVE_SIZE) {
      const kept = rack - moves[move + USED];
      if (moves[move + BOUND] !== UNBOUNDED) moves[move + GUESS] = moves[move + BOUND];
      else if (bestScores[kept] >= 0) moves[move + GUESS] += bestScores[kept] + otherPoints;
      else moves[move + GUESS] -= points[kept];
    }

    if (mayPass) {
      // After a pass the opponent can go out, or end the game by passing too.
      const ifOut = (allThreats & OUT_BITS) === 0 ? UNBOUNDED : -threatScores[0] - ifCaught[rack];
      const bound = Math.min(ifOut, valueOfStopping(pool, rack, otherPool, otherRack));
      if (bound <= alpha) {
        bestSkipped = Math.max(bestSkipped, bound);
      } else {
        const reply = (allThreats & ~OUT_BITS) === 0 ? 0 : threatScores[FIRST_OTHER];
        moves.fill(0, size, size + STACKED_MOVE_SIZE);
        moves[size + BOUND] = bound;
        moves[size + GUESS] = Math.min(bound, -ifCaught[rack] - reply);
        size += STACKED_MOVE_SIZE;
      }
    }
    stack.size = size;
    stack.bestSkipped = bestSkipped;
  };

  function bringBestForward(first: number, end: number): void {
    const { moves } = stack;
    let best = first;
    for (let move = first + STACKED_MOVE_SIZE; move < end; move += STACKED_MOVE_SIZE)
      if (moves[move + GUESS] > moves[best + GUESS]) best = move;
    for (let field = 0; field < STACKED_MOVE_SIZE; field++) {
      const swapped = moves[first + field];
      moves[first + field] = moves[best + field];
      moves[best + field] = swapped;
    }
  }

  return { stack, findBestOut, pushMoves, bringBestForward };
}
