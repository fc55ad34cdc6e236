// Finds the plays in one span that may be among the best. Instead of trying tiles square by square,
// this search picks subsets of the rack, and looks up the words that each subset makes with the
// span's board tiles. A subset that cannot score enough is then dropped before any word is read.
//
// For example, take the span `.U..` and the rack AEIQRTZ. Each step costs more than the step
// before, so the cheap steps go first and leave fewer candidates:
//
//   1. Keep the subsets of three tiles that may make a word with a U, such as IQZ and ERT (TRUE).
//   2. Keep the subsets that could reach the list's cutoff on these squares. Perhaps only IQZ is left.
//   3. Look up the words of IQZ and U in the anagram index, which gives QUIZ.
//   4. Check that the word has its U in the right place and fits the cross-checks, and score it.
import * as anagrams from '../../../lexicon/graph/anagram-index';
import type { EngineBoard } from '../board/board';
import * as squareIndexes from '../board/squares';
import * as branchless from './branchless';
import type { MoveList } from './move-list';
import type { Scorer } from './scorer';
import type { SpanSearch } from './search';
import type { SearchSpan, SpanList } from './span-list';
import { createSpanWalker } from './span-walker';
import * as subsetGroups from './subset-table';
import type { SubsetTable } from './subset-table';
import { createWordLookup } from './word-lookup';

// Local constants let V8 inline these.
const { mayBeWord } = anagrams;
const { anyOf, higherOf, lowerOf } = branchless;
const { GROUP_BITS, MORE_BOARD_TILES, ONE_BOARD_TILE } = subsetGroups;

export function createSpanSearch(
  board: EngineBoard,
  list: MoveList,
  scorer: Scorer,
  table: SubsetTable,
  spanList: SpanList,
): SearchSpan {
  const { letterAt, tilePoints, letterMultiplier, wordMultiplier } = board;
  const { crossPoints, letterPoints } = board;
  const { newLetters, tilesLeft, leaveValues, narrowRack, scoreWord } = scorer;
  const { keys, blanks, letters, rackTiles, points, highest, secondHighest } = table.subsets;
  const { baseValues, completing } = table.subsets;
  const { members, sizes, bestBaseValues } = table.groups;
  const { options, bestPoints, crossMultiplier, nextEmpty, runPoints } = spanList.emptySquares;
  const { found, findWords } = createWordLookup();
  const walkSpan = createSpanWalker(board, scorer, options);
  /** For each empty square of the span: how many times the points of its tile count. */
  const timesCounted = new Int32Array(squareIndexes.SQUARES);
  /** The subsets that have passed each step so far. */
  const candidates = new Int32Array(1 << GROUP_BITS);
  /** By subset: an upper bound on the value of its plays in the span. */
  const bounds = new Int32Array(keys.length);

  const searchSpan: SearchSpan = (search, start, end, group, bound, boardKey) => {
    // The span's bound assumes the group's best base value. A subset whose base value is lower by
    // more than the bound's lead over the cutoff cannot reach the cutoff.
    const lowestBaseValue = list.cutoff - bound + bestBaseValues[group];
    const count = pickSubsets(search, start, end, group, lowestBaseValue, boardKey);
    if (count > 0) trySubsets(search, start, end, count, boardKey);
  };

  /** Step 1. Writes the candidates, and returns how many there are. */
  function pickSubsets(
    search: SpanSearch,
    start: number,
    end: number,
    group: number,
    lowestBaseValue: number,
    boardKey: number,
  ): number {
    let member = group << GROUP_BITS;
    const last = member + sizes[group];
    let count = 0;
    if (group < ONE_BOARD_TILE || ((search.houseLengths >> (end - start)) & 1) !== 0) {
      for (; member < last && baseValues[members[member]] >= lowestBaseValue; member++)
        candidates[count++] = members[member];
    } else if (group < MORE_BOARD_TILES) {
      let square = start;
      while (letterAt[square] < 0) square++;
      const letter = letterAt[square];
      for (; member < last && baseValues[members[member]] >= lowestBaseValue; member++) {
        const subset = (candidates[count] = members[member]);
        count += (completing[subset] >> letter) & 1;
      }
    } else {
      const filter = search.index.filters[end - start];
      for (; member < last && baseValues[members[member]] >= lowestBaseValue; member++) {
        const subset = members[member];
        if (blanks[subset] > 0 || mayBeWord(filter, (keys[subset] + boardKey) | 0) !== 0)
          candidates[count++] = subset;
      }
    }
    return count;
  }

  /** Step 2, and then the later steps for each candidate that passes it. */
  function trySubsets(
    search: SpanSearch,
    start: number,
    end: number,
    candidateCount: number,
    boardKey: number,
  ): void {
    let first = start;
    let boardPoints = 0;
    for (; letterAt[first] >= 0; first++) boardPoints += tilePoints[first];
    // `tileSquare` is one of the span's squares with a board tile, and `crossSquare` is one with a
    // cross word. Each is 0 if the span has no such square.
    let tileSquare = first > start ? start : 0;
    let crossSquare = 0;
    let multiplier = 1;
    // This is the part of the score that does not depend on which tiles are played.
    let fixedScore = 0;
    let tileCount = 0;
    for (let at = first; at < end; at = nextEmpty[at], tileCount++) {
      multiplier = Math.imul(multiplier, wordMultiplier[at]);
      boardPoints = (boardPoints + runPoints[at]) | 0;
      fixedScore = (fixedScore + Math.imul(crossPoints[at], crossMultiplier[at])) | 0;
      tileSquare = higherOf(tileSquare, (at + 1) & (~letterAt[at + 1] >> 31));
      crossSquare = higherOf(crossSquare, at & ((0 - crossMultiplier[at]) >> 31));
    }
    fixedScore += Math.imul(boardPoints, multiplier);
    if (tileCount === search.tileCount) fixedScore += search.bonus;

    // Every tile counts `multiplier` times. A letter premium or a cross word makes a tile count extra times.
    let mostExtraScore = 0;
    let topExtra = 0;
    let allExtra = 0;
    for (let at = first; at < end; at = nextEmpty[at]) {
      timesCounted[at] = Math.imul(letterMultiplier[at], multiplier + crossMultiplier[at]);
      const extra = timesCounted[at] - multiplier;
      mostExtraScore = (mostExtraScore + Math.imul(extra, bestPoints[at])) | 0;
      allExtra += extra;
      topExtra = higherOf(topExtra, extra);
    }

    const { cutoff } = list;
    const { scale } = search.common;
    const crossOptions = crossSquare === 0 ? -1 : options[crossSquare];
    let count = 0;
    for (let at = 0; at < candidateCount; at++) {
      const subset = (candidates[count] = candidates[at]);
      // This is an upper bound. It puts the subset's highest tile on the square that counts most,
      // and assumes that every other square gets as many points as the second highest tile has.
      const extraScore =
        Math.imul(topExtra, highest[subset]) +
        Math.imul(allExtra - topExtra, secondHighest[subset]);
      const score =
        fixedScore + Math.imul(multiplier, points[subset]) + lowerOf(mostExtraScore, extraScore);
      bounds[subset] = Math.imul(score, scale) + leaveValues[subset];
      const reachesCutoff = (cutoff - 1 - bounds[subset]) >>> 31;
      count += reachesCutoff & anyOf(letters[subset] & crossOptions);
    }
    if (count === 0) return;

    const length = end - start;
    if (((search.indexedLengths >> length) & 1) === 0) return walk(search, start, end, count);
    const testSquare = tileSquare || crossSquare || start;
    for (let at = 0; at < count; at++) {
      const subset = candidates[at];
      // The candidates before this one may have raised the cutoff.
      if (bounds[subset] < list.cutoff) continue;
      const words = findWords(search, (keys[subset] + boardKey) | 0, blanks[subset], length);
      tryWords(search, words, start, end, testSquare, subset, fixedScore);
    }
  }

  /** Replaces steps 3 and 4 for a length that the index does not have. */
  function walk({ common, rack }: SpanSearch, start: number, end: number, count: number): void {
    let mostBlanks = 0;
    for (let at = 0; at < count; at++) mostBlanks = higherOf(mostBlanks, blanks[candidates[at]]);
    common.checkpoint();
    narrowRack(rack.letters, -1, mostBlanks);
    walkSpan(common.graph, start, end, rack.mask, mostBlanks);
  }

  /**
   * Step 4, for the list of words that starts at `from`. Most words have the wrong letter for
   * `testSquare`, so that square is checked first.
   */
  function tryWords(
    search: SpanSearch,
    from: number,
    start: number,
    end: number,
    testSquare: number,
    subset: number,
    fixedScore: number,
  ): void {
    const { lists } = found;
    // A word's first integer has six letters, and its second integer has the rest.
    const half = testSquare - start < 6 ? 0 : 1;
    const shift = 5 * (testSquare - start - 6 * half);
    const fitting = letterAt[testSquare] >= 0 ? 1 << letterAt[testSquare] : options[testSquare];
    for (let word = from + 1, last = lists[from]; word < last; word += 2) {
      if (((fitting >> (lists[word + half] >> shift)) & 1) === 0) continue;
      let score = fixedScore;
      let at = start;
      for (let rest = lists[word]; at < end; at++, rest >>= 5) {
        if (at === start + 6) rest = lists[word + 1];
        const letter = rest & 31;
        if (letterAt[at] >= 0) {
          if (letterAt[at] !== letter) break;
        } else {
          if (((options[at] >> letter) & 1) === 0) break;
          newLetters[at] = letter;
          score += timesCounted[at] * letterPoints[letter];
        }
      }
      if (at === end && score * search.common.scale + leaveValues[subset] >= list.cutoff)
        scoreFromSubset(search, start, end, subset);
    }
  }

  /**
   * Scores the word, after checking that the subset really has its letters. The check is needed
   * because different sets of letters can have the same anagram key.
   */
  function scoreFromSubset({ rack }: SpanSearch, start: number, end: number, subset: number): void {
    narrowRack(rack.letters, rackTiles[subset], blanks[subset]);
    let lacking = 0;
    for (let at = start; at < end; at++)
      if (letterAt[at] < 0 && --tilesLeft[newLetters[at]] < 0) lacking++;
    if (lacking === blanks[subset]) scoreWord(start, end, 0);
    for (let at = start; at < end; at++) if (letterAt[at] < 0) tilesLeft[newLetters[at]]++;
  }

  return searchSpan;
}
