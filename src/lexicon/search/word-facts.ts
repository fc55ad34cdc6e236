// The facts about a word that depend only on its tiles, packed into one integer, so that one comparison
// tests several of them. A search works them out for each word that it meets for the first time.
import type { GraphLetters } from '../graph/letters';
import * as graphNodes from '../graph/nodes';
import type { WordTable } from '../graph/word-table';
import { memoOf } from './memo';

// Local constants let V8 inline these.
const { countBits } = graphNodes;

export interface Shape {
  /** How many different letters the word has. */
  readonly distinctLetters?: number;
  readonly vowels?: number;
  /** Whether the word has a letter twice in a row. */
  readonly doubled?: boolean;
}

/** The face value takes the lowest 12 bits, and each count 5. No word has the length 0, so 0 means not yet known. */
const POINTS = 4095;
const COUNT = 31;
const LENGTH_SHIFT = 12;
const SHAPE_SHIFTS = { distinctLetters: 17, vowels: 22, doubled: 27 } as const;

/** What one pass can test without reading a word's letters. */
export interface FactTest {
  readonly letters: GraphLetters;
  readonly minLength: number;
  readonly maxLength: number;
  /** Masks of the letters that the word must have, that it must not have, and that are vowels. */
  readonly needed: number;
  readonly excluded: number;
  readonly vowelMask: number;
  /** The bits of the facts that are tested, and the value that those bits must have. */
  readonly shapeMask: number;
  readonly shape: number;
}

export function packShape(wanted: Shape): Pick<FactTest, 'shapeMask' | 'shape'> {
  let [shapeMask, shape] = [0, 0];
  for (const name of Object.keys(SHAPE_SHIFTS) as (keyof Shape)[]) {
    if (wanted[name] === undefined) continue;
    shapeMask |= COUNT << SHAPE_SHIFTS[name];
    shape |= Math.min(COUNT, Number(wanted[name])) << SHAPE_SHIFTS[name];
  }
  return { shapeMask, shape };
}

function workOutFacts(
  { starts, masks, letters }: WordTable,
  id: number,
  { letters: { points }, vowelMask }: FactTest,
): number {
  let [sum, vowels, doubled, previous] = [0, 0, 0, -1];
  for (let at = starts[id]; at < starts[id + 1]; previous = letters[at++]) {
    sum += points[letters[at]];
    vowels += (vowelMask >>> letters[at]) & 1;
    if (letters[at] === previous) doubled = 1;
  }
  return (
    sum |
    ((starts[id + 1] - starts[id]) << LENGTH_SHIFT) |
    (countBits(masks[id]) << SHAPE_SHIFTS.distinctLetters) |
    (vowels << SHAPE_SHIFTS.vowels) |
    (doubled << SHAPE_SHIFTS.doubled)
  );
}

/** The words must have been through `byFacts`. */
export function fillFaceValues(
  table: WordTable,
  ids: Int32Array,
  { letters }: FactTest,
  points: Int32Array,
): void {
  const known = memoOf(table, letters, Int32Array);
  for (let at = 0; at < ids.length; at++) points[at] = known[ids[at]] & POINTS;
}

/** Moves the ids that pass to the front, and returns how many. */
export function byFacts(table: WordTable, ids: Int32Array, test: FactTest): number {
  const { masks } = table;
  const { minLength, maxLength, needed, shapeMask, shape } = test;
  const known = memoOf(table, test.letters, Int32Array);
  const telling = needed | test.excluded;
  let count = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = (ids[count] = ids[at]);
    const facts = (known[id] ||= workOutFacts(table, id, test));
    const length = (facts >> LENGTH_SHIFT) & COUNT;
    const faults =
      (((length - minLength) | (maxLength - length)) >> 31) |
      ((masks[id] & telling) ^ needed) |
      ((facts & shapeMask) ^ shape);
    count += ((faults | -faults) >>> 31) ^ 1;
  }
  return count;
}
