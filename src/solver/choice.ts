import type { TileOnSquare } from '../rules/board';
import type { Move } from '../rules/move';
import { sortTiles, type Tile } from '../rules/tile';

/** A move. A play has `placed` tiles, an exchange has `exchanged` tiles, and a pass has neither. */
export interface Choice {
  readonly placed: readonly TileOnSquare[];
  readonly exchanged: readonly Tile[];
  readonly score: number;
}

export const PASS: Choice = { placed: [], exchanged: [], score: 0 };

export const usedBy = ({ placed, exchanged }: Choice): readonly Tile[] =>
  placed.length > 0 ? placed.map(({ tile }) => tile) : exchanged;

/** Converts the move to the `Move` type that the code in src/rules takes. */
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
