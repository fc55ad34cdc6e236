// Every filter is translated into the same few kinds of demand on a word. The search and the check
// for contradictions work only with demands, so neither needs to know about any one filter.
import { takeTiles, type Letter, type Tile } from '../../rules/tile';
import type { WordTable } from '../graph/word-table';
import { fixedLength, lettersOf, type Pattern } from './word-pattern';

/**
 * Filters a list of word ids in place: moves the ids that it keeps to the front, and returns how
 * many.
 */
export type Pass = (table: WordTable, ids: Int32Array) => number;

export interface Shape {
  /** How many different letters the word has. */
  readonly distinctLetters?: number;
  readonly vowels?: number;
  /** Whether the word has a letter twice in a row. */
  readonly doubled?: boolean;
}

/** Letters are numbered as in the variant's alphabet, not the graph's. */
export interface Demands extends Shape {
  readonly minLength?: number;
  readonly maxLength?: number;
  /** The word matches every one of these. */
  readonly patterns?: readonly Pattern[];
  /** The word has none of these letters. */
  readonly lacks?: readonly Letter[];
  /** Places, counted from 0, with the letters that may not stand there. */
  readonly barred?: readonly { readonly place: number; readonly letters: readonly Letter[] }[];
  /** The whole word is made of these tiles. */
  readonly rack?: readonly Tile[];
  /** Tests that the other fields cannot express. */
  readonly passes?: readonly Pass[];
}

export interface AllDemands extends Demands {
  /** Both lengths take the patterns into account, but not the rack. */
  readonly minLength: number;
  readonly maxLength: number;
  readonly patterns: readonly Pattern[];
  /** The letters that the patterns need, each as often as a word must have it. */
  readonly needs: readonly Letter[];
  readonly lacks: readonly Letter[];
  readonly barred: NonNullable<Demands['barred']>;
  readonly passes: readonly Pass[];
}

/** Merges the demands of several filters. One letter of a word may satisfy two filters at once. */
export function combine(list: readonly Demands[]): AllDemands {
  let all: AllDemands = {
    minLength: 0,
    maxLength: Infinity,
    patterns: [],
    needs: [],
    lacks: [],
    barred: [],
    passes: [],
  };
  for (const demands of list) {
    const { patterns = [], lacks = [], barred = [], passes = [] } = demands;
    const needs = patterns.reduce<readonly Letter[]>(
      (known, pattern) => [...known, ...takeTiles(known, lettersOf(pattern)).missing],
      all.needs,
    );
    all = {
      minLength: Math.max(
        all.minLength,
        demands.minLength ?? 0,
        needs.length,
        ...patterns.map(fixedLength),
      ),
      maxLength: Math.min(
        all.maxLength,
        demands.maxLength ?? Infinity,
        ...patterns.map((pattern) => (pattern.includes('*') ? Infinity : pattern.length)),
      ),
      patterns: [...all.patterns, ...patterns],
      needs,
      lacks: [...all.lacks, ...lacks],
      barred: [...all.barred, ...barred],
      passes: [...all.passes, ...passes],
      rack: demands.rack ?? all.rack,
      distinctLetters: demands.distinctLetters ?? all.distinctLetters,
      vowels: demands.vowels ?? all.vowels,
      doubled: demands.doubled ?? all.doubled,
    };
  }
  return all;
}
