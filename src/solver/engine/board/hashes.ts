// Hashes of the board and of each line, which let the endgame search reuse earlier work. Each
// square has a hash of its tile or, if the square is empty, of its cross-check. A line's hash is
// the XOR of its squares' hashes, so it covers everything on the board that the plays in that line
// depend on. The board's hash is the XOR of the hashes of the squares that have tiles.
//
// For example, adding an S to CAT across can change the hashes of only three rows (the word's row,
// and the rows above and below) and three columns (the column of the S, and one beyond each end of
// CATS), if no other tiles are near. Every other line keeps its hash, so the plays that were cached
// for that line can be used again.
import * as squareIndexes from './squares';
import type { Squares } from './squares';

// Local constants let V8 inline these.
const { DOWN, LINE_BITS, LINES, SQUARES } = squareIndexes;

export function mix(a: number, b: number): number {
  let hash = Math.imul(a ^ (a >>> 16), 0x7feb352d) ^ b;
  hash = Math.imul(hash ^ (hash >>> 15), 0x846ca68b);
  hash = Math.imul(hash ^ (hash >>> 16), 0x9e3779b1);
  return hash ^ (hash >>> 15);
}

/** Every hash is two integers. */
export interface Hashes {
  /** The hash of line n starts at the index 2n. */
  readonly lineHashes: Int32Array;
  readonly boardHash: Int32Array;
  readonly hashAll: () => void;
  /**
   * Call this after an empty square has changed. `change` is the index of its entry in the board's
   * log.
   */
  readonly update: (at: number, change: number) => void;
  /** Call before that change is taken back. */
  readonly restore: (at: number, change: number) => void;
}

export function createHashes(squares: Squares, logSize: number): Hashes {
  const { letterAt, tilePoints, wordMultiplier, allowed, crossLength, crossPoints } = squares;
  const lineHashes = new Int32Array(2 * LINES);
  const boardHash = new Int32Array(2);
  const squareHashes = new Int32Array(2 * SQUARES);
  /** For each change in the board's log: the hash that the square had before. */
  const earlierHashes = new Int32Array(logSize);

  function hashAll(): void {
    for (const hashes of [lineHashes, boardHash, squareHashes]) hashes.fill(0);
    for (const line of squares.lines)
      for (let at = (line << LINE_BITS) + 1; wordMultiplier[at] !== 0; at++) hashSquare(at);
  }

  function update(at: number, change: number): void {
    earlierHashes[change] = squareHashes[2 * at];
    earlierHashes[change + 1] = squareHashes[2 * at + 1];
    hashSquare(at);
  }

  function restore(at: number, change: number): void {
    toggleTile(at);
    setHash(at, earlierHashes[change], earlierHashes[change + 1]);
  }

  function hashSquare(at: number): void {
    const isTile = letterAt[at] >= 0;
    const letters = isTile ? letterAt[at] : allowed[at];
    const scoring = isTile
      ? ~tilePoints[at]
      : letters === 0 || crossLength[at] === 0
        ? 0
        : (crossPoints[at] << 5) | crossLength[at];
    const key = (scoring << 11) | at;
    setHash(at, mix(mix(key, 0x1b873593), letters), mix(mix(letters, 0x6a09e667), key));
    toggleTile(at);
  }

  function setHash(at: number, low: number, high: number): void {
    const line = 2 * (at >> LINE_BITS);
    lineHashes[line] ^= squareHashes[2 * at] ^ low;
    lineHashes[line + 1] ^= squareHashes[2 * at + 1] ^ high;
    squareHashes[2 * at] = low;
    squareHashes[2 * at + 1] = high;
  }

  /** Adds a square's tile to the board's hash, or removes it. Only the rows count, since the columns repeat them. */
  function toggleTile(at: number): void {
    if (at >= DOWN || letterAt[at] < 0) return;
    boardHash[0] ^= squareHashes[2 * at];
    boardHash[1] ^= squareHashes[2 * at + 1];
  }

  return { lineHashes, boardHash, hashAll, update, restore };
}
