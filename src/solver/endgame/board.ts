// The board of an endgame. Plays are applied to the lines and undone, and each line has a hash of
// all that its plays depend on, so that a line which is as it was before need not be searched again.
import { DIRECTIONS } from '../../rules/square';
import { isBlank, letterOf, type Tile } from '../../rules/tile';
import * as boardLines from '../lines';
import * as list from '../play-list';
import type { PlaySearch } from '../task';

// Local constants let V8 inline these.
const { checkCross, crossIndex, LINE_BITS } = boardLines;
const { letterAt, tilePoints, allowed, crossLength, crossPoints } = boardLines.lines;
const { countOf, firstOf, tileOf } = list;

const SQUARES = letterAt.length;
const LINES = SQUARES >> LINE_BITS;

/** A hash is two integers. For each line: the two of all its squares together. */
export const lineHashes = new Int32Array(2 * LINES);
/** Of the tiles alone. */
export const boardHash = new Int32Array(2);
const squareHashes = new Int32Array(2 * SQUARES);
const isOnBoard = new Uint8Array(SQUARES);
/** The lines that the board has. */
export const liveLines: number[] = [];

/** For each square that has changed: its index, and what it held. */
const TRAIL_STEP = 7;
const trail = new Int32Array(TRAIL_STEP * 1024);
let trailSize = 0;

let graph: Uint32Array = new Uint32Array(0);
let points: readonly number[] = [];
let playable = 0;

export function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ (a >>> 16), 0x7feb352d) ^ b;
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** `letters` has a bit for each letter that either player could put down. */
export function loadBoard(wordGraph: Uint32Array, search: PlaySearch, letters: number): void {
  [graph, points, playable] = [wordGraph, search.letters.points, letters];
  boardLines.loadLines(graph, search, playable);
  isOnBoard.fill(0);
  search.layout.forEach((symbols, row) => {
    for (let column = 0; column < symbols.length; column++)
      for (const direction of DIRECTIONS)
        isOnBoard[boardLines.indexOf({ row, column }, direction)] = 1;
  });
  liveLines.length = 0;
  for (let line = 0; line < LINES; line++)
    if (isOnBoard[(line << LINE_BITS) + 1]) liveLines.push(line);
  for (const hashes of [lineHashes, boardHash, squareHashes]) hashes.fill(0);
  for (let at = 0; at < SQUARES; at++) rehash(at);
  trailSize = 0;
}

function rehash(at: number): void {
  const isTile = letterAt[at] >= 0;
  const letters = isTile ? letterAt[at] : allowed[at];
  const worth = isTile
    ? ~tilePoints[at]
    : letters === 0 || crossLength[at] === 0
      ? 0
      : (crossPoints[at] << 5) | crossLength[at];
  const key = (worth << 11) | at;
  setHash(at, mix(mix(key, 0x1b873593), letters), mix(mix(letters, 0x6a09e667), key));
}

function setHash(at: number, low: number, high: number): void {
  const line = 2 * (at >> LINE_BITS);
  lineHashes[line] ^= squareHashes[2 * at] ^ low;
  lineHashes[line + 1] ^= squareHashes[2 * at + 1] ^ high;
  squareHashes[2 * at] = low;
  squareHashes[2 * at + 1] = high;
}

function remember(at: number): void {
  trail[trailSize] = at;
  trail[trailSize + 1] = letterAt[at];
  trail[trailSize + 2] = allowed[at];
  trail[trailSize + 3] = crossLength[at];
  trail[trailSize + 4] = crossPoints[at];
  trail[trailSize + 5] = squareHashes[2 * at];
  trail[trailSize + 6] = squareHashes[2 * at + 1];
  trailSize += TRAIL_STEP;
}

function toggleTile(at: number): void {
  if (at >= SQUARES / 2) return;
  boardHash[0] ^= squareHashes[2 * at];
  boardHash[1] ^= squareHashes[2 * at + 1];
}

function put(at: number, tile: Tile): void {
  remember(at);
  letterAt[at] = letterOf(tile);
  tilePoints[at] = isBlank(tile) ? 0 : points[letterOf(tile)];
  allowed[at] = 0;
  rehash(at);
  toggleTile(at);
}

/** A run of tiles has grown, so other letters fit the squares at its ends. */
function recheckEnds(inRun: number): void {
  for (let stride = -1; stride <= 1; stride += 2) {
    let end = inRun + stride;
    while (letterAt[end] >= 0) end += stride;
    if (isOnBoard[end] === 0) continue;
    const at = crossIndex(end);
    remember(at);
    allowed[at] = playable;
    checkCross(graph, at, end);
    rehash(at);
  }
}

/** Applies the play whose integers start at `play`. Returns the mark that `undo` takes. */
export function apply(plays: Int32Array, play: number): number {
  const mark = trailSize;
  const first = firstOf(plays[play + 1]);
  for (let at = first, tile = 0; tile < countOf(plays[play + 1]); at++) {
    if (letterAt[at] >= 0) continue;
    const placed = tileOf(plays, play, tile++);
    put(at, placed);
    put(crossIndex(at), placed);
    recheckEnds(crossIndex(at));
  }
  recheckEnds(first);
  return mark;
}

export function undo(mark: number): void {
  while (trailSize > mark) {
    trailSize -= TRAIL_STEP;
    const at = trail[trailSize];
    if (letterAt[at] >= 0) toggleTile(at);
    letterAt[at] = trail[trailSize + 1];
    allowed[at] = trail[trailSize + 2];
    crossLength[at] = trail[trailSize + 3];
    crossPoints[at] = trail[trailSize + 4];
    setHash(at, trail[trailSize + 5], trail[trailSize + 6]);
  }
}
