// What one search for moves knows, and does not change. The generator makes these records and passes
// them down, so no part of the generator depends on settings that an earlier call left behind.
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
  /** Numbers the tiles that a move uses. */
  readonly subsets: RackSubsets;
  /** A move's value is its score times `scale`, plus the value of its leave if there is an `equity`. */
  readonly scale: number;
  readonly equity: Equity | undefined;
  /** Whether the plays below the list's cutoff must be found too, so that they are counted. */
  readonly isExhaustive: boolean;
  /** Across, and then down: the first and the last of the squares that the main word must cover. */
  readonly firstCovered: readonly number[];
  readonly lastCovered: readonly number[];
  readonly checkpoint: Checkpoint;
}

/** The tiles on a rack, with the word graph's numbers for their letters. */
export interface Rack {
  /** Of the tiles that are not blanks. */
  readonly letters: readonly number[];
  /** A bit for each of those letters. */
  readonly mask: number;
  readonly blanks: number;
}

/** The letters are in the order of the subsets' kinds. */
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
  /** What playing all those tiles adds to the score. A short rack earns no bonus. */
  readonly bonus: number;
  readonly index: AnagramIndex;
  readonly alphabetSize: number;
  /** A bit for the length of each house word. The index knows nothing of house words. */
  readonly houseLengths: number;
  /** A bit for each length whose words can be looked up. Other words are found in the word graph. */
  readonly indexedLengths: number;
}
