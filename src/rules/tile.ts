/** An index into a variant's alphabet. */
export type Letter = number;

/**
 * A letter, with a flag bit set if the tile is a blank that stands for that letter. A blank on a
 * rack has no letter yet, and is `BLANK`.
 */
export type Tile = number;

/**
 * The most letters that an alphabet can have, because a set of letters must fit in a 32-bit mask.
 */
export const MAX_LETTERS = 32;

const BLANK_FLAG = 0x40;
const LETTER_BITS = 0x3f;

/** A blank that has not been declared as a letter. */
export const BLANK: Tile = BLANK_FLAG | LETTER_BITS;

export const letterOf = (tile: Tile): Letter => tile & LETTER_BITS;
export const isBlank = (tile: Tile): boolean => (tile & BLANK_FLAG) !== 0;
export const blankAs = (letter: Letter): Tile => letter | BLANK_FLAG;

/** The tile as it was on the rack: a played blank becomes `BLANK` again. */
export const asRackTile = (tile: Tile): Tile => (isBlank(tile) ? BLANK : tile);

/** Sorts in the alphabet's order, with blanks last. */
export const sortTiles = (tiles: readonly Tile[]): Tile[] => tiles.toSorted((a, b) => a - b);

/** Removes the first copy of an item from a list, and returns whether there was one. */
export function takeOne<T>(list: T[], item: T): boolean {
  const index = list.indexOf(item);
  if (index < 0) return false;
  // This loop is several times quicker than `splice` on a list as short as a rack.
  for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
  return true;
}

/**
 * Takes the `wanted` tiles out of `held`. Returns the tiles that remain, and the wanted tiles that
 * were not there.
 */
export function takeTiles(
  held: readonly Tile[],
  wanted: readonly Tile[],
): { left: Tile[]; missing: Tile[] } {
  const left = [...held];
  const missing = wanted.map(asRackTile).filter((tile) => !takeOne(left, tile));
  return { left, missing };
}
