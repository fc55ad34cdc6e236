import type { HTMLAttributes, JSX } from 'preact';
import { columnName, squareName, type Direction } from '../rules/square';
import type { Variant } from './choice';
import { faceOf, isBlank, type Tiles } from './tiles';

interface Scene {
  readonly id: string;
  readonly variant: Variant;
  readonly tiles: Tiles;
  /** The tiles of the current play, which are highlighted. `tiles` has the earlier tiles. */
  readonly fresh: Tiles;
  readonly faults?: readonly string[];
  readonly cursor?: { readonly square: string; readonly direction: Direction };
  /**
   * Hides the tiles' point values, for a game record whose values may differ from the variant's.
   */
  readonly valuesUnknown?: boolean;
}

export const PREMIUMS: Readonly<Record<string, readonly [string, string]>> = {
  '.': ['', 'empty'],
  d: ['2L', 'double letter'],
  t: ['3L', 'triple letter'],
  q: ['4L', 'quadruple letter'],
  D: ['2W', 'double word'],
  T: ['3W', 'triple word'],
  Q: ['4W', 'quadruple word'],
};

export function Grid({
  scene,
  ...attributes
}: { scene: Scene } & HTMLAttributes<HTMLDivElement>): JSX.Element {
  const { id, variant, cursor } = scene;
  return (
    <div
      id={id}
      class="board"
      role={cursor ? 'grid' : 'table'}
      style={{ '--columns': variant.width }}
      {...attributes}
    >
      <div role="row">
        <div role={cursor ? 'gridcell' : 'cell'} class="corner" />
        {[...variant.layout[0]].map((_, column) => (
          <div role="columnheader" class="label">
            {columnName(column)}
          </div>
        ))}
      </div>
      {variant.layout.map((symbols, row) => (
        <div role="row">
          <div role="rowheader" class="label">
            {row + 1}
          </div>
          {[...symbols].map((symbol, column) =>
            drawSquare(scene, squareName({ row, column }), symbol),
          )}
        </div>
      ))}
    </div>
  );
}

function drawSquare(scene: Scene, square: string, symbol: string): JSX.Element {
  const { variant, cursor } = scene;
  const tile = scene.fresh.get(square) ?? scene.tiles.get(square);
  const letter = faceOf(tile ?? '');
  const states = {
    square: true,
    tile: tile !== undefined,
    blank: tile !== undefined && isBlank(tile),
    wide: letter.length > 1,
    fresh: scene.fresh.has(square),
    fault: scene.faults?.includes(square) ?? false,
    cursor: cursor?.square === square,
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
  return (
    <div
      id={`${scene.id}-${square}`}
      role={cursor ? 'gridcell' : 'cell'}
      class={Object.entries(states)
        .flatMap(([name, holds]) => (holds ? name : []))
        .join(' ')}
      data-square={square}
      data-premium={symbol}
      data-arrow={states.cursor ? (cursor?.direction === 'down' ? '↓' : '→') : undefined}
    >
      <span aria-hidden="true">{letter || (square === variant.centre ? '★' : sign)}</span>
      {points !== undefined && <small aria-hidden="true">{points}</small>}
      <i class="spoken">{said.filter(Boolean).join(' ')}</i>
    </div>
  );
}
