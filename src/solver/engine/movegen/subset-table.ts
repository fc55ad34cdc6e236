// A table of facts about each subset of the rack, such as its points and its anagram key. A rack of
// seven tiles has up to 127 subsets, and the search for the best moves needs these facts in every
// span, so the facts are worked out once for each search.
//
// The subsets are put in groups, by their size and by how many board tiles they could make a word with.
// A span then looks at only one group. For example, with the rack AEIQRTZ:
//
//   no board tile      the group of size 2 has IQ (for QI) and AZ (for ZA), but not QZ
//   one board tile     the group of size 3 has IQZ, which makes a word with a U
//   more board tiles   the group has every subset of its size
//
// A group is sorted by base value, which is a subset's points without premiums plus the value of
// its leave. The search of a span can then stop at the first subset whose base value is too low.
import * as anagrams from '../../../lexicon/graph/anagram-index';
import { BLANK } from '../../../rules/tile';
import type { EngineBoard } from '../board/board';
import * as branchless from './branchless';
import type { Scorer } from './scorer';
import type { SpanSearch } from './search';

// Local constants let V8 inline these.
const { completingLetters, slotOf, LETTER_KEYS } = anagrams;
const { anyOf, higherOf, lowerOf } = branchless;

const MOST_TILES = 9;
const MOST_SUBSETS = 1 << MOST_TILES;

/**
 * A group's number is the size of its subsets plus one of the next three constants, which says how
 * many board tiles the word has.
 */
const NO_BOARD_TILE = 0;
export const ONE_BOARD_TILE = MOST_TILES + 1;
export const MORE_BOARD_TILES = 2 * ONE_BOARD_TILE;
export const GROUPS = 3 * ONE_BOARD_TILE;
/** Nine tiles have at most 126 subsets of one size. */
export const GROUP_BITS = 7;
/** Subsets are sorted only roughly, by a counting sort into 2 ** SORT_BITS steps of base value. */
const SORT_BITS = 6;

export interface SubsetTable {
  /** These arrays are indexed by the number of a subset. */
  readonly subsets: {
    /** The anagram key of the subset's letters, without its blanks. */
    readonly keys: Int32Array;
    readonly blanks: Int32Array;
    /** A bit for each letter that the subset could put down. */
    readonly letters: Int32Array;
    /** Bit n is set if the subset includes the tile `rack.letters[n]`. */
    readonly rackTiles: Int32Array;
    readonly points: Int32Array;
    /** The points of the subset's two highest tiles. */
    readonly highest: Int32Array;
    readonly secondHighest: Int32Array;
    /**
     * The base value, rounded up to the top of its step in the sort, so it is still an upper bound.
     */
    readonly baseValues: Int32Array;
    /**
     * A bit for each letter that may make a word when added to the subset. A subset with a blank
     * has every bit set.
     */
    readonly completing: Int32Array;
  };
  /** These arrays are indexed by the number of a group. */
  readonly groups: {
    /** A group's subsets start at `group << GROUP_BITS`, with the highest base value first. */
    readonly members: Int32Array;
    readonly sizes: Int32Array;
    readonly bestBaseValues: Int32Array;
    readonly mostPoints: Int32Array;
    /**
     * A bit for each letter that may make a word with one of the group's subsets. Only the groups
     * for one board tile rule letters out. An empty group has no bits set.
     */
    readonly boardLetters: Int32Array;
  };
  readonly loadRack: (search: SpanSearch) => void;
}

export function createSubsetTable({ letterPoints }: EngineBoard, scorer: Scorer): SubsetTable {
  const { leaveValues, setRack } = scorer;
  const bySubset = (): Int32Array => new Int32Array(MOST_SUBSETS);
  const subsets = {
    keys: bySubset(),
    blanks: bySubset(),
    letters: bySubset(),
    rackTiles: bySubset(),
    points: bySubset(),
    highest: bySubset(),
    secondHighest: bySubset(),
    baseValues: bySubset(),
    completing: bySubset(),
  };
  const groups = {
    members: new Int32Array(GROUPS << GROUP_BITS),
    sizes: new Int32Array(GROUPS),
    bestBaseValues: new Int32Array(GROUPS),
    mostPoints: new Int32Array(GROUPS),
    boardLetters: new Int32Array(GROUPS),
  };
  const { keys, blanks, letters, rackTiles, points, highest, secondHighest } = subsets;
  const { baseValues, completing } = subsets;
  const { members, sizes: groupSizes, bestBaseValues, mostPoints, boardLetters } = groups;
  const sizes = bySubset();
  /** 1 if the subset may be a word by itself. */
  const isWord = bySubset();
  const sortSteps = bySubset();
  const stepStarts = new Int32Array((1 << SORT_BITS) + 1);
  const sorted = bySubset();

  function loadRack({ common: search, rack, index }: SpanSearch): void {
    const { endings, stretches, longest } = index;
    const { toGraph } = search;
    const { kinds, counts, strides, whole } = search.subsets;
    setRack(search, rack);
    for (let kind = 0, tile = 0; kind < kinds.length; tile += counts[kind++]) {
      const letter = kinds[kind] === BLANK ? -1 : toGraph[kinds[kind]];
      addKind(letter, strides[kind], counts[kind], tile);
    }
    // The blank is the last kind of tile, so the subsets without a blank come first.
    const firstWithBlank = rack.blanks > 0 ? strides[kinds.length - 1] : whole + 1;
    // The body of this loop has no branch, so the processor can wait for several reads of the index
    // at once.
    for (let subset = 0; subset < firstWithBlank; subset++) {
      const slot = slotOf(stretches, keys[subset], lowerOf(longest, sizes[subset] + 1));
      completing[subset] = completingLetters(endings, slot, keys[subset]);
    }
    for (let subset = firstWithBlank; subset <= whole; subset++) completing[subset] = -1;

    // A subset may be a word if its last tile is among the completing letters of its other tiles.
    for (let kind = 0; kind < kinds.length; kind++) {
      const bit = kinds[kind] === BLANK ? -1 : 1 << toGraph[kinds[kind]];
      const stride = strides[kind];
      for (let subset = stride, end = stride * (counts[kind] + 1); subset < end; subset++)
        isWord[subset] = anyOf(completing[subset - stride] & bit);
    }
    sortByBaseValue(whole, search.scale);
    fillGroups(whole);
  }

  /**
   * Fills in the subsets whose last tile is `letter`, where -1 means a blank. Each such subset is
   * an earlier subset plus one tile, so its facts follow from the earlier subset's facts.
   */
  function addKind(letter: number, stride: number, count: number, firstTile: number): void {
    const isBlank = letter < 0 ? 1 : 0;
    const key = isBlank ? 0 : LETTER_KEYS[letter];
    const value = isBlank ? 0 : letterPoints[letter];
    const bit = isBlank ? -1 : 1 << letter;
    for (let copy = 0; copy < count; copy++) {
      const tile = 1 << (firstTile + copy);
      for (let from = copy * stride, end = from + stride; from < end; from++) {
        const subset = from + stride;
        sizes[subset] = sizes[from] + 1;
        keys[subset] = keys[from] + key;
        blanks[subset] = blanks[from] + isBlank;
        letters[subset] = letters[from] | bit;
        points[subset] = points[from] + value;
        rackTiles[subset] = rackTiles[from] | tile;
        highest[subset] = higherOf(highest[from], value);
        secondHighest[subset] = higherOf(secondHighest[from], lowerOf(highest[from], value));
      }
    }
  }

  function sortByBaseValue(whole: number, scale: number): void {
    let top = leaveValues[whole] + scale * points[whole];
    let bottom = top;
    for (let subset = 1; subset <= whole; subset++) {
      const value = (leaveValues[subset] + Math.imul(scale, points[subset])) | 0;
      baseValues[subset] = value;
      top = higherOf(top, value);
      bottom = lowerOf(bottom, value);
    }
    const shift = Math.max(0, 32 - Math.clz32(top - bottom) - SORT_BITS);
    for (let step = 0; step < stepStarts.length; step++) stepStarts[step] = 0;
    for (let subset = 1; subset <= whole; subset++) {
      const step = (sortSteps[subset] = (top - baseValues[subset]) >> shift);
      baseValues[subset] = top - (step << shift);
      stepStarts[step + 1]++;
    }
    for (let step = 1; step < stepStarts.length; step++) stepStarts[step] += stepStarts[step - 1];
    for (let subset = 1; subset <= whole; subset++)
      sorted[stepStarts[sortSteps[subset]]++] = subset;
  }

  function fillGroups(whole: number): void {
    for (let group = 0; group < GROUPS; group++)
      groupSizes[group] = boardLetters[group] = mostPoints[group] = 0;
    for (let at = 0; at < whole; at++) {
      const subset = sorted[at];
      const size = sizes[subset];
      join(NO_BOARD_TILE + size, subset, isWord[subset]);
      join(ONE_BOARD_TILE + size, subset, anyOf(completing[subset]));
      join(MORE_BOARD_TILES + size, subset, 1);
      boardLetters[ONE_BOARD_TILE + size] |= completing[subset];
    }
    for (let group = 0; group < GROUPS; group++) {
      bestBaseValues[group] = baseValues[members[group << GROUP_BITS]];
      if (group < ONE_BOARD_TILE || group >= MORE_BOARD_TILES)
        boardLetters[group] = 0 - anyOf(groupSizes[group]);
    }
  }

  /**
   * Adds the subset to the group if `belongs` is 1. To avoid a branch, the subset is also written
   * when `belongs` is 0, but the group's size then stays the same.
   */
  function join(group: number, subset: number, belongs: number): void {
    const size = groupSizes[group];
    members[(group << GROUP_BITS) + size] = subset;
    groupSizes[group] = size + belongs;
    mostPoints[group] = higherOf(mostPoints[group], points[subset] & ((0 - belongs) | 0));
  }

  return { subsets, groups, loadRack };
}
