// The ways that the unseen tiles could lie. Deal number n of a seed is the same for every move, on any thread.
import { takeTiles, type Tile } from '../../rules/tile';
import type { Deal } from '../engine';
import { draw, seededRandom } from '../random';

/** So many deals come from one generator, which is slow to seed. */
const DEALS_IN_BLOCK = 32;

/**
 * The deals from number `from` on. One shuffle gives the opponent each of its racks in turn, so that
 * the blanks and the other rare tiles come up about as often as they should. Every one of those
 * racks has the `known` tiles.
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
