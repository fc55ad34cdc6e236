// The worth of a leave, which is the tiles that stay on the rack after a move. The worth is a sum of
// trained weights: one for each copy of a tile, one for each pair of different tiles, and one for the
// balance of vowels and consonants. For example, the leave EER adds up the weights of a first E, a second
// E, a first R, the pair E and R, and two vowels with one consonant.
import { BLANK, type Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import { RackSubsets } from '../rack-subsets';
import type { LeaveWeights } from './weights';

/** A fifth or later copy of a tile has the same weight as the fourth copy. */
export const MOST_COPIES = 4;

export const placeOf = ({ tiles }: Variant, tile: Tile): number =>
  tile === BLANK ? tiles.length : tile;

export const isVowel = ({ tiles }: Variant, vowels: string, tile: Tile): boolean =>
  tile !== BLANK && vowels.includes(tiles[tile].letter);

/** Two counts share one integer: consonants in this many low bits, and vowels in the bits above. */
const CONSONANT_BITS = 4;

/** What one tile adds to that pair of counts. A blank is neither a vowel nor a consonant. */
const countsOf = (variant: Variant, { vowels }: LeaveWeights, tile: Tile): number =>
  isVowel(variant, vowels, tile) ? 1 << CONSONANT_BITS : Number(tile !== BLANK);

const balanceWeight = ({ balance }: LeaveWeights, counts: number): number =>
  balance[counts >> CONSONANT_BITS][counts & ((1 << CONSONANT_BITS) - 1)];

/**
 * The worth of keeping each subset of a rack, in tenths of a point. To save time, each subset's
 * worth is found by adding to the worth of a smaller subset.
 */
export function weighLeaves(variant: Variant, weights: LeaveWeights, rack: RackSubsets): number[] {
  const { kinds, counts, strides, whole } = rack;
  const worths = new Array<number>(whole + 1);
  worths[0] = 0;
  for (let kind = 0; kind < kinds.length; kind++) {
    const place = placeOf(variant, kinds[kind]);
    const [copies, pairs, stride] = [weights.copies[place], weights.pairs[place], strides[kind]];
    // This finds what a first copy of the tile adds to each subset of the earlier kinds.
    worths[stride] = copies[0];
    for (let earlier = 0; earlier < kind; earlier++) {
      const pair = pairs[kinds[earlier]];
      const step = strides[earlier];
      for (let from = stride + step; from < stride + strides[earlier + 1]; from += step)
        for (let rest = 0; rest < step; rest++) worths[from + rest] = worths[stride + rest] + pair;
    }
    for (let rest = 0; rest < stride; rest++) worths[stride + rest] += worths[rest];
    // A later copy forms no new pair.
    for (let copy = 2; copy <= counts[kind]; copy++) {
      const weight = copies[Math.min(MOST_COPIES, copy) - 1];
      for (let subset = copy * stride; subset < (copy + 1) * stride; subset++)
        worths[subset] = worths[subset - stride] + weight;
    }
  }
  const balances = rack.sums((tile) => countsOf(variant, weights, tile));
  for (let subset = 1; subset <= whole; subset++)
    worths[subset] += balanceWeight(weights, balances[subset]);
  return worths;
}

/** The worth of one leave, in tenths of a point. */
export function worthOfLeave(
  variant: Variant,
  weights: LeaveWeights | undefined,
  leave: readonly Tile[],
): number {
  const rack = new RackSubsets(leave);
  return weights ? weighLeaves(variant, weights, rack)[rack.whole] : 0;
}
