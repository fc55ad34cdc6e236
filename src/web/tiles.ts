// Tiles by square, and the text in which the state and the API hold them.
import type { Schemas } from '../client';
import { readStart } from '../notation/square';
import { splitSymbols } from '../notation/text';
import { squareName, type Square } from '../rules/square';

/** By the name of its square, each tile as the API writes it: lower case for a blank. */
export type Tiles = Map<string, string>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const isBlank = (tile: string): boolean => tile !== tile.toUpperCase();
export const faceOf = (tile: string): string => tile.toUpperCase().replace(/[[\]]/g, '');
export const squareOf = (name: string): Square => readStart(name)?.square ?? { row: 0, column: 0 };

export const isInside = ({ width, height }: Size, { row, column }: Square): boolean =>
  row >= 0 && column >= 0 && row < height && column < width;

export const tilesOf = (played: readonly Schemas['PlayedTile'][]): Tiles =>
  new Map(
    played.map(({ square, letter, blank }) => [square, blank ? letter.toLowerCase() : letter]),
  );

const rowsOf = (board: string): string[][] =>
  board
    .split('/')
    .map((text) => splitSymbols(text.replace(/\d{1,2}/g, (run) => '.'.repeat(Number(run)))));

/** Whether it has the shape of a board that the API wrote. Any other text is for the service to read. */
export const isCgp = (board: string): boolean =>
  board === '' ||
  (/^[^\s/]+(?:\/[^\s/]+){4,25}$/.test(board) &&
    new Set(rowsOf(board).map(({ length }) => length)).size === 1);

export function readCgp(board: string): Tiles {
  const squares = rowsOf(board).flatMap((symbols, row) =>
    symbols.map((tile, column) => [squareName({ row, column }), tile] as const),
  );
  return new Map(squares.filter(([, tile]) => tile !== '.'));
}

/** Tiles outside that size are left out. */
export function writeCgp({ width, height }: Size, tiles: Tiles): string {
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from(
      { length: width },
      (_, column) => tiles.get(squareName({ row, column })) ?? '.',
    ).join(''),
  );
  return /[^.]/.test(rows.join('')) ? rows.join('/').replace(/\.+/g, (run) => `${run.length}`) : '';
}

/** At least that size, and large enough for every tile. */
export function sizeFor(least: Size, tiles: Tiles): Size {
  const squares = [...tiles.keys()].map(squareOf);
  return {
    width: Math.max(least.width, ...squares.map(({ column }) => column + 1)),
    height: Math.max(least.height, ...squares.map(({ row }) => row + 1)),
  };
}

/** `H8:C I8:a`, the new tiles of a play. */
export function readPlay(text: string): Tiles {
  const pairs = text.split(' ').map((pair) => pair.split(':'));
  return new Map(
    pairs.filter(({ length }) => length === 2).map(([square, tile]) => [square, tile]),
  );
}

export const writePlay = (tiles: Tiles): string =>
  [...tiles].map((pair) => pair.join(':')).join(' ');
