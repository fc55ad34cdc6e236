// A board as the page holds it, and as it draws it.
import type { Schemas } from '../client';
import { splitSymbols } from '../notation/text';
import { columnName, squareName, type Direction } from '../rules/square';
import { el, fill } from './dom';

type Variant = Schemas['VariantInfo'];

/** By the name of its square, each tile as the API writes it: lower case for a blank. */
export type Tiles = Map<string, string>;

export const isBlank = (tile: string): boolean => tile !== tile.toUpperCase();

export const tilesOf = (played: readonly Schemas['PlayedTile'][]): Tiles =>
  new Map(
    played.map(({ square, letter, blank }) => [square, blank ? letter.toLowerCase() : letter]),
  );

/** Reads a board that the API wrote. */
export function readCgp(board: string): Tiles {
  const tiles: Tiles = new Map();
  board.split('/').forEach((text, row) => {
    splitSymbols(text.replace(/\d+/g, (run) => '.'.repeat(Number(run)))).forEach((tile, column) => {
      if (tile !== '.') tiles.set(squareName({ row, column }), tile);
    });
  });
  return tiles;
}

export function writeCgp({ layout }: Variant, tiles: Tiles): string {
  const rows = layout.map((symbols, row) =>
    [...symbols].map((_, column) => tiles.get(squareName({ row, column })) ?? '.').join(''),
  );
  return tiles.size === 0 ? '' : rows.join('/').replace(/\.+/g, (run) => `${run.length}`);
}

export interface Scene {
  readonly tiles: Tiles;
  readonly fresh: Tiles;
  readonly faults?: readonly string[];
  readonly cursor?: { readonly square: string; readonly direction: Direction };
  /** Leaves the tiles' values off, where they are not the variant's. */
  readonly valuesUnknown?: boolean;
}

const PREMIUMS: Readonly<Record<string, readonly [string, string]>> = {
  '.': ['', 'empty'],
  d: ['2L', 'double letter'],
  t: ['3L', 'triple letter'],
  q: ['4L', 'quadruple letter'],
  D: ['2W', 'double word'],
  T: ['3W', 'triple word'],
  Q: ['4W', 'quadruple word'],
};

export function drawGrid(grid: HTMLElement, variant: Variant, scene: Scene): void {
  const label = (role: string, text: string): HTMLElement =>
    el('div', { role, class: 'label' }, text);
  const columns = [...variant.layout[0]].map((_, column) =>
    label('columnheader', columnName(column)),
  );
  const rows = variant.layout.map((symbols, row) => [
    label('rowheader', `${row + 1}`),
    ...[...symbols].map((symbol, column) =>
      drawSquare(grid, variant, scene, squareName({ row, column }), symbol),
    ),
  ]);
  grid.style.setProperty('--columns', `${variant.width}`);
  const corner = el('div', { role: scene.cursor ? 'gridcell' : 'cell' });
  fill(
    grid,
    ...[[corner, ...columns], ...rows].map((cells) => el('div', { role: 'row' }, ...cells)),
  );
  if (scene.cursor) grid.setAttribute('aria-activedescendant', `${grid.id}-${scene.cursor.square}`);
}

function drawSquare(
  grid: HTMLElement,
  variant: Variant,
  scene: Scene,
  square: string,
  symbol: string,
): HTMLElement {
  const tile = scene.fresh.get(square) ?? scene.tiles.get(square);
  const letter = tile?.toUpperCase().replace(/[[\]]/g, '') ?? '';
  const states = {
    tile: tile !== undefined,
    blank: tile !== undefined && isBlank(tile),
    wide: letter.length > 1,
    fresh: scene.fresh.has(square),
    fault: scene.faults?.includes(square) ?? false,
    cursor: scene.cursor?.square === square,
  };
  const [sign, meaning] = PREMIUMS[symbol];
  const points = scene.valuesUnknown
    ? undefined
    : variant.tiles.find((kind) => kind.letter === tile)?.points;
  const said = [
    square,
    states.fresh && 'new',
    states.blank && 'blank',
    letter || meaning,
    states.fault && 'at fault',
  ];
  const attributes = {
    id: `${grid.id}-${square}`,
    role: scene.cursor ? 'gridcell' : 'cell',
    class: [
      'square',
      ...Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : [])),
    ].join(' '),
    'data-square': square,
    'data-premium': symbol,
    ...(states.cursor && { 'data-arrow': scene.cursor?.direction === 'down' ? '↓' : '→' }),
  };
  const seen = { 'aria-hidden': 'true' };
  return el(
    'div',
    attributes,
    el('span', seen, letter || (square === variant.centre ? '★' : sign)),
    points !== undefined && el('small', seen, `${points}`),
    el('i', { class: 'spoken' }, said.filter(Boolean).join(' ')),
  );
}
