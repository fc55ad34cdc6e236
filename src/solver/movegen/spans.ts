// A span is a stretch of one line that a play's word could fill exactly. Each gets a bound, a key
// that no play there beats, and they are searched from the highest bound down to the list's floor.
import * as anagrams from '../../lexicon/graph/anagram-index';
import * as graphNodes from '../../lexicon/graph/nodes';
import { MAX_SIDE } from '../../rules/square';
import * as boardLines from '../position/lines';
import * as branchless from './branchless';
import type { PlayList } from './play-list';
import * as rackParts from './rack-parts';
import * as scorer from './score-word';

// Local constants let V8 inline these.
const { mayBeWord, LETTER_KEYS } = anagrams;
const { anyOf, higherOf, lowerOf } = branchless;
const { follow, BACKWARD_ROOT_SLOT, FORWARD_ROOT_SLOT } = graphNodes;
const { anchorsOf, lines, LINE_BITS, SQUARES } = boardLines;
const { letterAt, tilePoints, letterMultiplier, wordMultiplier } = lines;
const { allowed, crossLength, crossPoints, liveLines, lineLengths } = lines;
const { THROUGH_ONE } = rackParts;
const { bestKey, mostPoints, completing } = rackParts.groups;
const { pointsOf, mustStartBy, mustEndAfter } = scorer.scoring;

export interface SpanSearch {
  readonly graph: Uint32Array;
  readonly list: PlayList;
  /** The rack's letters, in the graph's numbers. */
  readonly letters: readonly number[];
  readonly blanks: number;
  /** What playing every tile of this rack adds. */
  readonly bonus: number;
  readonly scale: number;
  /** The anagram index's, and the key of the rack's letters. */
  readonly filter: Int32Array;
  readonly wholeKey: number;
  /** A bit for each length that a house word has. The index knows nothing of those. */
  readonly houseLengths: number;
  /** A bit for each length whose words are looked up, and not walked. */
  readonly indexedLengths: number;
}

/** What is known of each empty square, for this rack. */
export const spanSquares = {
  /** The letters that the rack could put there, and the most points of one. */
  options: new Int32Array(SQUARES),
  most: new Int32Array(SQUARES),
  /** Its word multiplier if it has a cross word, or else 0. */
  crossMultiplier: new Int32Array(SQUARES),
  /** The next empty square, and the points and the anagram key of the tiles before that. */
  nextEmpty: new Int32Array(SQUARES),
  runPoints: new Int32Array(SQUARES),
  runKey: new Int32Array(SQUARES),
};
const { options, most, crossMultiplier, nextEmpty, runPoints, runKey } = spanSquares;
/** For each empty square, as keys: the most that it adds to the main word besides its tile's points, and in its cross word. */
const mainAdded = new Int32Array(SQUARES);
const crossAdded = new Int32Array(SQUARES);

/** Each span is its bound; its start, length and group of parts; and the next span of its bucket. */
const SPAN_SIZE = 3;
const spans = new Int32Array(SPAN_SIZE * (2 + 2 * MAX_SIDE * MAX_SIDE * THROUGH_ONE));
/** Spans are sorted only roughly, into buckets by how far they are below the highest bound. */
const BUCKETS = 64;
const buckets = new Int32Array(BUCKETS);

/** The rack's letters as bits, the highest in points first, and then every bit for a blank. */
const letterBits = new Int32Array(MAX_SIDE);
const letterPoints = new Int32Array(MAX_SIDE);
/** By group: what a span's bound has besides the board's share, and what each multiple of the word adds to that. */
const baseKeys = new Int32Array(3 * THROUGH_ONE);
const rackKeys = new Int32Array(3 * THROUGH_ONE);
let graph: Uint32Array = new Uint32Array(0);
const FAR = SQUARES + MAX_SIDE;

/** Calls `searchSpan` for each span that may hold one of the plays that the list wants. */
export function forEachSpan(
  search: SpanSearch,
  searchSpan: (start: number, end: number, group: number, bound: number) => void,
): void {
  const { list, letters, blanks } = search;
  ({ graph } = search);
  let playable = blanks > 0 ? -1 : 0;
  for (let count = 0; count < letters.length; count++) {
    const points = pointsOf[letters[count]];
    let at = count;
    for (; at > 0 && letterPoints[at - 1] < points; at--) {
      letterBits[at] = letterBits[at - 1];
      letterPoints[at] = letterPoints[at - 1];
    }
    playable |= letterBits[at] = 1 << letters[count];
    letterPoints[at] = points;
  }
  letterBits[letters.length] = -1;
  letterPoints[letters.length] = 0;
  const tiles = letters.length + blanks;
  for (let group = 0; group < baseKeys.length; group++) {
    rackKeys[group] = search.scale * mostPoints[group];
    baseKeys[group] = bestKey[group] - rackKeys[group];
  }
  for (let group = tiles; group < baseKeys.length; group += THROUGH_ONE)
    baseKeys[group] += search.scale * search.bonus;
  let size = SPAN_SIZE;
  for (let index = 0; index < liveLines.length; index++)
    size = addSpansOf(liveLines[index], size, playable, tiles, search);

  let top = list.floor;
  for (let span = SPAN_SIZE; span < size; span += SPAN_SIZE) top = higherOf(top, spans[span]);
  const shift = 32 - Math.clz32(search.scale);
  for (let bucket = 0; bucket < BUCKETS; bucket++) buckets[bucket] = 0;
  for (let span = SPAN_SIZE; span < size; span += SPAN_SIZE) {
    const bucket = lowerOf(BUCKETS - 1, (top - spans[span]) >> shift);
    spans[span + 2] = buckets[bucket];
    buckets[bucket] = span;
  }
  // A span whose bound equals the floor is still searched: one of its plays may win the tie.
  for (let bucket = 0; bucket < BUCKETS && top - (bucket << shift) >= list.floor; bucket++)
    for (let span = buckets[bucket]; span !== 0; span = spans[span + 2]) {
      if (spans[span] < list.floor) continue;
      const start = spans[span + 1] >> 10;
      searchSpan(start, start + ((spans[span + 1] >> 5) & 31), spans[span + 1] & 31, spans[span]);
    }
}

/** Goes from right to left, so that a span's later squares are ready before its first. Returns the new size. */
function addSpansOf(
  line: number,
  from: number,
  playable: number,
  tiles: number,
  search: SpanSearch,
): number {
  const anchors = anchorsOf(line);
  if (anchors === 0) return from;
  const { scale } = search;
  const dead = line << LINE_BITS;
  const leftmost = Math.max(dead + 1, dead + 32 - Math.clz32(anchors & -anchors) - tiles);
  let next = dead + lineLengths[line >> LINE_BITS] + 1;
  let size = from;
  let points = 0;
  let key = 0;
  /** The nearest anchor, and how many squares in a row the rack could fill. */
  let anchor = FAR;
  let room = 0;
  for (let at = next - 1; at >= leftmost; at--) {
    if (letterAt[at] >= 0) {
      points += tilePoints[at];
      key = (key + LETTER_KEYS[letterAt[at]]) | 0;
      continue;
    }
    let fitting = allowed[at] & playable;
    if (next - at > 2 && fitting !== 0) fitting &= lettersBefore(at + 1, next);
    if (fitting === 0) {
      anchor = FAR;
      room = 0;
    } else {
      let tile = 0;
      while ((letterBits[tile] & fitting) === 0) tile++;
      const premium = Math.imul(letterMultiplier[at], letterPoints[tile]);
      const across = Math.imul(anyOf(crossLength[at]), wordMultiplier[at]);
      options[at] = fitting;
      most[at] = letterPoints[tile];
      crossMultiplier[at] = across;
      nextEmpty[at] = next;
      runPoints[at] = points;
      runKey[at] = key;
      mainAdded[at] = Math.imul(premium - letterPoints[tile] + points, scale);
      crossAdded[at] = Math.imul(crossPoints[at] + premium, Math.imul(across, scale));
      room = lowerOf(room + 1, tiles);
      anchor = lowerOf(anchor, at + FAR * (~(anchors >> at) & 1));
      if (anchor - at < tiles) size = addSpansFrom(at, anchor, room, size, tiles, search);
    }
    next = at;
    points = key = 0;
  }
  return size;
}

/** The letters that come just before these tiles in some word. */
function lettersBefore(start: number, end: number): number {
  let node = graph[BACKWARD_ROOT_SLOT] | 0;
  for (let at = end - 1; at >= start; at--) node = follow(graph, node, letterAt[at]);
  return graph[node] | 0;
}

/** The letters that come next in the words that start with these tiles. */
function lettersAfter(start: number, end: number): number {
  let node = graph[FORWARD_ROOT_SLOT] | 0;
  for (let at = start; at < end; at++) node = follow(graph, node, letterAt[at]);
  return graph[node] | 0;
}

/** Adds each span whose first new tile is at `first`. Premiums are taken to get the highest tile that fits. */
function addSpansFrom(
  first: number,
  anchor: number,
  room: number,
  from: number,
  tiles: number,
  search: SpanSearch,
): number {
  const {
    list: { floor },
    scale,
    indexedLengths,
  } = search;
  let start = first;
  let main = 0;
  let key = 0;
  while (letterAt[start - 1] >= 0) {
    main += Math.imul(tilePoints[--start], scale);
    key = (key + LETTER_KEYS[letterAt[start]]) | 0;
  }
  if (first - start > 1 && (lettersAfter(start, first) & options[first]) === 0) return from;
  const down = first >> (2 * LINE_BITS);
  if (start > mustStartBy[down]) return from;
  const mustPass = higherOf(anchor, mustEndAfter[down]);
  // A bit for each letter that lies in the span. An empty square's -1 gives none.
  let through = (letterAt[start] >= 0 ? 1 : 0) << letterAt[start];
  let multiplier = 1;
  let crossing = 0;
  let size = from;
  let at = first;
  for (let count = 1; count <= room; count++) {
    key = (key + runKey[at]) | 0;
    main = (main + mainAdded[at]) | 0;
    crossing = (crossing + crossAdded[at]) | 0;
    multiplier = Math.imul(multiplier, wordMultiplier[at]);
    through |= (~letterAt[at + 1] >>> 31) << letterAt[at + 1];
    at = nextEmpty[at];
    const length = at - start;
    const isWalked = (~indexedLengths >> length) & 1;
    const lying = lowerOf(2, length - count + 2 * isWalked);
    const group = lying * THROUGH_ONE + count;
    const bound = (Math.imul(main + rackKeys[group], multiplier) + crossing + baseKeys[group]) | 0;
    // The span is written in any case, and kept only if all three hold.
    const hasParts = anyOf(completing[group] & (through | (anyOf(through) - 1)));
    const isWanted = ((mustPass - at) & (floor - 1 - bound)) >>> 31;
    spans[size] = bound;
    spans[size + 1] = (start << 10) | (length << 5) | group;
    size += SPAN_SIZE * (hasParts & isWanted);
  }
  // A span for the whole rack has a high bound and is nearly always searched, but seldom holds a word.
  const isWhole = size > from && ((spans[size - 2] >> 5) & 31) === at - start && room === tiles;
  if (!isWhole || search.blanks > 0 || ((search.houseLengths >> (at - start)) & 1) !== 0)
    return size;
  return size - SPAN_SIZE * (1 - mayBeWord(search.filter, (key + search.wholeKey) | 0));
}
