// Each line has a hash of all that its plays depend on, so that a line which is as it was before need
// not be searched again. The board has one of its tiles. Plays made here keep both up to date.
import * as packed from '../movegen/packed-play';
import * as boardLines from '../position/lines';
import * as tiles from '../position/tiles';

// Local constants let V8 inline these.
const { countOf, firstOf, tileOf } = packed;
const { DOWN, LINE_BITS, SQUARES } = boardLines;
const { letterAt, tilePoints, wordMultiplier, allowed, crossLength, crossPoints, liveLines } =
  boardLines.lines;
const { changes, markChanges, putTile, recheckEnds, takeBack, CHANGE_SIZE } = tiles;

/** A hash is two integers. For each line: the two of all its squares together. */
export const lineHashes = new Int32Array(2 * (SQUARES >> LINE_BITS));
/** Of the tiles alone. */
export const boardHash = new Int32Array(2);
const squareHashes = new Int32Array(2 * SQUARES);
/** Beside each of the board's changes: the hash that its square had. */
const earlierHashes = new Int32Array(changes.length);

export function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ (a >>> 16), 0x7feb352d) ^ b;
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** Call once the position is loaded. */
export function loadHashes(): void {
  for (const hashes of [lineHashes, boardHash, squareHashes]) hashes.fill(0);
  for (const line of liveLines)
    for (let at = (line << LINE_BITS) + 1; wordMultiplier[at] !== 0; at++) {
      rehash(at);
      toggleTile(at);
    }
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

function toggleTile(at: number): void {
  if (at >= DOWN || letterAt[at] < 0) return;
  boardHash[0] ^= squareHashes[2 * at];
  boardHash[1] ^= squareHashes[2 * at + 1];
}

/** Applies the packed play that starts at `play`. Returns the mark that `undo` takes. */
export function apply(plays: Int32Array, play: number): number {
  const mark = markChanges();
  const first = firstOf(plays[play + 1]);
  for (let at = first, tile = 0; tile < countOf(plays[play + 1]); at++)
    if (letterAt[at] < 0) putTile(at, tileOf(plays, play, tile++));
  recheckEnds(first);
  for (let change = mark, end = markChanges(); change < end; change += CHANGE_SIZE) {
    const at = changes[change];
    earlierHashes[change] = squareHashes[2 * at];
    earlierHashes[change + 1] = squareHashes[2 * at + 1];
    rehash(at);
    toggleTile(at);
  }
  return mark;
}

export function undo(mark: number): void {
  for (let change = mark, end = markChanges(); change < end; change += CHANGE_SIZE) {
    toggleTile(changes[change]);
    setHash(changes[change], earlierHashes[change], earlierHashes[change + 1]);
  }
  takeBack(mark);
}
