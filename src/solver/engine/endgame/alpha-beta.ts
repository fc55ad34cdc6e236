// Finds the best play for both players once the bag is empty and both racks are known. The method
// is alpha-beta search with null windows (principal variation search). In this file, a "line" is a
// sequence of moves rather than a row or a column, and a "ply" is one move of a line.
//
// The depth limits how many moves are tried in a position, not how long a line is. Every line is
// played to the end of the game, so even the shallowest search gives a complete answer. For
// example, at depth 2 the search tries the mover's 16 most promising moves, 4 replies to each, and
// from then on only one move in each position. A value is "proved" if the search left out no move
// that could change the value.
//
// A value is the margin (see margin.ts) that the rest of the game gives the player to move, in
// quarters of a point.
import { QUARTERS } from '../../margin';
import type { Checkpoint } from '../../turn';
import type { EngineBoard, LoadedTurn } from '../board/board';
import * as hashes from '../board/hashes';
import * as packed from '../packed-move';
import * as moveStack from './move-stack';
import * as cachedPlays from './play-cache';
import type { PlayCache } from './play-cache';
import * as tilePools from './tile-pool';
import type { Hand, TilePool } from './tile-pool';
import * as transpositions from './transpositions';
import type { Transpositions } from './transpositions';

// Local constants let V8 inline these.
const { MOVE_SIZE } = packed;
const { mix } = hashes;
const { USED } = cachedPlays;
const { valueOfStopping } = tilePools;
const { createMoveStack, idOf, BOUND, GUESS, STACKED_MOVE_SIZE, UNBOUNDED } = moveStack;
const { AT_LEAST, AT_MOST, BEST_MOVE, DEPTH, KIND, PROVED, VALUE } = transpositions;

/**
 * The longest game has two racks of nine tiles, played one tile at a time with a pass before each
 * play, and two more passes.
 */
const MOST_PLIES = 40;
/** Every value is proved at this depth. */
export const MOST_DEPTH = 2 * MOST_PLIES;
const LINE_SIZE = MOST_PLIES * MOVE_SIZE;
/**
 * Only this many moves of a position are tried in order of their guesses. After that, finding the
 * next best guess costs more time than the order saves.
 */
const ORDERED_MOVES = 48;
/** Each step of depth tries four times as many moves. */
const WIDTH_BITS = 2;
/** Added to the guess of a move that is in `killers`, so that the move is tried sooner. */
const KILLER_BONUS = 20 * QUARTERS;
/** The checkpoint runs once in 64 positions. */
const CHECKPOINT_MASK = 0x3f;

/**
 * A search finds the true value if the value lies between `alpha` and `beta`. Otherwise the search
 * finds only a bound on the value. A narrower window makes the search quicker.
 */
export interface Window {
  readonly alpha: number;
  readonly beta: number;
}

export const WHOLE_WINDOW: Window = { alpha: -UNBOUNDED, beta: UNBOUNDED };

export interface Gain {
  /** A margin in quarters of a point, or a bound on it. */
  readonly value: number;
  readonly isProved: boolean;
}

/**
 * The value of a move that scores `score`. `searchReply` must search the position after the move,
 * from the opponent's side.
 */
export function gainOfMove(
  score: number,
  { alpha, beta }: Window,
  searchReply: (window: Window) => Gain,
): Gain {
  const { value, isProved } = searchReply({ alpha: score - beta, beta: score - alpha });
  return { value: score - value, isProved };
}

/** A position of the endgame, on the engine's board. */
export interface EndgameTurn {
  readonly mover: Hand;
  readonly other: Hand;
  /** How many more scoreless turns end the game. */
  readonly scorelessLeft: number;
}

/** The searches on one loaded board. */
export interface AlphaBeta {
  readonly search: (turn: EndgameTurn, window: Window, depth: number) => Gain;
  /** The best line that the last search has found, as packed moves. A search that was stopped early may have none. */
  readonly bestLine: () => { value: number; moves: Int32Array } | undefined;
}

/** Returns the function that starts the searches on a board which has just been loaded. */
export function createAlphaBeta(
  board: EngineBoard,
  cache: PlayCache,
  { table, findSlot, save }: Transpositions,
): (loaded: LoadedTurn) => AlphaBeta {
  const { boardHash, play, takeBack } = board;
  const { store, makeRoom } = cache;
  const { stack, findBestOut, pushMoves, bringBestForward } = createMoveStack(board, cache);
  /** For each ply: the best line from there on, and its length in moves. */
  const bestLines = new Int32Array((MOST_PLIES + 1) * LINE_SIZE);
  const bestLengths = new Int32Array(MOST_PLIES + 1);
  /**
   * For each ply: the id of the last move that reached beta there. Such a "killer" move is often
   * good in other positions at the same ply, so it is tried early.
   */
  const killers = new Int32Array(MOST_PLIES + 1);
  const pass = new Int32Array(MOVE_SIZE);
  /** The two players' tile pools. The player with `pools[0]` moves at the even plies. */
  let pools: readonly TilePool[] = [];
  let checkpoint: Checkpoint | undefined;
  /** 1 if the rules end the game at the first scoreless turn. */
  let anyPassEnds = 0;
  let nodes = 0;
  /** Whether the value that `searchNode` last returned is proved. */
  let wasProved = false;
  /** The value of the best first move so far. */
  let bestSoFar = 0;

  function start(loaded: LoadedTurn): AlphaBeta {
    board.startHashing();
    cache.setTurn(loaded);
    ({ checkpoint } = loaded.turn);
    anyPassEnds = Number(loaded.turn.settings.scorelessTurns === 1);
    killers.fill(0);
    stack.size = nodes = 0;
    return { search, bestLine };
  }

  function search(turn: EndgameTurn, { alpha, beta }: Window, depth: number): Gain {
    const { mover, other, scorelessLeft } = turn;
    pools = [mover.pool, other.pool];
    bestSoFar = -UNBOUNDED;
    const passEnds = Number(scorelessLeft === 1);
    bestSoFar = searchNode(0, mover.rack, other.rack, passEnds, depth, alpha, beta);
    return { value: bestSoFar, isProved: wasProved };
  }

  const bestLine: AlphaBeta['bestLine'] = () =>
    bestSoFar === -UNBOUNDED
      ? undefined
      : { value: bestSoFar, moves: bestLines.slice(0, bestLengths[0] * MOVE_SIZE) };

  /**
   * Sets this ply's best line to the given move, followed by the first `restLength` moves of the
   * next ply's best line.
   */
  function setBestLine(ply: number, moves: Int32Array, move: number, restLength: number): void {
    const line = ply * LINE_SIZE;
    for (let field = 0; field < MOVE_SIZE; field++) bestLines[line + field] = moves[move + field];
    const rest = line + LINE_SIZE;
    bestLines.copyWithin(line + MOVE_SIZE, rest, rest + restLength * MOVE_SIZE);
    bestLengths[ply] = restLength + 1;
  }

  /**
   * Returns the value of a position. `passEnds` is 1 if a pass now ends the game. The search ends
   * the game after two passes in a row even if the rules allow more, because further passes would
   * only repeat the position.
   */
  function searchNode(
    ply: number,
    rack: number,
    otherRack: number,
    passEnds: number,
    depth: number,
    firstAlpha: number,
    beta: number,
  ): number {
    if ((++nodes & CHECKPOINT_MASK) === 0) checkpoint?.();
    const pool = pools[ply & 1];
    const otherPool = pools[~ply & 1];
    const isOnBestLine = beta - firstAlpha > 1;
    // The hash uses the racks' tiles rather than their subset numbers, which differ between pools.
    // So a position is recognised whichever move and draw led to it.
    const low = mix(pool.hashes[rack] ^ passEnds, boardHash[0] ^ otherPool.hashes[otherRack]);
    const high = mix(otherPool.hashes[otherRack], boardHash[1] ^ pool.hashes[rack]);
    const slot = findSlot(low, high);
    const { slots } = table;
    if (slot >= 0 && !isOnBestLine && slots[slot + DEPTH] >= depth) {
      const value = slots[slot + VALUE];
      if ((slots[slot + KIND] & (value >= beta ? AT_LEAST : AT_MOST)) !== 0) {
        wasProved = slots[slot + DEPTH] === PROVED;
        return value;
      }
    }
    const earlierBestMove = slot < 0 ? 0 : slots[slot + BEST_MOVE];
    const nodesBefore = nodes;

    // The moves that end the game come first, because their values need no search.
    let best = -UNBOUNDED;
    if (passEnds === 1) {
      best = valueOfStopping(pool, rack, otherPool, otherRack);
      if (isOnBestLine) setBestLine(ply, pass, 0, 0);
    }
    makeRoom();
    const out = best >= beta ? 0 : findBestOut(pool, rack);
    if (out !== 0 && store.lists[out] + otherPool.ifCaught[otherRack] > best) {
      best = store.lists[out] + otherPool.ifCaught[otherRack];
      if (isOnBestLine) setBestLine(ply, store.lists, out, 0);
    }
    wasProved = true;
    if (best >= beta) return best;

    let alpha = Math.max(firstAlpha, best);
    const first = stack.size;
    pushMoves(pool, rack, otherPool, otherRack, passEnds === 0, alpha);
    const end = stack.size;
    best = Math.max(best, stack.bestSkipped);
    for (let move = first; move < end; move += STACKED_MOVE_SIZE) {
      const id = idOf(stack.moves, move);
      if (id === earlierBestMove) stack.moves[move + GUESS] = UNBOUNDED;
      else if (id === killers[ply] && depth > 0) stack.moves[move + GUESS] += KILLER_BONUS;
    }

    // A position with only one move uses up no depth. Otherwise the turns of a player who can only
    // pass would use up half of the depth, and the other player's moves would be searched less
    // well.
    const nextDepth = end - first === STACKED_MOVE_SIZE ? depth : Math.max(0, depth - 1);
    // The number of moves tried shrinks gradually from one ply to the next. If every move were
    // tried against a single reply, the search would favour the move whose best reply it had
    // missed.
    const width = 1 << Math.min(30, WIDTH_BITS * depth);
    let isProved = true;
    let bestMove = earlierBestMove;
    for (let move = first, tried = 0; move < end && best < beta; move += STACKED_MOVE_SIZE) {
      if (move - first < ORDERED_MOVES * STACKED_MOVE_SIZE) bringBestForward(move, end);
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
      const kept = rack - stack.moves[move + USED];
      const nextEnds = kept === rack ? 1 : anyPassEnds;
      const replyBeta = score - alpha;
      play(stack.moves, move);
      // A null window, in which beta is alpha + 1, cheaply tests whether the move beats alpha. If
      // this position is on the best line, a move that passes the test is searched again for its
      // true value.
      let value = beta;
      if (!isOnBestLine || tried > 0)
        value =
          score -
          searchNode(ply + 1, otherRack, kept, nextEnds, nextDepth, replyBeta - 1, replyBeta);
      if (isOnBestLine && value > alpha && (tried === 0 || value < beta))
        value =
          score -
          searchNode(ply + 1, otherRack, kept, nextEnds, nextDepth, score - beta, replyBeta);
      takeBack();
      tried++;
      // Once a move is proved to reach beta, the other moves cannot matter. The position's bound is
      // then proved even if the values of earlier moves were not.
      isProved = wasProved && (isProved || value >= beta);
      best = Math.max(best, value);
      if (value <= alpha) continue;
      alpha = value;
      bestMove = idOf(stack.moves, move);
      if (value >= beta) killers[ply] = bestMove;
      else setBestLine(ply, stack.moves, move, bestLengths[ply + 1]);
      if (ply === 0) bestSoFar = value;
    }
    stack.size = first;
    const kind = (best > firstAlpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    save(low, high, best, isProved ? PROVED : depth, kind, bestMove, nodes - nodesBefore);
    wasProved = isProved;
    return best;
  }

  return start;
}
