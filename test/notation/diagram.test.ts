// Boards as other programs print them, each drawn here from the classic layout.
import fc from 'fast-check';
import { formatBoard, parseBoard } from '../../src/notation/board';
import { Board } from '../../src/rules/board';
import { blankAs } from '../../src/rules/tile';
import { classic, SEED } from '../support/fixtures';

const LETTERS = [...'ABCDEFGHIJKLMNO'];
const NUMBERS = LETTERS.map((_, at) => `${at + 1}`);
const PREMIUMS = { '.': ' ', d: "'", t: '"', D: '-', T: '=' };
const wide = (text) =>
  text
    .replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))
    .replaceAll(' ', '\u3000');
const columnsOf = (rows) => rows.map((_, column) => rows.map((row) => row[column]));
const dashed = (row) => row.map((cell) => (/\p{L}/u.test(cell) ? cell : '-'));
const SIDE_TEXT = ['', '   Bag + unseen: (90)', '   A A B ? ?', '   -> Ann  AEIRST? 120'];

const DIAGRAMS = {
  'with no right border': (rows) => [
    `   ${LETTERS.join(' ')}`,
    `   ${'-'.repeat(30)}`,
    ...rows.map((row, at) =>
      `${NUMBERS[at].padStart(2)}|${row.join(' ')} ${SIDE_TEXT[at % 4]}`.trimEnd(),
    ),
  ],
  'with no right border and no letters above': (rows) =>
    rows.map((row, at) => `${NUMBERS[at].padStart(2)}|${row.join(' ')}`.trimEnd()),
  'in full width': (rows) => [
    `   ${wide(LETTERS.join(''))}`,
    `  ┏${'━'.repeat(30)}┓`,
    ...rows.map(
      (row, at) => `${NUMBERS[at].padStart(2)}┃${wide(row.join(''))}┃${SIDE_TEXT[at % 4]}`,
    ),
    `  ┗${'━'.repeat(30)}┛`,
  ],
  'with lettered rows': (rows) => [
    `   ${NUMBERS.map((number) => number.padStart(3)).join('')}`,
    ...columnsOf(rows).map((row, at) => ` ${LETTERS[at]}   ${dashed(row).join('  ')}`),
  ],
  'with lettered rows in a frame': (rows) =>
    columnsOf(rows).map((row, at) => `${LETTERS[at]}|${row.join(' ')}|`),
  'with lettered rows on both sides': (rows) =>
    columnsOf(rows).map((row, at) => `${LETTERS[at]} ${dashed(row).join(' ')} ${LETTERS[at]}`),
};

test.each(Object.entries(DIAGRAMS))('a board %s is read square for square', (_, draw) => {
  const tile = fc.oneof(fc.nat(25), fc.nat(25).map(blankAs));
  const square = fc.record({ row: fc.nat(14), column: fc.nat(14) });
  const check = (tiles) => {
    const board = new Board(classic).with(tiles);
    const rows = classic.layout.map((symbols, row) =>
      [...symbols].map((symbol, column) => {
        const lying = board.at({ row, column });
        return lying === undefined ? PREMIUMS[symbol] : classic.alphabet.label(lying);
      }),
    );
    expect(formatBoard(parseBoard(classic, draw(rows).join('\n'), 'blank', []))).toBe(
      formatBoard(board),
    );
  };
  fc.assert(
    fc.property(fc.array(fc.record({ square, tile }), { maxLength: 90, size: 'max' }), check),
    { seed: SEED },
  );
});
