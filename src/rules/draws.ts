import { BLANK, takeTiles, type Tile } from './tile';

/** Puts tiles in a random order. The caller supplies this function, so that the rules stay pure. */
export type Shuffle = (tiles: readonly Tile[]) => Tile[];

/**
 * The indexes of the tiles that win the draw for the first turn. The letter nearest to A wins, and
 * a blank beats an A. If several tiles tie, their players must draw again.
 */
export function bestDraws(drawn: readonly Tile[]): number[] {
  const ranks = drawn.map((tile) => (tile === BLANK ? -1 : tile));
  return ranks.flatMap((rank, index) => (rank === Math.min(...ranks) ? [index] : []));
}

/** For a player who drew too many tiles, picks the surplus at random to go back in the bag. */
export function returnExtraTiles(
  rack: readonly Tile[],
  rackSize: number,
  shuffle: Shuffle,
): { returned: Tile[]; kept: Tile[] } {
  const returned = shuffle(rack).slice(rackSize);
  return { returned, kept: takeTiles(rack, returned).left };
}
