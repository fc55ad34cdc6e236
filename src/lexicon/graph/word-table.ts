// Every word in alphabetical order, stored as parallel arrays that a search can scan quickly. A
// word's id is its index. The table is built from the graph when the graph loads; only the
// frequencies are stored in the file.
import { MAX_SIDE } from '../../rules/square';
import type { Letter } from '../../rules/tile';
import { RARE } from '../marks';
import { FORWARD_ROOT_SLOT, maskOf } from './nodes';

export interface WordTable {
  /** Where each word starts in `letters`. One more entry marks the end of the last word. */
  readonly starts: Int32Array;
  /** A bit for each letter that the word has. */
  readonly masks: Int32Array;
  readonly letters: Uint8Array;
  /** Each word's rank by how often it is used: see `toLevels`. */
  readonly levels: Uint16Array;
  /** Whether each word is offensive, sensitive or rare: see `Marks`. */
  readonly marks: Uint8Array;
  /**
   * The same words, one step for each letter (see `toStep`). The prefix that a word shares with the
   * word before it is left out. A 0 ends the array.
   */
  readonly steps: Uint16Array;
}

/**
 * Packs one letter of a word into a step. From the lowest bit: 5 bits for the letter, 5 for the
 * word's length so far, and 1 that is set if a word ends here.
 */
export const toStep = (letter: Letter, length: number, endsWord: number): number =>
  letter | (length << 5) | (endsWord << 10);

/** Two threads may fill one table at once, since each writes only final values. */
export function fillWordTable(
  { starts, masks, letters, steps }: WordTable,
  graph: Uint32Array,
): void {
  const word = new Uint8Array(MAX_SIDE);
  let [count, stepCount] = [0, 0];
  const visit = (node: number, length: number, mask: number): void => {
    if ((graph[node + 1] & 1) !== 0) {
      const start = starts[count];
      for (let at = 0; at < length; at++) letters[start + at] = word[at];
      masks[count++] = mask;
      starts[count] = start + length;
    }
    for (let rest = graph[node] | 0, arc = node + 2; rest !== 0; rest &= rest - 1, arc++) {
      word[length] = 31 - Math.clz32(rest & -rest);
      steps[stepCount++] = toStep(word[length], length + 1, graph[graph[arc] + 1] & 1);
      visit(graph[arc], length + 1, mask | (rest & -rest));
    }
  };
  visit(graph[FORWARD_ROOT_SLOT], 0, 0);
}

/**
 * `start` and `end` select the first word from within `a`, so that a binary search need not
 * allocate a subarray for each comparison.
 */
export function compareWords(
  a: ArrayLike<Letter>,
  b: ArrayLike<Letter>,
  start = 0,
  end = a.length,
): number {
  for (let at = 0; start + at < end && at < b.length; at++)
    if (a[start + at] !== b[at]) return a[start + at] - b[at];
  return end - start - b.length;
}

/**
 * Builds a table for a few words, such as those that house rules add. They have no frequencies, so
 * all are marked rare.
 */
export function makeWordTable(unsorted: readonly (readonly Letter[])[]): WordTable {
  const words = unsorted.toSorted(compareWords);
  const [starts, letters, steps]: number[][] = [[0], [], []];
  for (const word of words) {
    starts.push(letters.push(...word));
    word.forEach((letter, at) =>
      steps.push(toStep(letter, at + 1, Number(at + 1 === word.length))),
    );
  }
  return {
    starts: new Int32Array(starts),
    masks: new Int32Array(words.map(maskOf)),
    letters: new Uint8Array(letters),
    levels: new Uint16Array(words.length),
    marks: new Uint8Array(words.length).fill(RARE),
    steps: new Uint16Array([...steps, 0]),
  };
}

export const wordAt = ({ starts, letters }: WordTable, id: number): Uint8Array =>
  letters.subarray(starts[id], starts[id + 1]);

const compareAt = ({ starts, letters }: WordTable, id: number, word: ArrayLike<Letter>): number =>
  compareWords(letters, word, starts[id], starts[id + 1]);

/**
 * Counts the items that pass a test, by binary search. All that pass must come before all that
 * fail.
 */
export function countLeading(length: number, passes: (at: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many words come before this one, whether or not the table has it. */
export const countBefore = (table: WordTable, word: ArrayLike<Letter>): number =>
  countLeading(table.masks.length, (id) => compareAt(table, id, word) < 0);

export function findWordId(table: WordTable, word: ArrayLike<Letter>): number | undefined {
  const id = countBefore(table, word);
  return id < table.masks.length && compareAt(table, id, word) === 0 ? id : undefined;
}
