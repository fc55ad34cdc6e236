// The filters that depend on a word's spelling so far. Each is one integer of state for each
// length, so a walk can step forward by a letter and needs no undoing.
import { MAX_SIDE } from '../rules/square';
import { MAX_LETTERS, type Letter } from '../rules/tile';
import * as layout from './graph/layout';

// Local constants let V8 inline these.
const { follow, FORWARD_ROOT_SLOT, NOWHERE } = layout;

const ANY_LETTER = '?';
const ANY_RUN = '*';

type Pattern = readonly (Letter | typeof ANY_LETTER | typeof ANY_RUN)[];

export interface SpellingFilters {
  /** Letters that the word must hold in any order, repeats counted. */
  readonly required: readonly Letter[];
  readonly endsWith: readonly Letter[];
  readonly contains: readonly Letter[];
  readonly pattern?: Pattern;
  /** Another lexicon, and its number for each letter; -1 for one that it lacks. */
  readonly notIn?: { readonly graph: Uint32Array; readonly letters: readonly number[] };
}

// A pattern's state has bit n set while its first n letters can have matched. For `required`, a
// bit stands for each letter still missing. These tables have the bits on which a letter acts.
const patternBits = new Int32Array(MAX_LETTERS);
const endingBits = new Int32Array(MAX_LETTERS);
const infixBits = new Int32Array(MAX_LETTERS);
const requiredBits = new Int32Array(MAX_LETTERS);
const otherLetter = new Int32Array(MAX_LETTERS);

const patternAt = new Int32Array(MAX_SIDE + 1);
const endingAt = new Int32Array(MAX_SIDE + 1);
const infixAt = new Int32Array(MAX_SIDE + 1);
const missingAt = new Int32Array(MAX_SIDE + 1);
const otherNodeAt = new Int32Array(MAX_SIDE + 1);

let patternStay = 0;
let patternGoal = 0;
let endingGoal = 0;
let infixGoal = 0;
let otherGraph: Uint32Array = new Uint32Array(2);

/** No word shorter than this passes. */
export function shortestPassing({
  required,
  endsWith,
  contains,
  pattern = [],
}: SpellingFilters): number {
  return Math.max(
    required.length,
    endsWith.length,
    contains.length,
    pattern.filter((symbol) => symbol !== ANY_RUN).length,
  );
}

/** Returns whether there is anything to filter by. `shortestPassing` must be at most `MAX_SIDE`. */
export function loadFilters(filters: SpellingFilters): boolean {
  const { required, endsWith, contains, pattern = [ANY_RUN], notIn } = filters;
  if (shortestPassing(filters) === 0 && !notIn) return false;
  patternGoal = loadBits(patternBits, pattern);
  endingGoal = loadBits(endingBits, endsWith);
  infixGoal = loadBits(infixBits, contains);
  missingAt[0] = loadBits(requiredBits, required) - 1;
  patternAt[0] = endingAt[0] = infixAt[0] = 1;
  patternStay = 0;
  let state = 1;
  for (const symbol of pattern) {
    if (symbol === ANY_RUN) patternStay |= state;
    else state <<= 1;
  }
  otherGraph = notIn?.graph ?? new Uint32Array(2);
  otherNodeAt[0] = notIn ? otherGraph[FORWARD_ROOT_SLOT] : NOWHERE;
  otherLetter.set(notIn?.letters ?? []);
  return true;
}

/** Gives each symbol the next bit, and returns the bit after the last. */
function loadBits(table: Int32Array, symbols: Pattern): number {
  table.fill(0);
  let bit = 1;
  for (const symbol of symbols) {
    if (symbol === ANY_RUN) continue;
    if (symbol === ANY_LETTER)
      for (let letter = 0; letter < MAX_LETTERS; letter++) table[letter] |= bit;
    else table[symbol] |= bit;
    bit <<= 1;
  }
  return bit;
}

/** Adds `letter` to a word of `before` letters: -1 if no such word passes, 1 if this one does, else 0. */
export function stepFilters(letter: Letter, before: number): number {
  const length = before + 1;
  const pattern =
    ((patternAt[before] & patternBits[letter]) << 1) | (patternAt[before] & patternStay);
  if (pattern === 0) return -1;
  const ending = ((endingAt[before] & endingBits[letter]) << 1) | 1;
  const infix = ((infixAt[before] & infixBits[letter]) << 1) | 1 | (infixAt[before] & infixGoal);
  const supplied = missingAt[before] & requiredBits[letter];
  const missing = missingAt[before] ^ (supplied & -supplied);
  const other = otherNodeAt[before];
  const otherNode =
    other === NOWHERE || otherLetter[letter] < 0
      ? NOWHERE
      : follow(otherGraph, other, otherLetter[letter]);
  patternAt[length] = pattern;
  endingAt[length] = ending;
  infixAt[length] = infix;
  missingAt[length] = missing;
  otherNodeAt[length] = otherNode;
  const unmet =
    missing |
    (~pattern & patternGoal) |
    (~ending & endingGoal) |
    (~infix & infixGoal) |
    (otherGraph[otherNode + 1] & 1);
  // 1 if `unmet` is 0, without a branch: whether a word passes is hard to predict.
  return (unmet - 1) >>> 31;
}
