// Draws a board as SVG. The picture uses only attributes, with no styles or scripts, so it looks
// the same when it is inlined in a page and under any content security policy.
import type { Board } from '../rules/board';
import { columnName, sameSquare, type Square } from '../rules/square';
import { isBlank, letterOf, type Tile } from '../rules/tile';
import { pointsOf, type Variant } from '../rules/variant';
import { printable } from '../rules/wording';
import { formatBoard } from './board';

const CELL = 40;
const MARGIN = 26;
const INK = '#1f2421';

const PREMIUM_LOOKS: Readonly<Record<string, { fill: string; label: string }>> = {
  '.': { fill: '#e9e6dc', label: '' },
  d: { fill: '#cde4f2', label: '2L' },
  t: { fill: '#8fc1e6', label: '3L' },
  q: { fill: '#a8d8b9', label: '4L' },
  D: { fill: '#f6cfc8', label: '2W' },
  T: { fill: '#ee9a8c', label: '3W' },
  Q: { fill: '#d3aede', label: '4W' },
};

const escapeXml = (text: string): string =>
  printable(text).replace(/[&<>"'\ufffe\uffff]/g, (character) =>
    character > '\ufffd' ? '' : `&#${character.charCodeAt(0)};`,
  );

const text = (x: number, y: number, size: number, content: string, more = ''): string =>
  `<text x="${x}" y="${y}" font-size="${size}"${more}>${escapeXml(content)}</text>`;

/**
 * Tiles on the `marked` squares are outlined, and those on the `faults` squares get a cross.
 * `caption` goes in the picture's title.
 */
export function drawBoard(
  board: Board,
  marked: readonly Square[],
  caption?: string,
  faults: readonly Square[] = [],
): string {
  const { variant } = board;
  const [width, height] = [variant.width, variant.height].map(
    (squares) => MARGIN + squares * CELL + 6,
  );
  const squares = variant.layout.flatMap((symbols, row) =>
    [...symbols].map((symbol, column) => {
      const square = { row, column };
      const tile = board.at(square);
      const isMarked = marked.some((other) => sameSquare(other, square));
      const content =
        tile === undefined
          ? drawEmpty(symbol, sameSquare(square, variant.centre))
          : drawTile(variant, tile, isMarked);
      return `<g transform="translate(${MARGIN + column * CELL} ${MARGIN + row * CELL})">${content}${faults.some((other) => sameSquare(other, square)) ? CROSS : ''}</g>`;
    }),
  );
  const middleOf = (index: number): number => MARGIN + index * CELL + CELL / 2;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ` +
      `font-family="Helvetica, Arial, sans-serif" text-anchor="middle" fill="${INK}">`,
    `<title>${escapeXml(`${variant.name} board${caption ? `: ${caption}` : ''}`)}</title>`,
    `<desc>${escapeXml(formatBoard(board))}</desc>`,
    `<rect width="${width}" height="${height}" rx="8" fill="#fbfaf6"/>`,
    ...[...variant.layout[0]].map((_, column) =>
      text(middleOf(column), 18, 13, columnName(column)),
    ),
    ...variant.layout.map((_, row) => text(MARGIN / 2, middleOf(row) + 5, 13, `${row + 1}`)),
    ...squares,
    '</svg>\n',
  ].join('\n');
}

const STAR = '<path d="M20 8l3.1 8.3 8.9.4-7 5.5 2.4 8.6-7.4-4.9-7.4 4.9 2.4-8.6-7-5.5 8.9-.4z"/>';

const CROSS =
  '<rect x="2" y="2" width="36" height="36" rx="4" fill="none" stroke="#c4261d" stroke-width="3.5"/>' +
  '<path d="M6 6l6 6m0-6l-6 6" stroke="#c4261d" stroke-width="2"/>';

function drawEmpty(symbol: string, isCentre: boolean): string {
  const { fill, label } = PREMIUM_LOOKS[symbol];
  return `<rect x="1" y="1" width="38" height="38" rx="3" fill="${fill}"/>${isCentre ? STAR : label && text(20, 25, 13, label)}`;
}

/**
 * A blank has a ring and no value, and a marked tile has a heavy edge, so that neither is shown by
 * colour alone.
 */
function drawTile(variant: Variant, tile: Tile, isMarked: boolean): string {
  const { letter } = variant.tiles[letterOf(tile)];
  const look = isMarked
    ? `fill="#ffd54a" stroke="${INK}" stroke-width="3"`
    : 'fill="#f5deb0" stroke="#8a6d3b"';
  const size = [22, 15, 11][[...letter].length - 1];
  const face = isBlank(tile)
    ? `<circle cx="20" cy="20" r="14" fill="none" stroke="${INK}" stroke-width="1.5"/>${text(20, 20 + Math.round(size * 0.3), size - 3, letter, ' font-weight="bold"')}`
    : text(18, 27, size, letter, ' font-weight="bold"') +
      text(36, 35, 9, `${pointsOf(variant, tile)}`, ' text-anchor="end"');
  return `<rect x="2" y="2" width="36" height="36" rx="4" ${look}/>${face}`;
}
