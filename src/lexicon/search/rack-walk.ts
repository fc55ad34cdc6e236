// The words that a small rack spells, found by walking the forward graph in alphabetical order.
import { MAX_SIDE } from '../../rules/square';
import { MAX_LETTERS } from '../../rules/tile';
import * as forwardArcs from '../graph/forward-arcs';
import * as graphNodes from '../graph/nodes';
import type { SearchRack, WordSearch } from './word-query';

// Local constants let V8 inline these.
const { countBits } = graphNodes;
const { ARC_SIZE } = forwardArcs;

/**
 * The walk's `tally` packs three numbers. From the lowest bit: 5 bits for the length so far, 5 for
 * the blanks left, and the rest for the points.
 */
const LENGTH_MASK = 31;
const ONE_BLANK = 32;
const BLANKS_MASK = 31 * ONE_BLANK;
const POINTS_SHIFT = 10;

/** For each letter, how much more `tally` grows when a real tile is used than when a blank is. */
const gainOf = new Int32Array(MAX_LETTERS);
const allowedAt = new Int32Array(MAX_SIDE + 1);
const FRAME = 6;
const stack = new Int32Array(FRAME * (MAX_SIDE + 1));

/**
 * Writes the words' ids and points, and returns how many. Each array needs one spare entry, because
 * the walk writes an entry before it knows whether to keep it.
 */
export function walkRack(
  search: WordSearch,
  rack: SearchRack,
  ids: Int32Array,
  points: Int32Array,
): number {
  search.letters.points.forEach(
    (each, letter) => (gainOf[letter] = (each << POINTS_SHIFT) + ONE_BLANK),
  );
  allowedAt.fill(~search.excluded).fill(0, search.maxLength);
  search.allowedAt.forEach((mask, place) => (allowedAt[place] &= mask));
  const { tileBits, held, blanks } = rack;
  return walk(
    search.lexicon.forwardArcs,
    tileBits,
    held,
    blanks,
    -1 << search.minLength,
    ids,
    points,
  );
}

/**
 * Mispredicted branches would take most of the time, so the walk uses bit masks in place of
 * conditions, and its own stack in place of recursion.
 */
function walk(
  arcs: Int32Array,
  tileBits: Int32Array,
  rackLetters: number,
  blanks: number,
  lengths: number,
  ids: Int32Array,
  points: Int32Array,
): number {
  // The arc that led to the current node, and the letters still to try from there.
  let from = 0;
  let held = rackLetters | 0;
  let options = arcs[0] & allowedAt[0] & (blanks > 0 ? -1 : held);
  let unused = -1;
  let tally = (blanks * ONE_BLANK) | 0;
  let id = 0;
  let top = 0;
  let count = 0;
  for (;;) {
    if (options === 0) {
      if (top === 0) return count;
      top -= FRAME;
      from = stack[top];
      options = stack[top + 1];
      tally = stack[top + 2];
      held = stack[top + 3];
      unused = stack[top + 4];
      id = stack[top + 5];
    }
    const bit = options & -options;
    options ^= bit;

    // The walk comes back to this node only if it has other letters left.
    stack[top] = from;
    stack[top + 1] = options;
    stack[top + 2] = tally;
    stack[top + 3] = held;
    stack[top + 4] = unused;
    stack[top + 5] = id;
    top += FRAME & ((options | -options) >> 31);

    from = (arcs[from + 1] + Math.imul(ARC_SIZE, countBits(arcs[from] & ((bit - 1) | 0)))) | 0;
    const letter = 31 - Math.clz32(bit);
    const copies = unused & tileBits[letter];
    const tile = copies & -copies;
    unused ^= tile;
    held &= ~(bit & (((copies ^ tile) - 1) >> 31));
    tally = (tally + 1 - ONE_BLANK + (gainOf[letter] & (-copies >> 31))) | 0;
    const move = arcs[from + 2];
    id = (id + (move >> 1)) | 0;

    ids[count] = id;
    points[count] = tally >> POINTS_SHIFT;
    count = (count + (move & (lengths >> (tally & LENGTH_MASK)) & 1)) | 0;
    options = arcs[from] & allowedAt[tally & LENGTH_MASK] & (held | (-(tally & BLANKS_MASK) >> 31));
  }
}
