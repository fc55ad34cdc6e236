// What a leave, the tiles kept after a move, is worth. That is a sum of weights: one for each copy
// of a tile, one for each pair of different tiles, and one for the balance of vowels and consonants.
import { BLANK, type Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { RackSubsets } from '../rack-subsets';
import type { LeaveWeights } from './weights';

/** Later copies of a tile weigh as much as this one. */
export const MOST_COPIES = 4;

export const placeOf = ({ tiles }: Variant, tile: Tile): number =>
  tile === BLANK ? tiles.length : tile;

export const isVowel = ({ tiles }: Variant, vowels: string, tile: Tile): boolean =>
  tile !== BLANK && vowels.includes(tiles[tile].letter);

/** Vowels are counted above these bits, and consonants in them. */
const CONSONANT_BITS = 4;
/** For each part of the earlier kinds: what its pairs with the next kind are worth. */
const pairWorths = new Int32Array(1 << 9);

/** The worth of keeping each part of a rack, in tenths. */
export function weighLeaves(variant: Variant, weights: LeaveWeights, rack: RackSubsets): number[] {
  const { kinds, counts, strides, whole } = rack;
  const worths = new Array<number>(whole + 1);
  worths[0] = 0;
  for (let kind = 0; kind < kinds.length; kind++) {
    const place = placeOf(variant, kinds[kind]);
    const stride = strides[kind];
    for (let earlier = 0; earlier < kind; earlier++) {
      const pair = weights.pairs[place][kinds[earlier]];
      const step = strides[earlier];
      for (let from = step; from < strides[earlier + 1]; from += step)
        for (let rest = 0; rest < step; rest++) pairWorths[from + rest] = pairWorths[rest] + pair;
    }
    let copies = 0;
    for (let copy = 1; copy <= counts[kind]; copy++) {
      copies += weights.copies[place][Math.min(MOST_COPIES, copy) - 1];
      for (let rest = 0; rest < stride; rest++)
        worths[copy * stride + rest] = worths[rest] + pairWorths[rest] + copies;
    }
  }
  const mixes = rack.sums((tile) =>
    isVowel(variant, weights.vowels, tile) ? 1 << CONSONANT_BITS : Number(tile !== BLANK),
  );
  for (let subset = 1; subset <= whole; subset++)
    worths[subset] +=
      weights.balance[mixes[subset] >> CONSONANT_BITS][mixes[subset] & ((1 << CONSONANT_BITS) - 1)];
  return worths;
}

/** Of one leave, in tenths. */
export function worthOfLeave(
  variant: Variant,
  weights: LeaveWeights | undefined,
  leave: readonly Tile[],
): number {
  const rack = new RackSubsets(leave);
  return weights ? weighLeaves(variant, weights, rack)[rack.whole] : 0;
}
