// A deal is one random way to share the unseen tiles between the opponent's rack and the bag. For a
// given seed, deal number n is always the same, so every move is tried on the same deals, on any
// thread.
import { takeTiles, type Tile } from '../../rules/tile';
import type { Deal } from '../engine';
import { draw, seededRandom } from '../random';

/** Seeding a random generator is slow, so this many deals share one generator. */
const DEALS_IN_BLOCK = 32;

/**
 * Yields the deals from number `from` on. Each shuffle is cut into several racks, which the
 * opponent gets in successive deals, so that the blanks and the other rare tiles come up about as
 * often as they should. Every rack of the opponent's includes the `known` tiles.
 */
export function* dealsFrom(
  rack: readonly Tile[],
  unseen: readonly Tile[],
  otherSize: number,
  known: readonly Tile[],
  seed: string,
  from: number,
): Generator<Deal, never> {
  const unknown = takeTiles(unseen, known).left;
  const dealt = otherSize - known.length;
  const racksInShuffle = dealt === 0 ? 1 : Math.floor(unknown.length / dealt);
  let order: Tile[] = [];
  for (let block = Math.floor(from / DEALS_IN_BLOCK); ; block++) {
    const random = seededRandom(`${seed} ${block}`);
    for (let at = 0; at < DEALS_IN_BLOCK; at++) {
      const start = (at % racksInShuffle) * dealt;
      if (start === 0) order = draw([...unknown], unknown.length, random);
      if (block * DEALS_IN_BLOCK + at < from) continue;
      const end = start + dealt;
      const bag = order.slice(end).concat(order.slice(0, start));
      yield { rack, otherRack: known.concat(order.slice(start, end)), bag };
    }
  }
}
