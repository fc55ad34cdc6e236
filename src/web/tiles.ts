// Tiles by square, and the text in which the state and the API hold them.
import type { Schemas } from '../client';
import { readStart } from '../notation/square';
import { splitSymbols } from '../notation/text';
import { Alphabet } from '../rules/alphabet';
import { squareName, type Square } from '../rules/square';

/** By the name of its square, each tile as the API writes it: lower case for a blank. */
export type Tiles = Map<string, string>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const isBlank = (tile: string): boolean => tile !== tile.toUpperCase();
export const faceOf = (tile: string): string => tile.toUpperCase().replace(/[[\]]/g, '');
/** Text from the service, without the brackets that mark where a tile ends: `[CH]O`, `A[C]H`. */
export const plain = (text: string): string => text.replace(/\[([^\s[\]]{1,3})\]/gu, '$1');
/** A rack with such a tile is spaced out, so that LL differs from L L. */
export const showRack = (rack: string): string =>
  plain(rack.includes('[') ? splitSymbols(rack).join(' ') : rack);
export const squareOf = (name: string): Square => readStart(name)?.square ?? { row: 0, column: 0 };

export const isInside = ({ width, height }: Size, { row, column }: Square): boolean =>
  row >= 0 && column >= 0 && row < height && column < width;

export const tilesOf = (played: readonly Schemas['PlayedTile'][]): Tiles =>
  new Map(
    played.map(({ square, letter, blank }) => [square, blank ? letter.toLowerCase() : letter]),
  );

/** The same spelling as the service's. */
export function alphabetOf({ tiles, spelling }: Schemas['VariantInfo']): Alphabet {
  const forms = tiles
    .filter(({ letter }) => letter !== '?')
    .map(({ letter, lower }) => ({
      letter: plain(letter),
      lower: lower ?? plain(letter).toLowerCase(),
    }));
  const replace = Object.fromEntries(
    spelling.replacements.map(({ typed, readAs }) => [typed, readAs]),
  );
  return new Alphabet(forms, { ...spelling, replace });
}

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
