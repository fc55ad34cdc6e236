// Lists the spans of the board, each with an upper bound on the value of any play there. A span is a
// stretch of one line that a play's main word could fill exactly. For example, the line `..A.` has the
// spans `.A`, `A.`, `..A`, `.A.` and `..A.`.
//
// The spans are searched from the highest bound down. Each good play that is found raises the move
// list's cutoff, and the search ends when no remaining bound reaches the cutoff. About four spans
// in five are never searched.
//
// A bound assumes the best of everything: the best subset of the rack with the right number of tiles,
// and on each premium square the highest tile that fits there.
import * as anagrams from '../../../lexicon/graph/anagram-index';
import { MAX_SIDE } from '../../../rules/square';
import type { EngineBoard } from '../board/board';
import * as squareIndexes from '../board/squares';
import * as branchless from './branchless';
import type { MoveList } from './move-list';
import type { Rack, SpanSearch } from './search';
import * as subsetGroups from './subset-table';
import type { SubsetTable } from './subset-table';

// Local constants let V8 inline these.
const { mayBeWord, LETTER_KEYS } = anagrams;
const { anyOf, higherOf, lowerOf } = branchless;
const { LINE_BITS, SQUARES } = squareIndexes;
const { GROUPS, ONE_BOARD_TILE } = subsetGroups;

/** The offsets of a span's four integers in `spans`. */
const BOUND = 0;
/**
 * The span's first square, then five bits for its length, then five bits for its group of rack
 * subsets (see subset-table.ts).
 */
const SHAPE = 1;
const BOARD_KEY = 2;
const NEXT_IN_BUCKET = 3;
const SPAN_SIZE = 4;
/** Spans are sorted only roughly, into buckets by how far their bounds are below the highest. */
const BUCKETS = 64;
/** A square too far away for any play to reach. It is used when there is no anchor to the right. */
const FAR = SQUARES + MAX_SIDE;

/** The span runs from `start` to just before `end`. `boardKey` is the anagram key of its board tiles. */
export type SearchSpan = (
  search: SpanSearch,
  start: number,
  end: number,
  group: number,
  bound: number,
  boardKey: number,
) => void;

export interface SpanList {
  /**
   * Facts about each empty square of a span, for the current rack. They are worked out while the
   * spans are listed, and span-search.ts reuses them.
   */
  readonly emptySquares: {
    /**
     * The letters that the rack could put on the square, and the most points of any such letter.
     */
    readonly options: Int32Array;
    readonly bestPoints: Int32Array;
    /** The square's word multiplier if a tile there forms a cross word, and otherwise 0. */
    readonly crossMultiplier: Int32Array;
    /** The next empty square in the line, and the points of the board tiles on the way there. */
    readonly nextEmpty: Int32Array;
    readonly runPoints: Int32Array;
  };
  /** Calls `searchSpan` for each span that may hold one of the plays that the move list wants. */
  readonly forEachSpan: (search: SpanSearch, searchSpan: SearchSpan) => void;
}

export function createSpanList(board: EngineBoard, list: MoveList, table: SubsetTable): SpanList {
  const { letterAt, tilePoints, letterMultiplier, wordMultiplier, letterPoints } = board;
  const { allowed, crossLength, crossPoints, beforeRun, afterRun } = board;
  const { lines, lineLengths, anchorsOf } = board;
  const { bestBaseValues, mostPoints, boardLetters } = table.groups;
  const { keys } = table.subsets;
  const { loadRack } = table;
  const bySquare = (): Int32Array => new Int32Array(SQUARES);
  const emptySquares = {
    options: bySquare(),
    bestPoints: bySquare(),
    crossMultiplier: bySquare(),
    nextEmpty: bySquare(),
    runPoints: bySquare(),
  };
  const { options, bestPoints, crossMultiplier, nextEmpty, runPoints } = emptySquares;
  /** The anagram key of the board tiles between a square and the next empty square. */
  const runKeys = bySquare();
  /** The most points that a square adds to the main word, by its letter premium and the board tiles after it. */
  const mainWordGain = bySquare();
  /** The most that a square's cross word can score. */
  const crossWordGain = bySquare();
  /**
   * One letter bit for each of the rack's tiles, with the most points first. A last entry has every
   * bit set, as a blank would, so a scan for a tile that fits always ends.
   */
  const rackBits = new Int32Array(MAX_SIDE);
  const rackPoints = new Int32Array(MAX_SIDE);
  /** By group: the part of a bound that no premium multiplies, which is the leave and the bonus. */
  const flatValues = new Int32Array(GROUPS);
  /** The first span is left unused, so that 0 can end a bucket. */
  const spans = new Int32Array(SPAN_SIZE * (2 + 2 * MAX_SIDE * MAX_SIDE * ONE_BOARD_TILE));
  const buckets = new Int32Array(BUCKETS);

  function forEachSpan(search: SpanSearch, searchSpan: SearchSpan): void {
    const { scale } = search.common;
    loadRack(search);
    sortByPoints(search.rack);
    for (let group = 0; group < GROUPS; group++)
      flatValues[group] = bestBaseValues[group] - scale * mostPoints[group];
    for (let group = search.tileCount; group < GROUPS; group += ONE_BOARD_TILE)
      flatValues[group] += scale * search.bonus;
    let size = SPAN_SIZE;
    for (let at = 0; at < lines.length; at++) size = addSpansOfLine(search, lines[at], size);

    let top = list.cutoff;
    for (let span = SPAN_SIZE; span < size; span += SPAN_SIZE)
      top = higherOf(top, spans[span + BOUND]);
    const shift = 32 - Math.clz32(scale);
    for (let bucket = 0; bucket < BUCKETS; bucket++) buckets[bucket] = 0;
    for (let span = SPAN_SIZE; span < size; span += SPAN_SIZE) {
      const bucket = lowerOf(BUCKETS - 1, (top - spans[span + BOUND]) >> shift);
      spans[span + NEXT_IN_BUCKET] = buckets[bucket];
      buckets[bucket] = span;
    }
    // A span whose bound equals the cutoff is still searched, because one of its plays may win the tie.
    for (let bucket = 0; bucket < BUCKETS && top - (bucket << shift) >= list.cutoff; bucket++)
      for (let span = buckets[bucket]; span !== 0; span = spans[span + NEXT_IN_BUCKET]) {
        const bound = spans[span + BOUND];
        if (bound < list.cutoff) continue;
        const shape = spans[span + SHAPE];
        const start = shape >> 10;
        const end = start + ((shape >> 5) & 31);
        searchSpan(search, start, end, shape & 31, bound, spans[span + BOARD_KEY]);
      }
  }

  function sortByPoints({ letters }: Rack): void {
    for (let count = 0; count < letters.length; count++) {
      const points = letterPoints[letters[count]];
      let at = count;
      for (; at > 0 && rackPoints[at - 1] < points; at--) {
        rackBits[at] = rackBits[at - 1];
        rackPoints[at] = rackPoints[at - 1];
      }
      rackBits[at] = 1 << letters[count];
      rackPoints[at] = points;
    }
    rackBits[letters.length] = -1;
    rackPoints[letters.length] = 0;
  }

  /**
   * Writes the line's spans into `spans` at the index `from`, and returns the index after the last
   * of them. The line is read from right to left, so that when a span's first square is reached,
   * the facts about its other squares are already known.
   */
  function addSpansOfLine(search: SpanSearch, line: number, from: number): number {
    const anchors = anchorsOf(line);
    if (anchors === 0) return from;
    const { tileCount, rack } = search;
    const playable = rack.blanks > 0 ? -1 : rack.mask;
    const border = line << LINE_BITS;
    const firstAnchor = border + 31 - Math.clz32(anchors & -anchors);
    const leftmost = Math.max(border + 1, firstAnchor + 1 - tileCount);
    let next = border + lineLengths[line >> LINE_BITS] + 1;
    let size = from;
    let points = 0;
    let key = 0;
    // The nearest anchor to the right, and how many empty squares in a row the rack could fill.
    let anchor = FAR;
    let room = 0;
    // What the letter premiums add, and what the word premiums multiply by, on the squares from
    // here to just before that anchor.
    let leadInGain = 0;
    let leadInMultiplier = 1;
    for (let at = next - 1; at >= leftmost; at--) {
      if (letterAt[at] >= 0) {
        points += tilePoints[at];
        key = (key + LETTER_KEYS[letterAt[at]]) | 0;
        continue;
      }
      const fitting = allowed[at] & playable & beforeRun[at];
      if (fitting === 0) {
        anchor = FAR;
        room = 0;
      } else {
        let tile = 0;
        if (((anchors >> at) & 1) === 0) {
          // A square that is not an anchor touches no tile. It has no cross word, so the rack's
          // highest tile fits there.
          crossMultiplier[at] = crossWordGain[at] = 0;
          mainWordGain[at] = Math.imul(letterMultiplier[at] - 1, rackPoints[0]);
          leadInGain = (leadInGain + mainWordGain[at]) | 0;
          leadInMultiplier = Math.imul(leadInMultiplier, wordMultiplier[at]);
        } else {
          while ((rackBits[tile] & fitting) === 0) tile++;
          const withPremium = Math.imul(letterMultiplier[at], rackPoints[tile]);
          const crossTimes = Math.imul(anyOf(crossLength[at]), wordMultiplier[at]);
          crossMultiplier[at] = crossTimes;
          crossWordGain[at] = Math.imul(crossPoints[at] + withPremium, crossTimes);
          mainWordGain[at] = withPremium - rackPoints[tile] + points;
          anchor = at;
          leadInGain = 0;
          leadInMultiplier = 1;
        }
        options[at] = fitting;
        bestPoints[at] = rackPoints[tile];
        nextEmpty[at] = next;
        runPoints[at] = points;
        runKeys[at] = key;
        room = lowerOf(room + 1, tileCount);
        if (anchor - at < tileCount && (fitting & afterRun[at]) !== 0)
          size = addSpansFrom(search, at, anchor, room, leadInGain, leadInMultiplier, size);
      }
      next = at;
      points = key = 0;
    }
    return size;
  }

  /**
   * Adds the spans whose first new tile is on `first`. There is one span for each number of new
   * tiles, from the fewest that cover the anchor up to `room`.
   */
  function addSpansFrom(
    search: SpanSearch,
    first: number,
    anchor: number,
    room: number,
    leadInGain: number,
    leadInMultiplier: number,
    from: number,
  ): number {
    const { cutoff } = list;
    const { indexedLengths } = search;
    const { scale, firstCovered, lastCovered } = search.common;
    let start = first;
    let mainWord = leadInGain;
    let key = 0;
    while (letterAt[start - 1] >= 0) {
      mainWord += tilePoints[--start];
      key = (key + LETTER_KEYS[letterAt[start]]) | 0;
    }
    const down = first >> (2 * LINE_BITS);
    if (start > firstCovered[down]) return from;
    const mustCover = lastCovered[down];
    // The board letters that the word passes through. Only the first letter of each run of tiles
    // gets a bit, since the letter matters only in a span with exactly one board tile.
    let through = (letterAt[start] >= 0 ? 1 : 0) << letterAt[start];
    let multiplier = leadInMultiplier;
    let crossWords = 0;
    let size = from;
    let at = anchor;
    for (let count = anchor - first + 1; count <= room; count++) {
      key = (key + runKeys[at]) | 0;
      mainWord = (mainWord + mainWordGain[at]) | 0;
      crossWords = (crossWords + crossWordGain[at]) | 0;
      multiplier = Math.imul(multiplier, wordMultiplier[at]);
      through |= (~letterAt[at + 1] >>> 31) << letterAt[at + 1];
      at = nextEmpty[at];
      const length = at - start;
      // The groups for no board tile and for one board tile are chosen with the anagram index. If
      // the index does not cover this length, the span must use the group that has every subset.
      const isWalked = (~indexedLengths >> length) & 1;
      const boardTileCount = lowerOf(2, length - count + 2 * isWalked);
      const group = boardTileCount * ONE_BOARD_TILE + count;
      const score = (Math.imul(mainWord + mostPoints[group], multiplier) + crossWords) | 0;
      const bound = (Math.imul(score, scale) + flatValues[group]) | 0;
      // To avoid a branch, the span is always written, but `size` moves past the span only if the
      // group has a subset that suits the span's board tiles, the span covers `mustCover`, and the
      // span's bound reaches the cutoff.
      const hasSubsets = anyOf(boardLetters[group] & (through | (anyOf(through) - 1)));
      const isWanted = ((mustCover - at) & (cutoff - 1 - bound)) >>> 31;
      spans[size + BOUND] = bound;
      spans[size + SHAPE] = (start << 10) | (length << 5) | group;
      spans[size + BOARD_KEY] = key;
      size += SPAN_SIZE * (hasSubsets & isWanted);
    }
    // A span that takes the whole rack has a high bound and would nearly always be searched, but
    // the rack seldom makes a word there. So the Bloom filter is asked now, and the span is dropped
    // if its letters make no word.
    const length = at - start;
    const isLastKept = size > from && ((spans[size - SPAN_SIZE + SHAPE] >> 5) & 31) === length;
    if (!isLastKept || room < search.tileCount) return size;
    if (search.rack.blanks > 0 || ((search.houseLengths >> length) & 1) !== 0) return size;
    const wordKey = (key + keys[search.common.subsets.whole]) | 0;
    return mayBeWord(search.index.filters[length], wordKey) === 0 ? size - SPAN_SIZE : size;
  }

  return { emptySquares, forEachSpan };
}
