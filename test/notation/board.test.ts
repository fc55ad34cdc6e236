import { formatBoard, parseBoard } from '../../src/notation/board';
import { splitCgpLine } from '../../src/notation/cgp';
import { boardWithRows, classic } from '../support/fixtures';

const EXPECTED = boardWithRows({ 1: 'A13Z', 8: '7CAt5', 15: '14O' });
const HEADER = 'A B C D E F G H I J K L M N O';
const PREMIUM_SIGNS = { T: '=', D: '-', t: '"', d: "'", '.': ' ' };

const grid = EXPECTED.split('/').map((row) => [
  ...row.replace(/\d+/g, (run) => '.'.repeat(Number(run))),
]);
const withPremiums = grid.map((row, r) =>
  row.map((cell, c) => (cell === '.' ? PREMIUM_SIGNS[classic.layout[r][c]] : cell)),
);
const label = (row) => String(row + 1).padStart(2);
const read = (text, lowercase = 'auto', notes = []) =>
  formatBoard(parseBoard(classic, text, lowercase, notes));

const quackle = [
  `   ${HEADER}   -> Ann   AEIRSTU   0`,
  `   ${'-'.repeat(30)}     Bo  5`,
  ...withPremiums.map(
    (row, r) => `${label(r)}|${row.join(' ')}| ${r === 0 ? '--Tracking-----' : 'AAB 12'}`,
  ),
  `   ${'-'.repeat(30)}`,
];
const macondo = [
  '',
  `   ${HEADER}     ->   ann  ?AACDER   0`,
  `   ${'-'.repeat(30)}         bo   0`,
  ...withPremiums.map(
    (row, r) => `${label(r)}|${row.join(' ')} |   ${r === 1 ? 'Bag + unseen: (93)' : ''}`,
  ),
  `   ${'-'.repeat(30)}`,
  '1: 8H CAT 10',
];

describe('a board', () => {
  test.each([
    ['a CGP field', EXPECTED],
    ['dots and line breaks', grid.map((row) => row.join('')).join('\n')],
    [
      'underscores, CRLF and a last line break',
      grid.map((row) => `${row.join('').replaceAll('.', '_')}\r\n`).join(''),
    ],
    ['dashes and slashes', grid.map((row) => row.join('').replaceAll('.', '-')).join('/')],
    [
      'a byte-order mark, indents and blank lines',
      `\ufeff\n${grid.map((row) => `  ${row.join('')} \n`).join('\n')}`,
    ],
    [
      'dots that a phone made into ellipses',
      grid.map((row) => row.join('').replaceAll('...', '…')).join('\n'),
    ],
    ['spaces for empty squares', grid.map((row) => row.join('').replaceAll('.', ' ')).join('\n')],
    ['spaced dots', grid.map((row) => row.join(' ')).join('\n')],
    ['spaced dots under a header', [HEADER, ...grid.map((row) => row.join(' '))].join('\n')],
    [
      'labels without a frame',
      [`   ${HEADER}`, ...grid.map((row, r) => `${label(r)} ${row.join(' ')}`)].join('\n'),
    ],
    [
      'labels on both sides',
      grid.map((row, r) => `${label(r)} ${row.join(' ')} ${r + 1}`).join('\n'),
    ],
    ['labels and tight rows', grid.map((row, r) => `${r + 1}: ${row.join('')}`).join('\n')],
    [
      'premium signs under a header',
      [`   ${HEADER}`, ...withPremiums.map((row, r) => `${label(r)} ${row.join(' ')}`)].join('\n'),
    ],
    [
      'a frame without labels',
      ['+---------------+', ...grid.map((row) => `|${row.join('')}|`), '+---------------+'].join(
        '\n',
      ),
    ],
    [
      'a bar after every square',
      grid.map((row, r) => `${label(r)} | ${row.join(' | ').replaceAll('.', ' ')} |`).join('\n'),
    ],
    [
      'cells from a spreadsheet',
      grid.map((row) => row.join('\t').replaceAll('.', '')).join('\r\n'),
    ],
    ["Quackle's diagram", quackle.join('\n')],
    ["Macondo's diagram", macondo.join('\n')],
    ["Macondo's diagram in colour", macondo.join('\n').replaceAll('=', '\u001b[31m=\u001b[0m')],
  ])('is read from %s', (_, text) => {
    expect(read(text)).toBe(EXPECTED);
  });

  test.each([
    [boardWithRows({ 9: '14' }), 'row 9 has 14 squares; the board has 15'],
    [boardWithRows({ 8: '7CAT6' }), 'row 8 has 16 squares; the board has 15'],
    [boardWithRows({ 8: '7C#T5' }), 'row 8 has "#"'],
    [boardWithRows({ 8: '7C?T5' }), 'row 8 has "?"'],
    [boardWithRows({ 2: '99999999999' }), 'over 99 squares'],
    ['15/15', 'it has 2 rows; the classic board has 15'],
    [grid.map((row, r) => row.slice(r === 8 ? 1 : 0).join(' ')).join('\n'), 'row 9 has 14 squares'],
    [
      grid.map((row, r) => `${label(r)} |${row.slice(r === 8 ? 1 : 0).join(' ')}|`).join('\n'),
      'row 9 has 14 squares',
    ],
    [
      grid.map((row, r) => `${label(r)} | ${row.slice(1).join(' ')} |`).join('\n'),
      'row 1 has 14 squares',
    ],
    [
      grid.map((row, r) => `${label(r)} ${row.join(' ')}${r === 3 ? ' .' : ''}`).join('\n'),
      'row 4 has 16 squares',
    ],
    [
      quackle.filter((line) => !line.startsWith(' 5')).join('\n'),
      'row 5 of the diagram is labelled 6',
    ],
    [quackle.join('\n').replace('C A t', ' CA t'), 'row 8 of the diagram does not line up'],
  ])('is refused with its fault: %#', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('with no capital is ordinary tiles, if it has more letters than the set has blanks', () => {
    const notes = [];
    expect(read(boardWithRows({ 8: '7cat5' }), 'auto', notes)).toBe(boardWithRows({ 8: '7CAT5' }));
    expect(notes).toEqual([{ code: 'lower-case-tiles' }]);
    expect(() => read(boardWithRows({ 8: '7qi6' }))).toThrow('could be blanks or real tiles');
  });

  test('follows lowercase=blank and lowercase=tile exactly', () => {
    expect(read(boardWithRows({ 8: '7cat5' }), 'blank')).toBe(boardWithRows({ 8: '7cat5' }));
    expect(read(boardWithRows({ 8: '7CAt5' }), 'tile')).toBe(boardWithRows({ 8: '7CAT5' }));
  });
});

describe('a whole CGP line', () => {
  test('gives its first rack and its lexicon, and lists the rest', () => {
    const line = splitCgpLine(`${EXPECTED} AEI?/QZ 10/-5 2 lex TWL06; tmr 60/70;`);
    expect(line).toMatchObject({ board: EXPECTED, rack: 'AEI?', lexicon: 'TWL06' });
    expect(line).toMatchObject({
      racks: ['AEI?', 'QZ'],
      scores: [10, -5],
      others: ['the count of scoreless turns', '"tmr 60/70"'],
    });
  });

  test('may have an unknown first rack', () => {
    expect(splitCgpLine(`${EXPECTED} / 0/0 0`)).toMatchObject({ board: EXPECTED, rack: undefined });
  });
});
