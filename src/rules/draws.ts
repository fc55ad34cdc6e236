import { BLANK, takeTiles, type Tile } from './tile';

/** Mixes tiles. The rules are given one, so that they stay pure. */
export type Shuffle = (tiles: readonly Tile[]) => Tile[];

/** Which of the tiles drawn are best: nearest to A, and a blank beats A. More than one must draw again. */
export function bestDraws(drawn: readonly Tile[]): number[] {
  const ranks = drawn.map((tile) => (tile === BLANK ? -1 : tile));
  return ranks.flatMap((rank, index) => (rank === Math.min(...ranks) ? [index] : []));
}

/** Takes the extra tiles from a rack at random. */
export function returnExtraTiles(
  rack: readonly Tile[],
  rackSize: number,
  shuffle: Shuffle,
): { returned: Tile[]; kept: Tile[] } {
  const returned = shuffle(rack).slice(rackSize);
  return { returned, kept: takeTiles(rack, returned).left };
}
