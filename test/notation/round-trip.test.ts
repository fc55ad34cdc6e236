import fc from 'fast-check';
import { formatBoard, parseBoard } from '../../src/notation/board';
import { formatPlay } from '../../src/notation/move';
import { parseRack } from '../../src/notation/rack';
import { parseSquare } from '../../src/notation/square';
import { parseVariant } from '../../src/notation/variant';
import { Board } from '../../src/rules/board';
import { place } from '../../src/rules/placement';
import { squareName, step } from '../../src/rules/square';
import { BLANK, blankAs } from '../../src/rules/tile';
import { classic, digraphVariant, SEED, strictMove } from '../support/fixtures';

describe.each([classic, parseVariant(digraphVariant)])('notation round-trips on $id', (variant) => {
  const { alphabet, width, height, rackSize } = variant;
  const letter = fc.nat(alphabet.size - 1);
  const tile = fc.oneof(letter, letter.map(blankAs));
  const square = fc.record({ row: fc.nat(height - 1), column: fc.nat(width - 1) });
  const boards = fc
    .array(fc.record({ square, tile }), {
      maxLength: Math.floor((width * height) / 3),
      size: 'max',
    })
    .map((tiles) => new Board(variant).with(tiles));
  const check = (property) => fc.assert(property, { seed: SEED, numRuns: 300 });

  test('a square', () => {
    check(fc.property(square, (at) => expect(parseSquare(squareName(at))).toEqual(at)));
  });

  test('a rack', () => {
    const racks = fc.array(fc.oneof(letter, fc.constant(BLANK)));
    check(
      fc.property(racks, (rack) => expect(parseRack(alphabet, alphabet.write(rack))).toEqual(rack)),
    );
  });

  test('a board', () => {
    check(
      fc.property(boards, (board) =>
        expect(parseBoard(variant, formatBoard(board), 'blank', []).cells).toEqual(board.cells),
      ),
    );
  });

  test('a board drawn as a framed diagram, with spaces for empty squares', () => {
    const property = fc.property(
      boards,
      fc.constantFrom('', ' '),
      fc.constantFrom('', ' '),
      (board, left, right) => {
        fc.pre(!board.isEmpty());
        const lines = Array.from({ length: height }, (_, row) => {
          const squares = Array.from({ length: width }, (_, column) => board.at({ row, column }));
          const drawn = squares
            .map((tile) => (tile === undefined ? ' ' : alphabet.label(tile)))
            .join(' ');
          return `${String(row + 1).padStart(2)}|${left}${drawn}${right}|`;
        });
        expect(parseBoard(variant, lines.join('\n'), 'blank', []).cells).toEqual(board.cells);
      },
    );
    check(property);
  });

  test('a play', () => {
    let placed = 0;
    const racks = fc.array(tile, { minLength: 1, maxLength: rackSize });
    const property = fc.property(
      boards,
      square,
      fc.constantFrom('across', 'down'),
      racks,
      (board, start, direction, rack) => {
        const free = Array.from({ length: 40 }, (_, at) => step(start, direction, at)).filter(
          (at) => !board.isOccupied(at),
        );
        const { placement } = place(board, {
          kind: 'tiles',
          tiles: rack.map((tile, at) => ({ square: free[at], tile })),
        });
        if (!placement) return;
        placed++;
        expect(place(board, strictMove(board, formatPlay(placement))).placement.tiles).toEqual(
          placement.tiles,
        );
      },
    );
    check(property);
    expect(placed).toBeGreaterThan(50);
  });
});
