// One walk of the forward graph, in alphabetical order. No word is spelled out unless it is on the page.
import { MAX_SIDE } from '../rules/square';
import { MAX_LETTERS, type Letter } from '../rules/tile';
import { amendGraph, type GraphSource } from './graph/amend';
import * as graphNodes from './graph/nodes';
import { pickPage, type FoundWords, type PageOptions } from './word-page';
import { compilePattern, fixedLength, type Pattern } from './word-pattern';
import { applyPostFilters, type PostFilters } from './post-filters';
import * as prefixBits from './prefix-bits';

// Local constants let V8 inline these.
const { countBits, maskOf, FORWARD_ROOT_SLOT, PREFIX_COUNT_SLOT } = graphNodes;
const { BLANKS_MASK, BLANKS_SHIFT, KEY_SHIFT, LENGTH_MASK, LETTER_SHIFT, PASSES_SHIFT } =
  prefixBits;

/** Each real tile of a search has a bit in one integer. */
export const MAX_SEARCH_TILES = 31;

export interface WordSearch extends PostFilters, PageOptions {
  readonly source: GraphSource;
  readonly excludes: readonly Letter[];
  readonly startsWith: readonly Letter[];
  readonly pattern: Pattern;
  readonly minLength: number;
  readonly sort: 'points' | 'length' | 'alpha';
}

/** What a real tile of each letter adds to the walk's tally, whose bits are those of a visited prefix. */
const stepOf = new Int32Array(MAX_LETTERS);
/** For each letter, a bit for each tile that bears it. */
const tileBits = new Int32Array(MAX_LETTERS);
const allowedAt = new Int32Array(MAX_SIDE + 1);
const patternBits = new Int32Array(MAX_LETTERS);
const FRAME = 7;
const stack = new Int32Array(FRAME * (MAX_SIDE + 1));
let prefixBuffer = new Int32Array(0);

export function searchWords(search: WordSearch): FoundWords {
  const { source, startsWith, endsWith, contains, required, pattern, tiles, sort, maxLength } =
    search;
  const minLength = Math.max(
    search.minLength,
    fixedLength(pattern),
    startsWith.length,
    endsWith.length,
    contains.length,
    required.length,
  );
  if (minLength > maxLength) return { total: 0, words: [] };

  const blankKey = sort === 'length' ? 1 : 0;
  search.points.forEach(
    (points, letter) =>
      (stepOf[letter] = 1 + ((sort === 'points' ? points : blankKey) << KEY_SHIFT)),
  );
  const blankStep = 1 - (1 << BLANKS_SHIFT) + (blankKey << KEY_SHIFT);
  allowedAt.fill(~maskOf(search.excludes)).fill(0, maxLength);
  startsWith.forEach((letter, at) => (allowedAt[at] &= 1 << letter));
  // Without tiles to draw on, every letter has a tile that is never used up.
  tileBits.fill(tiles ? 0 : 1);
  tiles?.letters.forEach((letter, tile) => (tileBits[letter] |= 1 << tile));

  const graph = amendGraph(source, 'forward');
  const mostSteps =
    graph[PREFIX_COUNT_SLOT] + (source.extraWords.length + source.bannedWords.length) * MAX_SIDE;
  if (prefixBuffer.length < mostSteps) prefixBuffer = new Int32Array(mostSteps);
  const held = tiles ? maskOf(tiles.letters) : -1;
  const { waiting, goal } = compilePattern(pattern, patternBits);
  const steps = walk(
    graph,
    prefixBuffer,
    waiting,
    31 - Math.clz32(goal),
    held,
    tiles?.blanks ?? 0,
    tiles ? -1 : 0,
    blankStep,
  );
  const visitedPrefixes = prefixBuffer.subarray(0, steps);
  applyPostFilters(visitedPrefixes, search);
  return pickPage(search, visitedPrefixes, minLength);
}

/**
 * Lists the prefixes that it visits, and returns how many. The time would go on mispredicted branches,
 * so there is no recursion, and the rack is updated with masks.
 */
function walk(
  nodes: Uint32Array,
  visitedPrefixes: Int32Array,
  waiting: number,
  goalShift: number,
  rackLetters: number,
  blanks: number,
  consumable: number,
  blankStep: number,
): number {
  // The current node: its next child, and the letters of that child and those after it.
  let arc = (nodes[FORWARD_ROOT_SLOT] + 2) | 0;
  let ahead = nodes[arc - 2] | 0;
  let held = rackLetters | 0;
  let options = ahead & allowedAt[0] & (blanks > 0 ? -1 : held);
  let unused = -1;
  let tally = blanks << BLANKS_SHIFT;
  let pattern = 1;
  let top = 0;
  let steps = 0;
  for (;;) {
    if (options === 0) {
      if (top === 0) return steps;
      top -= FRAME;
      arc = stack[top];
      options = stack[top + 1];
      tally = stack[top + 2];
      held = stack[top + 3];
      unused = stack[top + 4];
      ahead = stack[top + 5];
      pattern = stack[top + 6];
    }
    const bit = options & -options;
    const letter = 31 - Math.clz32(bit);
    options ^= bit;
    const nextPattern = ((pattern & patternBits[letter]) << 1) | (pattern & waiting);
    if (nextPattern === 0) continue;

    // The widest searches skip no letter, and so never wait for a count.
    const skipped = ahead & ((bit - 1) | 0);
    if (skipped !== 0) arc = (arc + countBits(skipped)) | 0;
    const child = nodes[arc] | 0;

    // The walk comes back to this node only if it has other letters left.
    stack[top] = arc + 1;
    stack[top + 1] = options;
    stack[top + 2] = tally;
    stack[top + 3] = held;
    stack[top + 4] = unused;
    stack[top + 5] = ahead ^ skipped ^ bit;
    stack[top + 6] = pattern;
    top += FRAME & ((options | -options) >> 31);

    // A real tile goes first, so blanks stand only for what the tiles lack, which costs least.
    const copies = unused & tileBits[letter];
    const tile = copies & -copies & consumable;
    const ifBlank = (copies - 1) >> 31;
    unused ^= tile;
    held &= ~(bit & (((copies ^ tile) - 1) >> 31));
    tally = (tally + ((stepOf[letter] & ~ifBlank) | (blankStep & ifBlank))) | 0;
    pattern = nextPattern;
    arc = (child + 2) | 0;
    ahead = nodes[child] | 0;

    visitedPrefixes[steps++] =
      tally |
      (letter << LETTER_SHIFT) |
      ((nodes[child + 1] & (pattern >> goalShift)) << PASSES_SHIFT);
    options = ahead & allowedAt[tally & LENGTH_MASK] & (held | (-(tally & BLANKS_MASK) >> 31));
  }
}
