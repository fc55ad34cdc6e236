import type { TileOnSquare } from '../rules/board';
import type { Move } from '../rules/move';
import { sortTiles, type Tile } from '../rules/tile';

/** A play, an exchange or, with neither kind of tile, a pass. */
export interface Choice {
  readonly placed: readonly TileOnSquare[];
  readonly exchanged: readonly Tile[];
  readonly score: number;
}

export const PASS: Choice = { placed: [], exchanged: [], score: 0 };

export const usedBy = ({ placed, exchanged }: Choice): readonly Tile[] =>
  placed.length > 0 ? placed.map(({ tile }) => tile) : exchanged;

/** The same move, as the referee takes it. */
export function moveOf({ placed, exchanged }: Choice): Move {
  if (placed.length > 0) return { kind: 'tiles', tiles: placed };
  const { length: count } = exchanged;
  return count > 0 ? { kind: 'exchange', count, tiles: sortTiles(exchanged) } : { kind: 'pass' };
}

const describe = ({ placed, exchanged }: Choice): string =>
  `${placed
    .map(({ square, tile }) => [square.row, square.column, tile].join())
    .sort()
    .join(' ')}/${sortTiles(exchanged).join()}`;

export const isSameChoice = (a: Choice, b: Choice): boolean => describe(a) === describe(b);
