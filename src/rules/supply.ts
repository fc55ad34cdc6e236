import type { Board } from './board';
import { asRackTile, BLANK, takeTiles, type Tile } from './tile';
import { supplyOf, type Variant } from './variant';
import { counted } from './wording';

/** A kind of tile that occurs more often than the tile set allows. */
export interface Excess {
  readonly tile: Tile;
  readonly count: number;
}

export function findExcess(variant: Variant, tiles: readonly Tile[]): Excess[] {
  const counts = Array<number>(BLANK + 1).fill(0);
  const kinds: Tile[] = [];
  for (const tile of tiles) if (counts[asRackTile(tile)]++ === 0) kinds.push(asRackTile(tile));
  return kinds
    .filter((tile) => counts[tile] > supplyOf(variant, tile))
    .map((tile) => ({ tile, count: counts[tile] }));
}

/** Gives text such as `2 Z tiles; the set has 1`. */
export function describeExcess(variant: Variant, { tile, count }: Excess): string {
  const noun = tile === BLANK ? 'blank' : `${variant.alphabet.label(tile)} tile`;
  return `${counted(count, noun)}; the set has ${supplyOf(variant, tile)}`;
}

/** The tiles of the set that are not among `seen`. */
export const unseenTiles = (variant: Variant, seen: readonly Tile[]): Tile[] =>
  takeTiles(variant.tileSet, seen).left;

/**
 * The kinds of tile in `added` that exceed the set once the board is counted too. The board's
 * surplus of any other kind is ignored, since the added tiles are not to blame for it.
 */
export function findExcessWith(board: Board, added: readonly Tile[]): Excess[] {
  const kinds = added.map(asRackTile);
  const alike = board.tiles().filter((tile) => kinds.includes(asRackTile(tile)));
  return findExcess(board.variant, alike.concat(added));
}

/**
 * Whether a rack is short of tiles although the bag still has some, which cannot happen in a real
 * game.
 */
export const hasShortRack = (
  { rackSize }: Variant,
  players: readonly { readonly rack: readonly Tile[] }[],
  bagCount = 0,
): boolean => bagCount > 0 && players.some(({ rack }) => rack.length < rackSize);
