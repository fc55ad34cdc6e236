// Puts tiles on the lines, and takes them back. Only the squares that a play touches are checked again.
import type { GraphLetters } from '../../lexicon/graph/letters';
import { EMPTY, type Board } from '../../rules/board';
import { DIRECTIONS } from '../../rules/square';
import * as tiles from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import * as crossChecks from './cross-checks';
import * as boardLines from './lines';

// Local constants let V8 inline these.
const { isBlank, letterOf } = tiles;
const { checkLine, checkSquare } = crossChecks;
const { crossIndex, indexOf, lines, DOWN, LINE_BITS, SQUARES } = boardLines;
const { letterAt, tilePoints, letterMultiplier, wordMultiplier } = lines;
const { allowed, crossLength, crossPoints, liveLines, taken, centre } = lines;

/** For each square that has changed: its index, and what it held. A tile changes six at most. */
export const CHANGE_SIZE = 4;
export const changes = new Int32Array(CHANGE_SIZE * 4 * SQUARES);
let changesSize = 0;

let loadedVariant: Variant | undefined;
let points: readonly number[] = [];

/** Call `startCrossChecks` first. */
export function loadTiles({ variant, cells }: Board, letters: GraphLetters): void {
  if (variant !== loadedVariant) loadLayout(variant);
  const { width, height } = variant;
  ({ points } = letters);
  changesSize = 0;
  letterAt.fill(-1);
  for (const array of [allowed, crossLength, crossPoints, taken, centre]) array.fill(0);
  let isEmpty = true;
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++) {
      const tile = cells[row * width + column];
      if (tile === EMPTY) continue;
      const across = ((row + 1) << LINE_BITS) | (column + 1);
      const down = crossIndex(across);
      const letter = letters.toGraph[letterOf(tile)];
      letterAt[across] = letterAt[down] = letter;
      tilePoints[across] = tilePoints[down] = isBlank(tile) ? 0 : points[letter];
      taken[across >> LINE_BITS] |= 1 << across;
      taken[down >> LINE_BITS] |= 1 << down;
      isEmpty = false;
    }
  for (const direction of isEmpty ? DIRECTIONS : []) {
    const at = indexOf(variant.centre, direction);
    centre[at >> LINE_BITS] = 1 << at;
  }
  for (const line of liveLines) checkLine(line);
}

function loadLayout(variant: Variant): void {
  const { premiums, width, height } = (loadedVariant = variant);
  wordMultiplier.fill(0);
  premiums.forEach(({ letter, word }, cell) => {
    const across = indexOf({ row: Math.floor(cell / width), column: cell % width }, 'across');
    letterMultiplier[across] = letterMultiplier[crossIndex(across)] = letter;
    wordMultiplier[across] = wordMultiplier[crossIndex(across)] = word;
  });
  lines.lineLengths.set([width, height]);
  liveLines.length = 0;
  for (let row = 1; row <= height; row++) liveLines.push(row);
  for (let column = 1; column <= width; column++) liveLines.push((DOWN >> LINE_BITS) + column);
}

/** The mark that `takeBack` returns to. */
export const markChanges = (): number => changesSize;

function remember(at: number): void {
  changes[changesSize] = at;
  changes[changesSize + 1] = allowed[at];
  changes[changesSize + 2] = crossLength[at];
  changes[changesSize + 3] = crossPoints[at];
  changesSize += CHANGE_SIZE;
}

/** No tile may go on this empty square, until that is taken back. */
export function closeSquare(at: number): void {
  remember(at);
  allowed[at] = 0;
}

function put(at: number, tile: tiles.Tile): void {
  closeSquare(at);
  taken[at >> LINE_BITS] |= 1 << at;
  letterAt[at] = letterOf(tile);
  tilePoints[at] = isBlank(tile) ? 0 : points[letterOf(tile)];
}

/** Puts down one tile of a play, in the graph's numbers. After the last, call `recheckEnds` for any of them. */
export function putTile(at: number, tile: tiles.Tile): void {
  put(at, tile);
  put(crossIndex(at), tile);
  recheckEnds(crossIndex(at));
}

/** A run of tiles has grown, so other letters fit the squares at its ends. */
export function recheckEnds(inRun: number): void {
  for (let stride = -1; stride <= 1; stride += 2) {
    let end = inRun + stride;
    while (letterAt[end] >= 0) end += stride;
    if (wordMultiplier[end] === 0) continue;
    remember(crossIndex(end));
    checkSquare(crossIndex(end));
  }
}

/** Only empty squares change, so each is empty again. */
export function takeBack(mark: number): void {
  while (changesSize > mark) {
    changesSize -= CHANGE_SIZE;
    const at = changes[changesSize];
    taken[at >> LINE_BITS] &= ~(1 << at);
    letterAt[at] = -1;
    allowed[at] = changes[changesSize + 1];
    crossLength[at] = changes[changesSize + 2];
    crossPoints[at] = changes[changesSize + 3];
  }
}
