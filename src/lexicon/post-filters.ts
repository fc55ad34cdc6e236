// Filters that cannot cut a walk short are applied afterwards to the prefixes that it visited, each in a tight loop.
// Every prefix comes after its parent, so a filter needs one state for each length.
import { MAX_SIDE } from '../rules/square';
import { MAX_LETTERS, type Letter } from '../rules/tile';
import * as graphNodes from './graph/nodes';
import { compilePattern } from './word-pattern';
import * as prefixBits from './prefix-bits';

// Local constants let V8 inline these.
const { countBits, FORWARD_ROOT_SLOT } = graphNodes;
const { LENGTH_MASK, LETTER_SHIFT, PASSES_SHIFT } = prefixBits;

export interface PostFilters {
  /** Letters that the word must hold in any order, repeats counted. */
  readonly required: readonly Letter[];
  readonly endsWith: readonly Letter[];
  readonly contains: readonly Letter[];
  /** Another lexicon, and its number for each letter; -1 for one that it lacks. */
  readonly notIn?: { readonly graph: Uint32Array; readonly letters: readonly number[] };
}

const endingBits = new Int32Array(MAX_LETTERS);
const infixBits = new Int32Array(MAX_LETTERS);
/** For `required`, a bit of the state stands for each letter that is still missing. */
const requiredBits = new Int32Array(MAX_LETTERS);
const otherBit = new Int32Array(MAX_LETTERS);

const endingAt = new Int32Array(MAX_SIDE + 1);
const infixAt = new Int32Array(MAX_SIDE + 1);
const missingAt = new Int32Array(MAX_SIDE + 1);
const otherNodeAt = new Int32Array(MAX_SIDE + 1);

/** Strikes out the words that fail. No list of letters may be longer than `MAX_SIDE`. */
export function applyPostFilters(
  visitedPrefixes: Int32Array,
  { required, endsWith, contains, notIn }: PostFilters,
): void {
  if (required.length + endsWith.length + contains.length > 0) {
    endingAt[0] = infixAt[0] = 1;
    missingAt[0] = compilePattern(required, requiredBits).goal - 1;
    filterBySpelling(
      visitedPrefixes,
      compilePattern(endsWith, endingBits).goal,
      compilePattern(contains, infixBits).goal,
    );
  }
  if (notIn) {
    otherBit.set(notIn.letters.map((letter) => (letter < 0 ? 0 : 1 << letter)));
    filterByLexicon(visitedPrefixes, notIn.graph);
  }
}

function filterBySpelling(
  visitedPrefixes: Int32Array,
  endingGoal: number,
  infixGoal: number,
): void {
  for (let at = 0; at < visitedPrefixes.length; at++) {
    const step = visitedPrefixes[at];
    const length = step & LENGTH_MASK;
    const letter = (step >> LETTER_SHIFT) & 31;
    const ending = (endingAt[length] = ((endingAt[length - 1] & endingBits[letter]) << 1) | 1);
    const infixBefore = infixAt[length - 1];
    const infix = (infixAt[length] =
      ((infixBefore & infixBits[letter]) << 1) | 1 | (infixBefore & infixGoal));
    const missingBefore = missingAt[length - 1];
    const supplied = missingBefore & requiredBits[letter];
    const missing = (missingAt[length] = missingBefore ^ (supplied & (0 - supplied)));
    const unmet = missing | (~ending & endingGoal) | (~infix & infixGoal);
    // Without a branch, since whether a word passes is hard to predict.
    visitedPrefixes[at] = step & ~(((0 - unmet) >>> 31) << PASSES_SHIFT);
  }
}

function filterByLexicon(visitedPrefixes: Int32Array, graph: Uint32Array): void {
  otherNodeAt[0] = graph[FORWARD_ROOT_SLOT];
  for (let at = 0; at < visitedPrefixes.length; at++) {
    const step = visitedPrefixes[at];
    const length = step & LENGTH_MASK;
    const parent = otherNodeAt[length - 1];
    const bit = graph[parent] & otherBit[(step >> LETTER_SHIFT) & 31];
    // Without a branch again: a letter that leads nowhere reads offset 0, which holds `NOWHERE`.
    const arc =
      (parent + 2 + countBits(graph[parent] & ((bit - 1) | 0))) & ((bit | (0 - bit)) >> 31);
    const node = (otherNodeAt[length] = graph[arc] | 0);
    visitedPrefixes[at] = step & ~((graph[node + 1] & 1) << PASSES_SHIFT);
  }
}
