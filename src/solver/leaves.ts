// What a leave, the tiles kept after a move, is worth. That is a sum of weights: one for each copy
// of a tile, one for each pair of different tiles, and one for the balance of vowels and consonants.
import { existsSync, readFileSync } from 'node:fs';
import { leaveWeightsFile } from '../paths';
import { BLANK, type Tile } from '../rules/tile';
import type { Variant } from '../rules/variant';
import type { RackSubsets } from './rack-subsets';

/** Worths are whole tenths of a point, so that equal ones tie exactly. */
export const TENTHS = 10;
/** Later copies of a tile weigh as much as this one. */
export const MOST_COPIES = 4;

/** Tiles are in the alphabet's order, and the blank is last. */
export interface LeaveWeights {
  /** The tile set that they were trained for. */
  readonly tiles: string;
  readonly vowels: string;
  /** By tile, then by copy. */
  readonly copies: readonly (readonly number[])[];
  /** By the later tile, then by the earlier one. */
  readonly pairs: readonly (readonly number[])[];
  /** By the number of vowels, then of consonants. */
  readonly balance: readonly (readonly number[])[];
  /** They are trained after the others. */
  readonly late?: LateWeights;
}

/** For the last turns before the bag is empty. */
export interface LateWeights {
  /** By the tiles that a move leaves in the bag, from minus a rack, where it cannot draw as many as it played. */
  readonly byBag: readonly number[];
  /** How much of its worth a leave keeps when the move empties the bag. */
  readonly lastShare: number;
}

export const describeTiles = ({ tiles, blanks, rackSize }: Variant): string =>
  `${tiles.map(({ letter, count, points }) => `${count}${letter}${points}`).join(' ')} ${blanks}? /${rackSize}`;

const loaded = new WeakMap<Variant, LeaveWeights | undefined>();

/** Undefined if it has none. An operator's variant may have a built-in one's id and other tiles. */
export function leaveWeightsOf(variant: Variant): LeaveWeights | undefined {
  if (!loaded.has(variant)) {
    const file = leaveWeightsFile(variant.id);
    const weights = existsSync(file)
      ? (JSON.parse(readFileSync(file, 'utf8')) as LeaveWeights)
      : undefined;
    loaded.set(variant, weights?.tiles === describeTiles(variant) ? weights : undefined);
  }
  return loaded.get(variant);
}

export const placeOf = ({ tiles }: Variant, tile: Tile): number =>
  tile === BLANK ? tiles.length : tile;

export const isVowel = ({ tiles }: Variant, vowels: string, tile: Tile): boolean =>
  tile !== BLANK && vowels.includes(tiles[tile].letter);

/** The worth of keeping each part of a rack. */
export function weighLeaves(
  variant: Variant,
  weights: LeaveWeights,
  rack: RackSubsets,
): Int32Array {
  const { kinds, counts, strides, whole } = rack;
  const places = kinds.map((tile) => placeOf(variant, tile));
  const worths = new Int32Array(whole + 1);
  const present = new Int32Array(whole + 1);
  kinds.forEach((_, kind) => {
    const stride = strides[kind];
    const [copies, pairs] = [weights.copies[places[kind]], weights.pairs[places[kind]]];
    for (let subset = stride; subset < stride * (counts[kind] + 1); subset++) {
      const copy = Math.min(MOST_COPIES, (subset / stride) | 0) - 1;
      let worth = worths[subset - stride] + copies[copy];
      for (let rest = copy === 0 ? present[subset - stride] : 0; rest !== 0; rest &= rest - 1)
        worth += pairs[places[31 - Math.clz32(rest & -rest)]];
      worths[subset] = worth;
      present[subset] = present[subset - stride] | (1 << kind);
    }
  });
  const vowels = rack.sums((tile) => Number(isVowel(variant, weights.vowels, tile)));
  const letters = rack.sums((tile) => Number(tile !== BLANK));
  for (let subset = 1; subset <= whole; subset++)
    worths[subset] += weights.balance[vowels[subset]][letters[subset] - vowels[subset]];
  return worths;
}
