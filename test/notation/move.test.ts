import { formatPlay, parseMove } from '../../src/notation/move';
import { parseRack } from '../../src/notation/rack';
import { parseVariant } from '../../src/notation/variant';
import { place } from '../../src/rules/placement';
import { boardAfter, classic, digraphVariant, strictMove } from '../support/fixtures';

function read(text, { played = [], rack = undefined, lowercase = 'auto', variant = classic } = {}) {
  const board = boardAfter(played, variant);
  const notes = [];
  const move = parseMove(text, {
    board,
    lowercase,
    notes,
    rack: rack && parseRack(variant.alphabet, rack),
  });
  return { move: formatPlay(place(board, move).placement), notes };
}

describe('a move', () => {
  test.each([
    '8G SCATTER',
    '8G S...TER',
    '8G S(CAT)TER',
    '8G ScatTER',
    '8g S(cat)TER',
    ' 8G\tS…TER\r\n',
    '8G\u00a0S(C)A.TER',
  ])('may write its through tiles as in %j', (text) => {
    expect(read(text, { played: ['8H CAT'] })).toEqual({ move: '8G SCATTER', notes: [] });
  });

  test.each([
    ['-', { kind: 'pass' }],
    ['Pass', { kind: 'pass' }],
    ['-ABC', { kind: 'exchange', count: 3, tiles: [0, 1, 2] }],
    ['–abc', { kind: 'exchange', count: 3, tiles: [0, 1, 2] }],
    ['Exchange a b c', { kind: 'exchange', count: 3, tiles: [0, 1, 2] }],
    ['-4', { kind: 'exchange', count: 4, tiles: [] }],
  ])('%j is not a play', (text, move) => {
    expect(strictMove(boardAfter([]), text)).toEqual(move);
  });

  test.each([
    ['CAT', 'is not a move; write 8H CAT'],
    ['', 'is not a move'],
    ['8H CAT 10', 'is not a move'],
    ['8H C?T', '"?" is not a tile'],
    ['8H MAß', '"ß" is not a tile'],
    ['8H C(AT', 'do not pair up'],
    ['8H CA)T', 'do not pair up'],
    ['8H ()', 'has no letters'],
    [`8H ${'A'.repeat(300)}`, 'at most 200'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test('writes a tile of several letters in brackets, and is normalised to NFC', () => {
    const variant = parseVariant(digraphVariant);
    expect(read('3D [CH]AN\u0303', { variant }).move).toBe('3D [CH]AÑ');
    expect(read('3D O[ch]O', { variant }).move).toBe('3D O[ch]O');
    expect(read('3D CHA', { variant }).move).toBe('3D CHA');
  });
});

describe('a move as people say it', () => {
  const inEveryOrder = (parts) =>
    parts.length === 1
      ? parts
      : parts.flatMap((part, at) =>
          inEveryOrder(parts.toSpliced(at, 1)).map((rest) => `${part} ${rest}`),
        );

  test.each([
    [['H8', 'across', 'CaT'], '8H CaT'],
    [['8H', 'Down', 'CAT'], 'H8 CAT'],
    [['H8', 'ACROSS', 'AT'], '8H AT'],
    [['H8', 'across', 'DOWN'], '8H DOWN'],
    [['8H', 'down', 'DOWN'], 'H8 DOWN'],
    [['8H', 'down', 'SWAP'], 'H8 SWAP'],
  ])('has %j in any order', (parts, move) => {
    for (const text of inEveryOrder(parts))
      expect([text, read(text)]).toEqual([text, { move, notes: [] }]);
  });

  test.each([
    ['8H DOWN', '8H DOWN', 0],
    ['H8 ACROSS', 'H8 ACROSS', 0],
    ['CAT at H8, across.', '8H CAT', 0],
    ['“H8 across CAT”', '8H CAT', 0],
    ['CAT 8H', '8H CAT', 0],
    ['CAT on H7', 'H7 CAT', 1],
  ])('%j is %s, with %i notes', (text, move, count) => {
    expect(read(text).move).toBe(move);
    expect(read(text).notes).toHaveLength(count);
  });

  test.each([
    ['h8 across down', 'either word could be the direction'],
    ['H8 CAT DOG', 'is not a move'],
    ['across CAT', 'is not a move'],
    ['H8 across CAT down', 'is not a move'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });
});

describe('lower case', () => {
  test.each([
    ['8H CaT', {}, '8H CaT', undefined],
    ['8H qI', {}, '8H qI', undefined],
    ['8h qi', {}, '8H QI', 'lower-case-tiles'],
    ['8H cat', {}, '8H CAT', 'lower-case-tiles'],
    ['8H Quiz', {}, '8H QUIZ', 'lower-case-tiles'],
    ['8H Qi', { rack: 'Q?' }, '8H Qi', 'lower-case-blanks'],
    ['8H Qi', { rack: 'QIE' }, '8H QI', 'lower-case-tiles'],
    ['8H qi', { rack: 'I??' }, '8H qi', 'lower-case-blanks'],
    ['8H quiz', { rack: 'QUI?' }, '8H QUIz', 'blanks-from-rack'],
    ['8H Quiz', { rack: '?UIZ' }, '8H qUIZ', 'blanks-from-rack'],
    ['8H cats', { played: ['8H CAT'] }, '8H CATS', 'lower-case-tiles'],
    ['8H cat', { lowercase: 'blank' }, '8H cat', undefined],
    ['8H CaT', { lowercase: 'tile' }, '8H CAT', undefined],
  ])('in %j with %j is read as %j', (text, options, move, note) => {
    expect(read(text, options)).toEqual({
      move,
      notes: note ? [expect.objectContaining({ code: note })] : [],
    });
  });

  test.each([
    ['8H qi', undefined],
    ['8H Qi', undefined],
    ['8H qi', 'QI??'],
    ['8H Zoo', 'ZO??'],
    ['8h zoo', 'ZO?'],
  ])('in %j is refused with the rack %s', (text, rack) => {
    expect(() => read(text, { rack })).toThrow(
      expect.objectContaining({ code: 'ambiguous-blanks' }),
    );
  });
});
