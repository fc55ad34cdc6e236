// The board as lines: its rows, then its columns, so that one routine reads both directions.
// Each line has a dead square at either end. The arrays are reused by every search on a thread.
import * as graphNodes from '../lexicon/graph/nodes';
import { EMPTY } from '../rules/board';
import { MAX_SIDE, type Direction, type Square } from '../rules/square';
import { isBlank, letterOf } from '../rules/tile';
import { PREMIUMS } from '../rules/variant';
import type { PlaySearch } from './task';

// Local constants let V8 inline these.
const { follow, BACKWARD_ROOT_SLOT, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;

/** An index is a bit for down, 5 bits for the line, and 5 for the place in it, counted from 1. */
export const LINE_BITS = 5;
const DOWN = 1 << (2 * LINE_BITS);
const SIZE = 2 * DOWN;

export const indexOf = ({ row, column }: Square, direction: Direction): number =>
  direction === 'across'
    ? ((row + 1) << LINE_BITS) | (column + 1)
    : DOWN | ((column + 1) << LINE_BITS) | (row + 1);

export const directionOf = (index: number): Direction => (index < DOWN ? 'across' : 'down');

export function squareOf(index: number): Square {
  const [line, place] = [((index >> LINE_BITS) & 31) - 1, (index & 31) - 1];
  return index < DOWN ? { row: line, column: place } : { row: place, column: line };
}

/** The same square in the line that crosses this one. */
export const crossIndex = (index: number): number =>
  ((index & DOWN) ^ DOWN) | ((index & 31) << LINE_BITS) | ((index >> LINE_BITS) & 31);

/** The letter of the tile that lies there, or -1. */
const letterAt = new Int8Array(SIZE);
const tilePoints = new Int32Array(SIZE);
const letterMultiplier = new Int32Array(SIZE);
const wordMultiplier = new Int32Array(SIZE);
/** The letters that the rack could put there. None on a dead, taken or avoided square. */
const allowed = new Int32Array(SIZE);
/** The length of the cross word that a new tile would form, or 0, and the points of its other tiles. */
const crossLength = new Int32Array(SIZE);
const crossPoints = new Int32Array(SIZE);
/** Anchors are the empty squares next to a tile. A play is found from the first one that it covers. */
const anchors = new Int32Array(2 * MAX_SIDE * MAX_SIDE);
/** For an anchor: the first square of the free run before it. */
const reach = new Int32Array(SIZE);

export const lines = {
  letterAt,
  tilePoints,
  letterMultiplier,
  wordMultiplier,
  allowed,
  crossLength,
  crossPoints,
  anchors,
  reach,
};

let loadedLayout = '';
let hidden: Uint32Array | undefined;

/** Loads a position, and returns how many anchors it has. */
export function loadLines(graph: Uint32Array, search: PlaySearch, playable: number): number {
  const [width, height] = [search.layout[0].length, search.layout.length];
  ({ hidden } = search);
  loadPremiums(search.layout);
  const isEmpty = loadTiles(search, width, height, playable);
  for (const square of search.avoiding)
    allowed[indexOf(square, 'across')] = allowed[indexOf(square, 'down')] = 0;

  let count = 0;
  for (const direction of ['across', 'down'] as const) {
    const [lineCount, length] = direction === 'across' ? [height, width] : [width, height];
    const centre = isEmpty ? indexOf(search.centre, direction) : -1;
    const covering = search.covering.map((square) => indexOf(square, direction) >> LINE_BITS);
    const firstLine = indexOf({ row: 0, column: 0 }, direction) >> LINE_BITS;
    for (let line = firstLine; line < firstLine + lineCount; line++) {
      if (covering.every((other) => other === line))
        count = findAnchors(graph, (line << LINE_BITS) + 1, length, centre, count);
    }
  }
  return count;
}

function loadPremiums(rows: readonly string[]): void {
  const key = rows.join();
  if (key === loadedLayout) return;
  loadedLayout = key;
  rows.forEach((symbols, row) => {
    [...symbols].forEach((symbol, column) => {
      const across = indexOf({ row, column }, 'across');
      letterMultiplier[across] = letterMultiplier[crossIndex(across)] = PREMIUMS[symbol].letter;
      wordMultiplier[across] = wordMultiplier[crossIndex(across)] = PREMIUMS[symbol].word;
    });
  });
}

function loadTiles(
  { cells, letters }: PlaySearch,
  width: number,
  height: number,
  playable: number,
): boolean {
  letterAt.fill(-1);
  allowed.fill(0);
  let isEmpty = true;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const across = ((row + 1) << LINE_BITS) | (column + 1);
      const down = crossIndex(across);
      const tile = cells[row * width + column];
      if (tile === EMPTY) {
        allowed[across] = allowed[down] = playable;
      } else {
        const letter = letters.toGraph[letterOf(tile)];
        letterAt[across] = letterAt[down] = letter;
        tilePoints[across] = tilePoints[down] = isBlank(tile) ? 0 : letters.points[letter];
        isEmpty = false;
      }
    }
  }
  return isEmpty;
}

function findAnchors(
  graph: Uint32Array,
  first: number,
  length: number,
  centre: number,
  found: number,
): number {
  let count = found;
  for (let at = first, free = first; at < first + length; at++) {
    if (allowed[at] === 0) {
      free = at + 1;
      continue;
    }
    const cross = crossIndex(at);
    const crossed = letterAt[cross - 1] >= 0 || letterAt[cross + 1] >= 0;
    if (crossed) checkCross(graph, at, cross);
    else crossLength[at] = 0;
    if (crossed || letterAt[at - 1] >= 0 || letterAt[at + 1] >= 0 || at === centre) {
      reach[at] = free;
      free = at + 1;
      if (allowed[at] !== 0) anchors[count++] = at;
    }
  }
  return count;
}

/** Narrows a square to the letters that make a word with the tiles across it. */
export function checkCross(graph: Uint32Array, at: number, cross: number): void {
  let [start, end, points] = [cross, cross, 0];
  while (letterAt[start - 1] >= 0) points += tilePoints[--start];
  while (letterAt[end + 1] >= 0) points += tilePoints[++end];
  crossLength[at] = end - start + 1;
  crossPoints[at] = points;
  const fitting = lettersThatSpell(graph, allowed[at], start, cross, end);
  allowed[at] =
    hidden && fitting !== 0
      ? fitting & ~lettersThatSpell(hidden, fitting, start, cross, end)
      : fitting;
}

/** Those of the `tried` letters that, put at `cross`, make the squares from `start` to `end` a word of the graph. */
function lettersThatSpell(
  graph: Uint32Array,
  tried: number,
  start: number,
  cross: number,
  end: number,
): number {
  // Read in from the longer side, so that little is left to try for each letter.
  const forward = cross - start >= end - cross;
  const stride = forward ? 1 : -1;
  let node = graph[forward ? FORWARD_ROOT_SLOT : BACKWARD_ROOT_SLOT] | 0;
  for (let next = forward ? start : end; next !== cross; next += stride)
    node = follow(graph, node, letterAt[next]);
  let fitting = 0;
  for (let rest = graph[node] & tried; rest !== 0;) {
    const bit = rest & -rest;
    rest ^= bit;
    let last = follow(graph, node, 31 - Math.clz32(bit));
    for (let next = cross + stride; last !== NOWHERE && letterAt[next] >= 0; next += stride)
      last = follow(graph, last, letterAt[next]);
    if ((graph[last + 1] & 1) !== 0) fitting |= bit;
  }
  return fitting;
}
