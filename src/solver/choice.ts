import type { TileOnSquare } from '../rules/board';
import type { Tile } from '../rules/tile';

/** A play, an exchange or, with neither kind of tile, a pass. */
export interface Choice {
  readonly placed: readonly TileOnSquare[];
  readonly exchanged: readonly Tile[];
  readonly score: number;
}

export const PASS: Choice = { placed: [], exchanged: [], score: 0 };

export const usedBy = ({ placed, exchanged }: Choice): Tile[] => [
  ...placed.map(({ tile }) => tile),
  ...exchanged,
];
