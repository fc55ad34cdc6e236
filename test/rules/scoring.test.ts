import fc from 'fast-check';
import { Board } from '../../src/rules/board';
import { checkMove } from '../../src/rules/legality';
import { step } from '../../src/rules/square';
import { blankAs } from '../../src/rules/tile';
import { boardAfter, classic, SEED, strictMove } from '../support/fixtures';

function score(played, move) {
  const board = boardAfter(played);
  return checkMove({ board, bingoBonus: 50 }, strictMove(board, move)).play.score;
}

describe('scoring', () => {
  test.each([
    ['the centre doubles the first word', [], '8H DOG', (2 + 1 + 2) * 2],
    [
      'a letter premium comes before the word premium',
      [],
      '8D ZEBRA',
      (10 * 2 + 1 + 3 + 1 + 1) * 2,
    ],
    ['a triple letter', ['8F FROG'], 'F6 OAF', 1 * 3 + 1 + 4],
    ['two doubles make four', ['H5 HOME'], '5E FATHERS', (4 + 1 + 1 + 4 + 1 + 1 + 1) * 4],
    ['a premium counts only on its own turn', ['8D ZEBRA'], '8D ZEBRAS', 10 + 1 + 3 + 1 + 1 + 1],
    ['a blank on a letter premium scores 0', [], '8D zEBRA', (0 + 1 + 3 + 1 + 1) * 2],
    ['a blank on a word premium still multiplies', [], '8H dOG', (0 + 1 + 2) * 2],
    ['a blank scores 0 for good', ['8H dOG'], 'H8 DIG', 0 + 1 + 2],
    [
      'a premium counts in the cross word too',
      ['8H DOG'],
      '9I HO',
      4 * 2 + 1 + (1 + 4 * 2) + (2 + 1),
    ],
    [
      'one tile scores each of its words once',
      ['8H DOG', 'H8 DO'],
      '9H OH',
      1 + 4 * 2 + (1 + 4 * 2),
    ],
    [
      'the bonus is added after multiplying',
      [],
      '8B PLAYERS',
      (3 + 1 + 1 * 2 + 4 + 1 + 1 + 1) * 2 + 50,
    ],
  ])('%s', (_, played, move, expected) => {
    expect(score(played, move).total).toBe(expected);
  });

  test('a double and a triple make six', () => {
    // A8 triples and H8 doubles; the A of the first play only holds the row together.
    const board = new Board(classic).with([{ square: { row: 7, column: 1 }, tile: 0 }]);
    const { play } = checkMove({ board, bingoBonus: 50 }, strictMove(board, '8A RAINCOAT'));
    expect(play.score.words[0]).toMatchObject({
      wordMultiplier: 6,
      score: (1 + 1 + 1 + 1 * 2 + 3 + 1 + 1 + 1) * 6,
    });
  });

  test('a word of seven letters earns no bonus unless seven tiles are played', () => {
    expect(score(['H5 HOME'], '5E FATHERS')).toMatchObject({ bingo: false, bonus: 0 });
  });

  test('the main word of a single tile is the longer one, across if they are equal', () => {
    expect(score(['8H DOG', 'H8 DO'], 'I8 OH').words[0].direction).toBe('across');
    expect(score(['8H DOG', 'H8 DO', 'I7 BO'], '9H OA').words.map(({ word }) => word)).toEqual([
      'BOA',
      'OA',
    ]);
  });

  test('a transposed board and move score the same and break the same rules', () => {
    const tile = fc
      .tuple(fc.nat(25), fc.nat(9))
      .map(([letter, odds]) => (odds === 0 ? blankAs(letter) : letter));
    const square = fc.record({ row: fc.nat(14), column: fc.nat(14) });
    const flip = ({ square: { row, column }, tile }) => ({
      square: { row: column, column: row },
      tile,
    });
    let scored = 0;
    const property = fc.property(
      fc.array(fc.record({ square, tile }), { maxLength: 70, size: 'max' }),
      square,
      fc.array(tile, { minLength: 1, maxLength: 8 }),
      (lying, start, rack) => {
        const board = new Board(classic).with(lying);
        const free = Array.from({ length: 40 }, (_, at) => step(start, 'across', at)).filter(
          (at) => !board.isOccupied(at),
        );
        const tiles = rack.map((tile, at) => ({ square: free[at], tile }));
        const plain = checkMove({ board, bingoBonus: 50 }, { kind: 'tiles', tiles });
        const flipped = checkMove(
          { board: new Board(classic).with(lying.map(flip)), bingoBonus: 50 },
          { kind: 'tiles', tiles: tiles.map(flip) },
        );
        if (plain.play) scored++;
        expect(flipped.play?.score.total).toBe(plain.play?.score.total);
        expect(flipped.violations.map(({ code }) => code)).toEqual(
          plain.violations.map(({ code }) => code),
        );
      },
    );
    fc.assert(property, { seed: SEED, numRuns: 1000 });
    expect(scored).toBeGreaterThan(300);
  });
});
