// The fixed inputs of one search for moves. The generator makes these records and passes them down,
// so no part of the generator depends on settings that an earlier call left behind.
//
// For example, a search by equity has the `scale` 10, because equity is counted in tenths of a
// point. A play for 20 whose leave is worth 3.5 points then has the value 235.
import type { AnagramIndex } from '../../../lexicon/graph/anagram-index';
import { maskOf } from '../../../lexicon/graph/nodes';
import type { GraphLetters } from '../../../lexicon/graph/letters';
import type { WordFilter } from '../../../lexicon/graph/word-filter';
import { BLANK } from '../../../rules/tile';
import type { Equity } from '../../equity/equity';
import type { RackSubsets } from '../../rack-subsets';
import type { Checkpoint } from '../../turn';

export interface Search {
  readonly graph: Uint32Array;
  readonly filter: WordFilter | undefined;
  readonly toGraph: GraphLetters['toGraph'];
  /** A play of this many tiles earns the bonus. */
  readonly rackSize: number;
  readonly bingoBonus: number;
  /**
   * Gives a number to each subset of the rack. A packed move names the tiles it uses by that
   * number.
   */
  readonly subsets: RackSubsets;
  /** A move's value is its score times `scale`, plus the value of its leave if there is an `equity`. */
  readonly scale: number;
  readonly equity: Equity | undefined;
  /** Whether the plays below the list's cutoff must be found too, so that they are counted. */
  readonly isExhaustive: boolean;
  /**
   * The first and the last of the squares that the main word must cover. Index 0 is for plays
   * across, and index 1 is for plays down.
   */
  readonly firstCovered: readonly number[];
  readonly lastCovered: readonly number[];
  readonly checkpoint: Checkpoint;
}

/** The tiles on a rack. Letters are numbered as in the word graph. */
export interface Rack {
  /** The letter of each tile that is not a blank. */
  readonly letters: readonly number[];
  /** A bit for each of those letters. */
  readonly mask: number;
  readonly blanks: number;
}

/** The tiles of one subset. The letters come in the order of `subsets.kinds`. */
export function toRack(subsets: RackSubsets, subset: number, { toGraph }: GraphLetters): Rack {
  const letters: number[] = [];
  let blanks = 0;
  subsets.kinds.forEach((tile, kind) => {
    const count = subsets.countIn(subset, kind);
    if (tile === BLANK) blanks = count;
    else for (let copy = 0; copy < count; copy++) letters.push(toGraph[tile]);
  });
  return { letters, mask: maskOf(letters), blanks };
}

/** A search for only the best moves, which looks words up in the anagram index. */
export interface SpanSearch {
  /** What this search has in common with a search for every play. */
  readonly common: Search;
  readonly rack: Rack;
  readonly tileCount: number;
  /** The bingo bonus for playing the whole rack, or 0 if the rack is not full. */
  readonly bonus: number;
  readonly index: AnagramIndex;
  readonly alphabetSize: number;
  /**
   * A bit for the length of each word that the house rules add or ban. The anagram index has only
   * the lexicon's own words, so the index cannot be trusted for those lengths.
   */
  readonly houseLengths: number;
  /** A bit for each length whose words can be looked up. Other words are found in the word graph. */
  readonly indexedLengths: number;
}
