// The board on which the engine makes moves and takes them back. Rollouts and the endgame search
// both use this board, and change it only through `play`, `block` and `takeBack`.
//
// A search makes millions of moves, so a move never copies the board, and checks only the squares
// that the move affects. For example, CAT across fills three squares, and changes the cross-checks
// of eight more: one above and one below each tile, and one at each end of the word. The old
// contents of all those squares go into a log, from which `takeBack` restores them.
import { amendGraph } from '../../../lexicon/graph/amend';
import type { GraphLetters } from '../../../lexicon/graph/letters';
import { EMPTY, type Board } from '../../../rules/board';
import { DIRECTIONS, type Square } from '../../../rules/square';
import * as tiles from '../../../rules/tile';
import type { Tile } from '../../../rules/tile';
import type { Variant } from '../../../rules/variant';
import type { Turn } from '../../turn';
import * as packed from '../packed-move';
import { createCrossChecks, type Vocabulary } from './cross-checks';
import { createHashes } from './hashes';
import * as squareIndexes from './squares';
import type { Squares } from './squares';

// Local constants let V8 inline these.
const { isBlank, letterOf, BLANK } = tiles;
const { firstSquareOf, tileCountOf, tileOf } = packed;
const { createSquares, crossIndex, indexOf, DOWN, LINE_BITS, SQUARES } = squareIndexes;

/** An entry in the log is a square's index, and the five integers that `checkSquare` overwrites. */
const CHANGE_SIZE = 6;
/** A new tile adds at most six entries, and a board holds fewer than `SQUARES / 2` tiles. */
const LOG_SIZE = CHANGE_SIZE * 4 * SQUARES;

/**
 * A turn whose board has been loaded. Every search takes a `LoadedTurn` as an argument, so the
 * compiler rejects a search that would start before the load.
 */
export interface LoadedTurn {
  readonly turn: Turn;
  readonly vocabulary: Vocabulary;
}

export interface EngineBoard extends Squares {
  /** Cross-checks cover only the letters on the turn's rack and among the `unseen` tiles. */
  readonly load: (turn: Turn, unseen: readonly Tile[]) => LoadedTurn;
  /** Makes the packed move that starts at `move`. An exchange or a pass changes no square. */
  readonly play: (moves: Int32Array, move: number) => void;
  /** Keeps new tiles off these squares, until `takeBack` is called. */
  readonly block: (squares: readonly Square[]) => void;
  /** Undoes the last `play` or `block`. */
  readonly takeBack: () => void;
  /** A bit for each of the line's anchors: the empty squares beside a tile, or the centre of an empty board. */
  readonly anchorsOf: (line: number) => number;
  /**
   * Keeps `lineHashes` and `boardHash` up to date until the next load. Hashing is off after a load,
   * because only the endgame search needs it.
   */
  readonly startHashing: () => void;
  readonly lineHashes: Int32Array;
  readonly boardHash: Int32Array;
}

export function createBoard(): EngineBoard {
  const squares = createSquares();
  const { letterAt, tilePoints, letterMultiplier, wordMultiplier, letterPoints } = squares;
  const { allowed, crossLength, crossPoints, beforeRun, afterRun } = squares;
  const { filled, centre, lines, lineLengths } = squares;
  const { checkAll, checkSquare } = createCrossChecks(squares);
  const { lineHashes, boardHash, hashAll, update, restore } = createHashes(squares, LOG_SIZE);
  const log = new Int32Array(LOG_SIZE);
  let logSize = 0;
  /** For each move that can be taken back: where its changes start in the log. */
  const moveStarts: number[] = [];
  let isHashing = false;
  let loadedVariant: Variant | undefined;

  function load(turn: Turn, unseen: readonly Tile[]): LoadedTurn {
    const { words, board, rack } = turn;
    const source = words.source();
    const graph = amendGraph(source);
    let playable = 0;
    for (const tile of rack.concat(unseen))
      playable |= tile === BLANK ? -1 : 1 << words.letters.toGraph[tile];
    const hasHouseWords = graph !== source.graph;
    const vocabulary = { graph, hasHouseWords, filter: words.filter(), playable };
    logSize = moveStarts.length = 0;
    isHashing = false;
    if (board.variant !== loadedVariant) loadLayout(board.variant);
    loadTiles(board, words.letters);
    checkAll(vocabulary);
    return { turn, vocabulary };
  }

  function loadLayout(variant: Variant): void {
    const { premiums, width, height } = (loadedVariant = variant);
    wordMultiplier.fill(0);
    premiums.forEach(({ letter, word }, cell) => {
      const across = indexOf({ row: Math.floor(cell / width), column: cell % width }, 'across');
      letterMultiplier[across] = letterMultiplier[crossIndex(across)] = letter;
      wordMultiplier[across] = wordMultiplier[crossIndex(across)] = word;
    });
    lineLengths.set([width, height]);
    lines.length = 0;
    for (let row = 1; row <= height; row++) lines.push(row);
    for (let column = 1; column <= width; column++) lines.push((DOWN >> LINE_BITS) + column);
  }

  function loadTiles({ variant, cells }: Board, { toGraph, points }: GraphLetters): void {
    const { width, height } = variant;
    letterPoints.set(points);
    letterAt.fill(-1);
    filled.fill(0);
    centre.fill(0);
    let isEmpty = true;
    for (let row = 0; row < height; row++)
      for (let column = 0; column < width; column++) {
        const tile = cells[row * width + column];
        if (tile === EMPTY) continue;
        const across = ((row + 1) << LINE_BITS) | (column + 1);
        const letter = toGraph[letterOf(tile)];
        setTile(across, letter, isBlank(tile) ? 0 : points[letter]);
        isEmpty = false;
      }
    for (const direction of isEmpty ? DIRECTIONS : []) {
      const at = indexOf(variant.centre, direction);
      centre[at >> LINE_BITS] = 1 << at;
    }
  }

  function setTile(at: number, letter: number, points: number): void {
    const cross = crossIndex(at);
    letterAt[at] = letterAt[cross] = letter;
    tilePoints[at] = tilePoints[cross] = points;
    filled[at >> LINE_BITS] |= 1 << at;
    filled[cross >> LINE_BITS] |= 1 << cross;
  }

  function play(moves: Int32Array, move: number): void {
    const start = logSize;
    moveStarts.push(start);
    const first = firstSquareOf(moves, move);
    const count = tileCountOf(moves, move);
    for (let at = first, placed = 0; placed < count; at++) {
      if (letterAt[at] >= 0) continue;
      const tile = tileOf(moves, move, placed++);
      closeSquare(at);
      setTile(at, letterOf(tile), isBlank(tile) ? 0 : letterPoints[letterOf(tile)]);
      recheckEnds(crossIndex(at));
    }
    if (count > 0) recheckEnds(first);
    if (isHashing) updateHashes(start);
  }

  function block(blocked: readonly Square[]): void {
    const start = logSize;
    moveStarts.push(start);
    for (const square of blocked) {
      const at = indexOf(square, 'across');
      if (letterAt[at] < 0) closeSquare(at);
    }
    if (isHashing) updateHashes(start);
  }

  function updateHashes(start: number): void {
    for (let change = start; change < logSize; change += CHANGE_SIZE) update(log[change], change);
  }

  function logSquare(at: number): void {
    log[logSize] = at;
    log[logSize + 1] = allowed[at];
    log[logSize + 2] = crossLength[at];
    log[logSize + 3] = crossPoints[at];
    log[logSize + 4] = beforeRun[crossIndex(at)];
    log[logSize + 5] = afterRun[crossIndex(at)];
    logSize += CHANGE_SIZE;
  }

  /** Allows no letter on a square, in either direction. */
  function closeSquare(at: number): void {
    logSquare(at);
    logSquare(crossIndex(at));
    allowed[at] = allowed[crossIndex(at)] = 0;
  }

  /**
   * Updates the cross-check of the empty square at each end of a run (an unbroken row or column of
   * tiles) that has just grown. `inRun` is any square of the run.
   */
  function recheckEnds(inRun: number): void {
    for (let stride = -1; stride <= 1; stride += 2) {
      let end = inRun + stride;
      while (letterAt[end] >= 0) end += stride;
      if (wordMultiplier[end] === 0) continue;
      logSquare(crossIndex(end));
      checkSquare(crossIndex(end));
    }
  }

  function takeBack(): void {
    const start = moveStarts.pop() ?? 0;
    for (let change = logSize - CHANGE_SIZE; change >= start; change -= CHANGE_SIZE) {
      const at = log[change];
      if (isHashing) restore(at, change);
      // Only empty squares are ever changed, so the square becomes empty again.
      filled[at >> LINE_BITS] &= ~(1 << at);
      letterAt[at] = -1;
      allowed[at] = log[change + 1];
      crossLength[at] = log[change + 2];
      crossPoints[at] = log[change + 3];
      beforeRun[crossIndex(at)] = log[change + 4];
      afterRun[crossIndex(at)] = log[change + 5];
    }
    logSize = start;
  }

  function anchorsOf(line: number): number {
    const own = filled[line];
    return (filled[line - 1] | filled[line + 1] | (own << 1) | (own >> 1) | centre[line]) & ~own;
  }

  function startHashing(): void {
    hashAll();
    isHashing = true;
  }

  const hashes = { startHashing, lineHashes, boardHash };
  return { ...squares, ...hashes, load, play, block, takeBack, anchorsOf };
}
