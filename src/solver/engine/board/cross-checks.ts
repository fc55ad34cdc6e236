// A cross-check is the set of letters that may go on an empty square, given the tiles that touch it from
// the other direction. For example, a play across that passes under the T of a vertical CAT must make a
// word of CAT?, so that square allows only the letters of such words as CATS and CATE.
//
// Cross-checks are worked out once for a board, so a search tests a letter with one AND and never
// reads a cross word.
import * as graphNodes from '../../../lexicon/graph/nodes';
import type { WordFilter } from '../../../lexicon/graph/word-filter';
import { MAX_LETTERS } from '../../../rules/tile';
import * as squareIndexes from './squares';
import type { Squares } from './squares';

// Local constants let V8 inline these.
const { follow, BACKWARD_ROOT_SLOT, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;
const { crossIndex, LINE_BITS } = squareIndexes;

/** A short pattern is a gap with one or two tiles, such as `A?`, `?AT` or `A?T`. There are five such shapes. */
const SHORT_PATTERNS = 5 * MAX_LETTERS ** 2;

/** The words that a play may form. */
export interface Vocabulary {
  /** The lexicon's word graph, with the words that the house rules add or ban ("house words"). */
  readonly graph: Uint32Array;
  readonly hasHouseWords: boolean;
  readonly filter: WordFilter | undefined;
  /** A bit for each letter that any player could put down. */
  readonly playable: number;
}

export interface CrossChecks {
  /** Checks every square of a board whose tiles have just been loaded. */
  readonly checkAll: (vocabulary: Vocabulary) => void;
  /** Checks one empty square again, against the vocabulary that `checkAll` was given. */
  readonly checkSquare: (at: number) => void;
}

export function createCrossChecks(squares: Squares): CrossChecks {
  const { letterAt, tilePoints, allowed, crossLength, crossPoints, filled } = squares;
  const { beforeRun, afterRun, lines, lineLengths } = squares;
  let words: Vocabulary = {
    graph: new Uint32Array(0),
    hasHouseWords: false,
    filter: undefined,
    playable: 0,
  };
  /** Most cross words are short, so what `checkSquare` finds for them is cached by pattern. */
  const cachedFitting = new Int32Array(SHORT_PATTERNS);
  const cachedContinuing = new Int32Array(SHORT_PATTERNS);
  const isCached = new Uint8Array(SHORT_PATTERNS);

  function checkAll(vocabulary: Vocabulary): void {
    const { graph, filter, hasHouseWords } = vocabulary;
    // `amendGraph` reuses one array for every set of house words. With house words, the same array
    // may therefore hold different words than last time, and the cache cannot be trusted.
    if (hasHouseWords || graph !== words.graph || filter !== words.filter) isCached.fill(0);
    words = vocabulary;
    for (const array of [allowed, crossLength, crossPoints]) array.fill(0);
    for (const array of [beforeRun, afterRun]) array.fill(-1);
    for (const line of lines) checkLine(line, vocabulary.playable);
  }

  function checkLine(line: number, playable: number): void {
    const border = line << LINE_BITS;
    const last = border + lineLengths[line >> LINE_BITS];
    const tiles = filled[line];
    // An empty square takes any letter, unless a neighbouring line has a tile beside it.
    for (let at = border + 1; at <= last; at++) allowed[at] = playable & (((tiles >> at) & 1) - 1);
    for (let rest = (filled[line - 1] | filled[line + 1]) & ~tiles; rest !== 0; rest &= rest - 1)
      checkSquare(border + 31 - Math.clz32(rest & -rest));
  }

  function checkSquare(at: number): void {
    const { graph, playable } = words;
    const gap = crossIndex(at);
    let start = gap;
    let end = gap;
    let points = 0;
    while (letterAt[start - 1] >= 0) points += tilePoints[--start];
    while (letterAt[end + 1] >= 0) points += tilePoints[++end];
    crossPoints[at] = points;
    crossLength[at] = end - start + 1;
    // The gap is the empty square in the cross word. The tiles on one side of the gap are read
    // once, and the tiles on the other side are read again for each letter that is tried. So
    // reading starts on the side with more tiles.
    const stride = gap - start >= end - gap ? 1 : -1;
    const from = stride > 0 ? start : end;
    // The letters that can come next to the longer side's tiles in some word, even a word that
    // needs more tiles. They are saved in `afterRun` or `beforeRun`.
    let continuing: number;
    if (end - start > 2) {
      const node = readUpTo(graph, from, gap, stride);
      allowed[at] = lettersThatFit(node, playable, from, gap, stride);
      continuing = graph[node] | 0;
    } else {
      const pattern = shortPatternOf(start, gap, end);
      if (isCached[pattern] === 0) {
        const node = readUpTo(graph, from, gap, stride);
        cachedFitting[pattern] = lettersThatFit(node, -1, from, gap, stride);
        cachedContinuing[pattern] = graph[node];
        isCached[pattern] = 1;
      }
      allowed[at] = cachedFitting[pattern] & playable;
      continuing = cachedContinuing[pattern];
    }
    afterRun[gap] = stride > 0 ? continuing : -1;
    beforeRun[gap] = stride > 0 ? -1 : continuing;
  }

  function shortPatternOf(start: number, gap: number, end: number): number {
    const shape = 2 * (end - start - 1) + gap - start;
    const firstLetter = letterAt[start < gap ? start : gap + 1];
    const lastLetter = letterAt[end > gap ? end : gap - 1];
    return (shape << 10) | (firstLetter << 5) | lastLetter;
  }

  /** The `tried` letters that complete the cross word, leaving out words that the filter hides. */
  function lettersThatFit(
    node: number,
    tried: number,
    from: number,
    gap: number,
    stride: number,
  ): number {
    const { graph, filter } = words;
    const fitting = lettersThatSpell(graph, node, tried, gap, stride);
    if (filter === undefined || fitting === 0) return fitting;
    const filterNode = readUpTo(filter.graph, from, gap, stride);
    const listed = lettersThatSpell(filter.graph, filterNode, fitting, gap, stride);
    return filter.isAllowList ? listed : fitting & ~listed;
  }

  /** The node that the tiles between `from` and the gap lead to. `stride` is 1 to read forwards, or -1 to read backwards. */
  function readUpTo(graph: Uint32Array, from: number, gap: number, stride: number): number {
    let node = graph[stride > 0 ? FORWARD_ROOT_SLOT : BACKWARD_ROOT_SLOT] | 0;
    for (let at = from; at !== gap; at += stride) node = follow(graph, node, letterAt[at]);
    return node;
  }

  /**
   * The `tried` letters that lead from `node`, through the tiles beyond the gap, to a whole word.
   */
  function lettersThatSpell(
    graph: Uint32Array,
    node: number,
    tried: number,
    gap: number,
    stride: number,
  ): number {
    let fitting = 0;
    for (let rest = graph[node] | 0, arc = node + 2; rest !== 0; arc++) {
      const bit = rest & -rest;
      rest ^= bit;
      if ((bit & tried) === 0) continue;
      let last = graph[arc] | 0;
      for (let next = gap + stride; last !== NOWHERE && letterAt[next] >= 0; next += stride)
        last = follow(graph, last, letterAt[next]);
      fitting |= bit & -(graph[last + 1] & 1);
    }
    return fitting;
  }

  return { checkAll, checkSquare };
}
