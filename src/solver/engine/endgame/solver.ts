// Answers questions about the endgames that follow from one turn of a two-player game: the best
// line (sequence of moves), the best first moves, and the result of a given move and draw.
//
// An endgame may be too big to solve in time, so it is searched at rising depths. For example,
// `bestLine` searches at depth 0, then 1, then 2, until the value is proved or the deadline passes,
// and returns the best line found by then. All the searches about one turn share the transposition
// table and the play cache, so each search reuses the work of the earlier searches.
import { sortTiles, takeTiles, type Tile } from '../../../rules/tile';
import { usedBy, type Choice } from '../../choice';
import { QUARTERS, spreadOf } from '../../margin';
import { scorelessLeftIn, type Turn } from '../../turn';
import type { EngineBoard, LoadedTurn } from '../board/board';
import type { MoveGenerator } from '../movegen/generator';
import { MOVE_SIZE, packTiles, subsetOf, unpackTiles } from '../packed-move';
import { createAlphaBeta, gainOfMove, MOST_DEPTH, WHOLE_WINDOW } from './alpha-beta';
import type { AlphaBeta, Gain, Window } from './alpha-beta';
import { LastTileSearch, valueAtEnd } from './last-tile';
import { UNBOUNDED } from './move-stack';
import { createPlayCache } from './play-cache';
import { makePool, valueOfStopping, type Hand, type TilePool } from './tile-pool';
import { createTranspositions } from './transpositions';

export interface Solution {
  /** What the line adds to the lead of the player to move, with the racks counted. */
  readonly spread: number;
  /**
   * The spread, adjusted for the tie-break (see margin.ts). If two lines have the same spread, the
   * solver chooses the line with the better margin.
   */
  readonly margin: number;
  /** The players' moves in turn, to the end of the game. */
  readonly line: readonly Choice[];
  readonly isExact: boolean;
}

/** A move, and the tile that is in the bag when it is made. The bag may be empty. */
export interface MoveAndDraw {
  readonly choice: Choice;
  readonly bag: readonly Tile[];
}

/** A deadline is a time by `performance.now()`. An undefined answer means that the deadline came first. */
export interface Endgames {
  /**
   * The best line for both players. The bag must be empty. A line to the end of the game is
   * returned even if the deadline has passed.
   */
  readonly bestLine: (deadline: number) => Solution;
  /** The best first moves, each with its proved spread. The bag must be empty. */
  readonly bestMoves: (
    count: number,
    deadline: number,
  ) => { choice: Choice; spread: number }[] | undefined;
  /**
   * What a move and the rest of the game add to the mover's lead, found by one search at this
   * depth.
   */
  readonly gainAfter: (
    first: MoveAndDraw,
    window: Window,
    depth: number,
    deadline: number,
  ) => Gain | undefined;
}

/** Runs `search` with the turn on the engine's board. */
export type OnBoard = <Result>(
  turn: Turn,
  unseen: readonly Tile[],
  search: (loaded: LoadedTurn) => Result,
) => Result;

/**
 * At this size the transposition table takes 24 MB, and the play cache's slots take 8 MB. A small
 * endgame gets smaller tables, because clearing large tables would take most of its time.
 */
const MOST_SLOT_BITS = 20;

const OUT_OF_TIME = new Error('The endgame has had its time.');

export function createEndgameSolver(
  board: EngineBoard,
  generator: MoveGenerator,
  onBoard: OnBoard,
): (turn: Turn, unseen: readonly Tile[]) => Endgames {
  const cache = createPlayCache(board, generator);
  const transpositions = createTranspositions();
  const startAlphaBeta = createAlphaBeta(board, cache, transpositions);
  /** Says which turn's positions the tables hold. */
  let tablesOwner: symbol | undefined;

  return (givenTurn, unseen) => {
    const owner = Symbol();
    const pools = new Map<string, TilePool>();
    let stopAt = Infinity;
    const checkpoint = (): void => {
      givenTurn.checkpoint?.();
      if (performance.now() > stopAt) throw OUT_OF_TIME;
    };
    const turn = { ...givenTurn, checkpoint };
    const { settings, words } = turn;

    function handOf(held: readonly Tile[], pooled = held): Hand {
      const key = sortTiles(pooled).join();
      const pool = pools.get(key) ?? makePool(turn, pooled, pools.size);
      pools.set(key, pool);
      return { pool, rack: pool.subsets.numberOf(held) };
    }

    function withSearch<Result>(work: (alphaBeta: AlphaBeta) => Result): Result {
      return onBoard(turn, unseen, (loaded) => {
        if (tablesOwner !== owner) {
          const slotBits = Math.min(MOST_SLOT_BITS, 9 + turn.rack.length + unseen.length);
          cache.clear(slotBits - 1);
          transpositions.clear(slotBits);
          tablesOwner = owner;
        }
        return work(startAlphaBeta(loaded));
      });
    }

    function inTime<Result>(deadline: number, work: () => Result): Result | undefined {
      stopAt = deadline;
      try {
        return work();
      } catch (error) {
        if (error === OUT_OF_TIME) return undefined;
        throw error;
      } finally {
        stopAt = Infinity;
      }
    }

    function readMove(moves: Int32Array, move: number): Choice {
      const placed = unpackTiles(moves, move, board.letterAt, words.letters);
      return { placed, exchanged: [], score: moves[move] / QUARTERS };
    }

    /** Values a packed move by searching the position after it. The board is left as it was. */
    function gainOfPlay(
      { search }: AlphaBeta,
      play: Int32Array,
      mover: Hand,
      other: Hand,
      window: Window,
      depth: number,
    ): Gain {
      const used = subsetOf(play, 0);
      const scorelessLeft = used === 0 ? scorelessLeftIn(turn) - 1 : settings.scorelessTurns;
      if (used === mover.rack)
        return { value: play[0] + other.pool.ifCaught[other.rack], isProved: true };
      if (scorelessLeft === 0) {
        const value = valueOfStopping(mover.pool, mover.rack, other.pool, other.rack);
        return { value, isProved: true };
      }
      const next = { mover: other, other: { ...mover, rack: mover.rack - used }, scorelessLeft };
      board.play(play, 0);
      const gain = gainOfMove(play[0], window, (replyWindow) => search(next, replyWindow, depth));
      board.takeBack();
      return gain;
    }

    function bestLine(deadline: number): Solution {
      const [mover, other] = [handOf(turn.rack), handOf(unseen)];
      const root = { mover, other, scorelessLeft: scorelessLeftIn(turn) };
      let best = { value: 0, moves: new Int32Array(0) as Int32Array };
      let isExact = false;
      withSearch(({ search, bestLine: lastLine }) => {
        for (let depth = 0; !isExact && depth < MOST_DEPTH; depth++) {
          const gain = inTime(depth === 0 ? Infinity : deadline, () =>
            search(root, WHOLE_WINDOW, depth),
          );
          // A search tries the previous depth's best move first, so a line from an unfinished
          // search is still a better choice than the previous depth's line.
          best = lastLine() ?? best;
          if (!gain) return;
          isExact = gain.isProved;
        }
      });
      const margin = best.value / QUARTERS;
      // A search that ran out of time has left its moves on the board, so the board is loaded again.
      const line = withSearch(() => readLine(best.moves, [mover, other]));
      return { spread: spreadOf(margin), margin, line, isExact };
    }

    /**
     * Unpacks a line. The game is over once neither player has a play, so any passes after that
     * point are left out.
     */
    function readLine(moves: Int32Array, hands: Hand[]): Choice[] {
      const line: Choice[] = [];
      const canPlay = (hand: Hand): boolean => cache.likeliestFirst(hand).length > 0;
      for (let move = 0; move < moves.length; move += MOVE_SIZE) {
        const [seat, used] = [line.length % 2, subsetOf(moves, move)];
        if (line.length > 0 && used === 0 && !hands.some(canPlay)) break;
        line.push(readMove(moves, move));
        board.play(moves, move);
        hands[seat] = { ...hands[seat], rack: hands[seat].rack - used };
      }
      return line;
    }

    function rankMoves(alphaBeta: AlphaBeta, count: number): { choice: Choice; spread: number }[] {
      const [mover, other] = [handOf(turn.rack), handOf(unseen)];
      const prove = (move: Int32Array, window: Window): number => {
        for (let depth = 0; ; depth++) {
          const { value, isProved } = gainOfPlay(alphaBeta, move, mover, other, window, depth);
          if (isProved) return value;
        }
      };
      const pass = new Int32Array(MOVE_SIZE);
      const ranked: { move: Int32Array; value: number }[] = [];
      for (const move of [...cache.likeliestFirst(mover), pass]) {
        const alpha = ranked.at(count - 1)?.value ?? -UNBOUNDED;
        // It is much quicker to prove that a move is no better than the last ranked move than to find its value.
        if (alpha > -UNBOUNDED && prove(move, { alpha, beta: alpha + 1 }) <= alpha) continue;
        ranked.push({ move, value: prove(move, { alpha, beta: UNBOUNDED }) });
        ranked.sort((a, b) => b.value - a.value).splice(count);
      }
      return ranked.map(({ move, value }) => ({
        choice: readMove(move, 0),
        spread: spreadOf(value / QUARTERS),
      }));
    }

    function gainAfter({ choice, bag }: MoveAndDraw, window: Window, depth: number): Gain {
      const { placed, exchanged } = choice;
      const score = QUARTERS * choice.score;
      const otherRack = takeTiles(unseen, bag).left;
      const kept = takeTiles(turn.rack, usedBy(choice)).left;
      const rack = usedBy(choice).length > 0 ? [...kept, ...bag] : kept;
      const bagAfter = placed.length > 0 ? [] : exchanged.length > 0 ? exchanged : bag;
      const scorelessLeft = placed.length > 0 ? settings.scorelessTurns : scorelessLeftIn(turn) - 1;
      if (rack.length === 0 || scorelessLeft === 0)
        return { value: score + valueAtEnd(turn, rack, otherRack), isProved: true };

      return withSearch((alphaBeta) => {
        board.play(packTiles(choice, words.letters), 0);
        return gainOfMove(score, window, (replyWindow) => {
          if (bagAfter.length > 0) {
            const next = { rack: otherRack, otherRack: rack, tile: bagAfter[0], scorelessLeft };
            return lastTileSearch(alphaBeta).gainAt(next, replyWindow, depth);
          }
          // The pools do not depend on the move, and the opponent's pool does not depend on the
          // draw either. Plays are cached by pool, so the searches of different moves can share
          // them.
          const [mover, other] = [handOf(otherRack, unseen), handOf(rack, [...turn.rack, ...bag])];
          return alphaBeta.search({ mover, other, scorelessLeft }, replyWindow, depth);
        });
      });
    }

    const lastTileSearch = (alphaBeta: AlphaBeta): LastTileSearch =>
      new LastTileSearch(turn, {
        handOf,
        likeliestFirst: cache.likeliestFirst,
        gainOfPlay: (...move) => gainOfPlay(alphaBeta, ...move),
      });

    return {
      bestLine,
      bestMoves: (count, deadline) =>
        inTime(deadline, () => withSearch((alphaBeta) => rankMoves(alphaBeta, count))),
      gainAfter: (first, window, depth, deadline) =>
        inTime(deadline, () => gainAfter(first, window, depth)),
    };
  };
}
