/** An index into a variant's alphabet. */
export type Letter = number;

/** A letter, flagged if a blank stands for it; on a rack, a blank is `BLANK`. */
export type Tile = number;

/** A set of letters must fit one 32-bit mask. */
export const MAX_LETTERS = 32;

const BLANK_FLAG = 0x40;
const LETTER_BITS = 0x3f;

/** A blank that has not been declared as a letter. */
export const BLANK: Tile = BLANK_FLAG | LETTER_BITS;

export const letterOf = (tile: Tile): Letter => tile & LETTER_BITS;
export const isBlank = (tile: Tile): boolean => (tile & BLANK_FLAG) !== 0;
export const blankAs = (letter: Letter): Tile => letter | BLANK_FLAG;

/** The tile as it stood on a rack, before any blank was declared. */
export const asRackTile = (tile: Tile): Tile => (isBlank(tile) ? BLANK : tile);

/** Alphabetical, blanks last. */
export const sortTiles = (tiles: readonly Tile[]): Tile[] => tiles.toSorted((a, b) => a - b);

/** Removes one of an item from a list, and says whether there was one. */
export function takeOne<T>(list: T[], item: T): boolean {
  const index = list.indexOf(item);
  if (index < 0) return false;
  // Several times quicker than `splice` on a list as short as a rack.
  for (let at = index + 1; at < list.length; at++) list[at - 1] = list[at];
  list.pop();
  return true;
}

/** Takes `wanted` from `held`: what is left, and what was not there to take. */
export function takeTiles(
  held: readonly Tile[],
  wanted: readonly Tile[],
): { left: Tile[]; missing: Tile[] } {
  const left = [...held];
  const missing = wanted.map(asRackTile).filter((tile) => !takeOne(left, tile));
  return { left, missing };
}
