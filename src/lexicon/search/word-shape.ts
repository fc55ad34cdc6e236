// A word's shape is its number of different letters, its number of vowels, and whether it has a
// double letter. All three are packed into one integer, so that one comparison tests them all.
import type { Variant } from '../../rules/variant';
import type { GraphLetters } from '../graph/letters';
import { countBits, maskOf } from '../graph/nodes';
import type { WordTable } from '../graph/word-table';
import type { Pass, Shape } from './demands';
import { filledMemoOf } from './memo';
import { byBits } from './passes';

/** Each part of a shape takes 5 bits. */
const PART = 31;
const SHIFTS: Readonly<Record<keyof Shape, number>> = {
  distinctLetters: 0,
  vowels: 5,
  doubled: 10,
};
const PARTS = Object.keys(SHIFTS) as (keyof Shape)[];

function shapeOf({ starts, masks, letters }: WordTable, id: number, vowelMask: number): number {
  let [vowels, doubled, previous] = [0, 0, -1];
  for (let at = starts[id]; at < starts[id + 1]; previous = letters[at++]) {
    vowels += (vowelMask >>> letters[at]) & 1;
    if (letters[at] === previous) doubled = 1;
  }
  return (
    (countBits(masks[id]) << SHIFTS.distinctLetters) |
    (vowels << SHIFTS.vowels) |
    (doubled << SHIFTS.doubled)
  );
}

/** One pass, or none if nothing is asked of the shape. */
export function passesForShape(shape: Shape, variant: Variant, { toGraph }: GraphLetters): Pass[] {
  let [tested, wanted] = [0, 0];
  for (const part of PARTS) {
    if (shape[part] === undefined) continue;
    tested |= PART << SHIFTS[part];
    wanted |= Number(shape[part]) << SHIFTS[part];
  }
  if (tested === 0) return [];
  const vowelMask = maskOf(variant.vowelLetters.map((letter) => toGraph[letter]));
  return [
    (table, ids) => {
      const shapes = filledMemoOf(table, variant, ids, (id) => shapeOf(table, id, vowelMask));
      return byBits(shapes, ids, tested, wanted);
    },
  ];
}
