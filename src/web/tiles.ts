// Maps of tiles by square, and conversions to and from the text formats of the state and the API.
// CGP (Crossword Game Position) writes a board as rows joined by `/`, with a number for each run of
// empty squares.
import type { Schemas } from '../client';
import { readStart } from '../notation/square';
import { splitSymbols } from '../notation/text';
import { Alphabet } from '../rules/alphabet';
import { squareName, type Square } from '../rules/square';

/** Maps a square's name, such as `H8`, to its tile as the API writes it. Lower case is a blank. */
export type Tiles = Map<string, string>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const isBlank = (tile: string): boolean => tile !== tile.toUpperCase();
export const faceOf = (tile: string): string => tile.toUpperCase().replace(/[[\]]/g, '');
/** Removes the brackets that the service puts around a tile, so that `[CH]O` becomes `CHO`. */
export const plain = (text: string): string => text.replace(/\[([^\s[\]]{1,3})\]/gu, '$1');
/**
 * A rack for display. If the rack has a bracketed tile, spaces separate the tiles, so that the tile
 * LL differs from two L tiles.
 */
export const showRack = (rack: string): string =>
  plain(rack.includes('[') ? splitSymbols(rack).join(' ') : rack);
export const squareOf = (name: string): Square => readStart(name)?.square ?? { row: 0, column: 0 };

export const isInside = ({ width, height }: Size, { row, column }: Square): boolean =>
  row >= 0 && column >= 0 && row < height && column < width;

export const tilesOf = (played: readonly Schemas['PlayedTile'][]): Tiles =>
  new Map(
    played.map(({ square, letter, blank }) => [square, blank ? letter.toLowerCase() : letter]),
  );

/** Builds a variant's alphabet, so that the page splits text into tiles as the service does. */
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

/**
 * Whether the text is empty or has the shape of a CGP board that the API wrote. The page leaves any
 * other board format for the service to parse.
 */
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

/** Writes a board of the given size as CGP. Tiles outside the board are left out. */
export function writeCgp({ width, height }: Size, tiles: Tiles): string {
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from(
      { length: width },
      (_, column) => tiles.get(squareName({ row, column })) ?? '.',
    ).join(''),
  );
  return /[^.]/.test(rows.join('')) ? rows.join('/').replace(/\.+/g, (run) => `${run.length}`) : '';
}

/** The smallest board size that is at least `least` and has room for every tile. */
export function sizeFor(least: Size, tiles: Tiles): Size {
  const squares = [...tiles.keys()].map(squareOf);
  return {
    width: Math.max(least.width, ...squares.map(({ column }) => column + 1)),
    height: Math.max(least.height, ...squares.map(({ row }) => row + 1)),
  };
}

/** Parses the new tiles of a play from the state's format, such as `H8:C I8:a`. */
export function readPlay(text: string): Tiles {
  const pairs = text.split(' ').map((pair) => pair.split(':'));
  return new Map(
    pairs.filter(({ length }) => length === 2).map(([square, tile]) => [square, tile]),
  );
}

export const writePlay = (tiles: Tiles): string =>
  [...tiles].map((pair) => pair.join(':')).join(' ');
