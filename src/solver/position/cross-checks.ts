// Which letters may go on an empty square, given the tiles across it.
import * as graphNodes from '../../lexicon/graph/nodes';
import type { WordFilter } from '../../lexicon/graph/word-filter';
import { MAX_LETTERS } from '../../rules/tile';
import * as boardLines from './lines';

// Local constants let V8 inline these.
const { follow, BACKWARD_ROOT_SLOT, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;
const { crossIndex, LINE_BITS } = boardLines;
const { letterAt, tilePoints, allowed, crossLength, crossPoints, taken, lineLengths } =
  boardLines.lines;

let graph: Uint32Array = new Uint32Array(0);
let filter: WordFilter | undefined;
let playable = 0;

/** Most cross words have two letters. For each letter: those that may follow it, then those that may go before. */
const pairs = new Int32Array(2 * MAX_LETTERS);
const isPairKnown = new Uint8Array(2 * MAX_LETTERS);

/** `letters` has a bit for each letter that anyone could put down. A graph with house words is rewritten for each search. */
export function startCrossChecks(
  wordGraph: Uint32Array,
  wordFilter: WordFilter | undefined,
  letters: number,
  hasHouseWords: boolean,
): void {
  if (hasHouseWords || wordGraph !== graph || wordFilter !== filter) isPairKnown.fill(0);
  [graph, filter, playable] = [wordGraph, wordFilter, letters];
}

/** For a line whose squares are all cleared. Most have no tile across them, and take any letter. */
export function checkLine(line: number): void {
  const dead = line << LINE_BITS;
  const last = dead + lineLengths[line >> LINE_BITS];
  const tiles = taken[line];
  for (let at = dead + 1; at <= last; at++) allowed[at] = playable & (((tiles >> at) & 1) - 1);
  for (let rest = (taken[line - 1] | taken[line + 1]) & ~tiles; rest !== 0; rest &= rest - 1)
    checkSquare(dead + 31 - Math.clz32(rest & -rest));
}

export function checkSquare(at: number): void {
  const cross = crossIndex(at);
  let start = cross;
  let end = cross;
  let points = 0;
  while (letterAt[start - 1] >= 0) points += tilePoints[--start];
  while (letterAt[end + 1] >= 0) points += tilePoints[++end];
  crossPoints[at] = points;
  if (start === end) {
    crossLength[at] = 0;
    allowed[at] = playable;
    return;
  }
  crossLength[at] = end - start + 1;
  if (end - start > 1) {
    allowed[at] = lettersThatFit(playable, start, cross, end);
    return;
  }
  const pair = start < cross ? letterAt[start] : MAX_LETTERS + letterAt[end];
  if (isPairKnown[pair] === 0) pairs[pair] = lettersThatFit(-1, start, cross, end);
  isPairKnown[pair] = 1;
  allowed[at] = pairs[pair] & playable;
}

function lettersThatFit(tried: number, start: number, cross: number, end: number): number {
  const fitting = lettersThatSpell(graph, tried, start, cross, end);
  if (filter === undefined || fitting === 0) return fitting;
  const listed = lettersThatSpell(filter.graph, fitting, start, cross, end);
  return filter.isAllowList ? listed : fitting & ~listed;
}

/** Those of the `tried` letters that, put at `cross`, make the squares from `start` to `end` a word of the graph. */
function lettersThatSpell(
  words: Uint32Array,
  tried: number,
  start: number,
  cross: number,
  end: number,
): number {
  // Read in from the longer side, so that little is left to try for each letter.
  const forward = cross - start >= end - cross;
  const stride = forward ? 1 : -1;
  let node = words[forward ? FORWARD_ROOT_SLOT : BACKWARD_ROOT_SLOT] | 0;
  for (let next = forward ? start : end; next !== cross; next += stride)
    node = follow(words, node, letterAt[next]);
  let fitting = 0;
  for (let rest = words[node] | 0, arc = node + 2; rest !== 0; arc++) {
    const bit = rest & -rest;
    rest ^= bit;
    if ((bit & tried) === 0) continue;
    let last = words[arc] | 0;
    for (let next = cross + stride; last !== NOWHERE && letterAt[next] >= 0; next += stride)
      last = follow(words, last, letterAt[next]);
    fitting |= bit & -(words[last + 1] & 1);
  }
  return fitting;
}
