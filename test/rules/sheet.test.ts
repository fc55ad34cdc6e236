import { Board } from '../../src/rules/board';
import { scoreMove } from '../../src/rules/legality';
import { findSheetNotes, Sheet } from '../../src/rules/sheet';
import { classic, strictMove } from '../support/fixtures';

function sheetOf(moves) {
  const sheet = new Sheet(new Board(classic), ['Ann', 'Bo'], new Set(['CAT']));
  for (const text of moves)
    sheet.addTurn(scoreMove(sheet.board, strictMove(sheet.board, text), 50).play);
  return sheet;
}

test('turns go round, a pass scores nothing, and a phony scores all the same', () => {
  // CAT on the centre is (3 + 1 + 1) × 2, and CATX is 3 + 1 + 1 + 8.
  expect(sheetOf(['8H CAT', '-', '8H CATX']).turns).toMatchObject([
    { player: 'Ann', score: 10, total: 10, invalidWords: [] },
    { player: 'Bo', score: 0, total: 0 },
    { player: 'Ann', score: 13, total: 23, invalidWords: ['CATX'] },
  ]);
});

test('a turn after the scoreless ones that end the game earns a note', () => {
  expect(findSheetNotes(sheetOf(['-', '-']), { scorelessTurns: 2 })).toEqual([]);
  expect(findSheetNotes(sheetOf(['-', '-', '8H CAT']), { scorelessTurns: 2 })).toEqual([
    { code: 'turns-past-end', turn: 2, limit: 2 },
  ]);
});
