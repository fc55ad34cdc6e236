// Finds the opponent's threats, so that the endgame search can reject many moves without making
// them. A threat is one of the opponent's best plays on the board as it is now. If a move puts no
// tile on or next to a threat's words, the opponent can still play the threat for the same score.
// If that threat also goes out, which ends the game, it gives an upper bound on the move's value.
//
// For example, suppose that the opponent can go out in the top row for 20. A move for 15 that does
// not touch that play is then worth at most 15 - 20, less what the mover's unplayed tiles cost.
import type { EngineBoard } from '../board/board';
import * as squareIndexes from '../board/squares';
import * as packed from '../packed-move';
import * as cachedPlays from './play-cache';
import type { PlayCache } from './play-cache';
import type { TilePool } from './tile-pool';

// Local constants let V8 inline these.
const { crossIndex, LINE_BITS, LINES, SQUARES } = squareIndexes;
const { firstSquareOf } = packed;
const { BEST_OUT, CACHED_PLAY_SIZE, HEADER_SIZE, SQUARES_FILLED, USED } = cachedPlays;

// A set of threats is a bit mask. The low bits are the threats that go out, and the high bits are the
// other threats. In each of the two groups, a lower bit has a higher score.
const MOST_OUTS = 12;
const MOST_OTHERS = 4;
export const OUT_BITS = (1 << MOST_OUTS) - 1;
export const FIRST_OTHER = MOST_OUTS;

export interface Threats {
  /** Each threat's score, indexed by the position of the threat's bit. */
  readonly threatScores: Int32Array;
  /** Finds the threats of the opponent's rack, and returns the set of them all. */
  readonly findThreats: (pool: TilePool, rack: number) => number;
  /** The threats that new tiles on these squares of a line might spoil. */
  readonly spoiledBy: (line: number, squares: number) => number;
}

export function createThreats(board: EngineBoard, { store, playsIn }: PlayCache): Threats {
  const { letterAt, lines } = board;
  const threatScores = new Int32Array(MOST_OUTS + MOST_OTHERS);
  /** Where each threat is in the play cache. */
  const threatPlays = new Int32Array(MOST_OUTS + MOST_OTHERS);
  /** By line: a bit for each square on which a tile might spoil a threat. */
  const markedSquares = new Int32Array(LINES);
  /** For each marked square: the threats that a tile there might spoil. */
  const threatsAt = new Int16Array(SQUARES);

  function findThreats(pool: TilePool, rack: number): number {
    let outs = 0;
    let others = 0;
    for (let index = 0; index < lines.length; index++) {
      const start = playsIn(lines[index], pool, rack);
      const { lists } = store;
      const first = start + HEADER_SIZE;
      if (first === lists[start]) continue;
      if (lists[first + USED] !== rack) others = insert(first, FIRST_OTHER, others, MOST_OTHERS);
      const bestOut = lists[start + BEST_OUT];
      if (bestOut === 0) continue;
      outs = insert(bestOut, 0, outs, MOST_OUTS);
      // A second way to go out, on other squares of the line, may survive a move that blocks the first.
      let second = 0;
      for (let play = first; play < lists[start]; play += CACHED_PLAY_SIZE)
        if (
          lists[play + USED] === rack &&
          (lists[play + SQUARES_FILLED] & lists[bestOut + SQUARES_FILLED]) === 0 &&
          (second === 0 || lists[play] > lists[second])
        )
          second = play;
      if (second !== 0) outs = insert(second, 0, outs, MOST_OUTS);
    }
    markedSquares.fill(0);
    for (let threat = 0; threat < outs; threat++) markSquares(threat);
    for (let threat = 0; threat < others; threat++) markSquares(FIRST_OTHER + threat);
    return ((1 << outs) - 1) | (((1 << others) - 1) << FIRST_OTHER);
  }

  /** Inserts a play by its score into the group that starts at `group`, and returns the group's new size. */
  function insert(play: number, group: number, count: number, most: number): number {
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

  /** Marks the threat's own squares, and the empty square at each end of its main word and of each of its cross words. */
  function markSquares(threat: number): void {
    const bit = 1 << threat;
    const play = threatPlays[threat];
    const first = firstSquareOf(store.lists, play);
    let at = first;
    for (let rest = store.lists[play + SQUARES_FILLED]; rest !== 0; rest &= rest - 1) {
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
    for (let at = square, direction = 0; direction < 2; direction++, at = crossIndex(at)) {
      const isMarked = (markedSquares[at >> LINE_BITS] & (1 << at)) !== 0;
      threatsAt[at] = isMarked ? threatsAt[at] | bit : bit;
      markedSquares[at >> LINE_BITS] |= 1 << at;
    }
  }

  function spoiledBy(line: number, squares: number): number {
    let spoiled = 0;
    for (let rest = squares & markedSquares[line]; rest !== 0; rest &= rest - 1)
      spoiled |= threatsAt[(line << LINE_BITS) | (31 - Math.clz32(rest & -rest))];
    return spoiled;
  }

  return { threatScores, findThreats, spoiledBy };
}
