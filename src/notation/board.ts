import type { Note } from '../rules/note';
import { Board, EMPTY } from '../rules/board';
import { isBlank, letterOf } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { counted, quoted } from '../rules/wording';
import { readDiagram } from './diagram';
import { asWritten, describeAlphabet, readLetter, splitTiles, type LowercaseMode } from './letter';
import { NotationError } from './notation-error';
import { normalise } from './text';

/**
 * The symbols on a board's squares, before they are checked to be letters. `.` is an empty square.
 */
type Rows = readonly (readonly string[])[];

const EMPTY_SIGNS = '._-';
const DIAGRAM_SIGNS = /[\s|│┃+='"^~*]/;

/**
 * Reads a board as compact rows, as in CGP. If that fails, it reads the text as a pasted diagram.
 */
export function parseBoard(
  variant: Variant,
  written: string,
  lowercase: LowercaseMode,
  notes: Note[],
): Board {
  const text = normalise(written);
  if (text.trim() === '') return new Board(variant);
  return applyLowercaseMode(readCells(variant, text), lowercase, notes);
}

function readCells(variant: Variant, text: string): Board {
  const rows = text
    .split(/[/\r\n]/)
    .map((row) => row.trim())
    .filter(Boolean);
  try {
    return toBoard(
      variant,
      rows.map((row) => expandRow(variant, row)),
    );
  } catch (compactError) {
    const isDiagram = rows.some((row) => DIAGRAM_SIGNS.test(row));
    try {
      return toBoard(variant, readDiagram(variant, text));
    } catch (diagramError) {
      // Both readings failed, so report the error for the form that the caller more likely meant.
      throw isDiagram ? diagramError : compactError;
    }
  }
}

/**
 * This is longer than any row. A larger count of empty squares is refused before it is expanded, so
 * that a huge number cannot use up memory.
 */
const LONGEST_RUN = 99;

function expandRow(variant: Variant, row: string): string[] {
  const squares: string[] = [];
  let run = 0;
  const endRun = (): void => {
    for (; run > 0; run--) squares.push('.');
  };
  for (const symbol of splitTiles(variant.alphabet, row)) {
    if (symbol >= '0' && symbol <= '9') {
      run = run * 10 + Number(symbol);
      if (run <= LONGEST_RUN && squares.length <= LONGEST_RUN) continue;
      throw new NotationError(
        `the row ${quoted(row)} has over ${LONGEST_RUN} squares; the board has ${variant.width}`,
      );
    }
    endRun();
    squares.push(EMPTY_SIGNS.includes(symbol) ? '.' : symbol);
  }
  endRun();
  return squares;
}

/** Lays the rows out as written, with lower case as blanks. */
function toBoard(variant: Variant, rows: Rows): Board {
  const { width, height, alphabet } = variant;
  if (rows.length !== height) {
    throw new NotationError(
      `it has ${counted(rows.length, 'row')}; the ${variant.id} board has ${height}, separated by / or by line breaks`,
    );
  }
  const board = new Board(variant);
  rows.forEach((squares, row) => {
    squares.forEach((symbol, column) => {
      if (symbol === '.') return;
      const written = readLetter(alphabet, symbol);
      if (!written) {
        throw new NotationError(
          `row ${row + 1} has ${quoted(symbol)}; a square is a letter (${describeAlphabet(alphabet)}, ` +
            'in lower case for a blank) or . if it is empty, and a number is that many empty squares',
        );
      }
      board.cells[row * width + column] = asWritten(written);
    });
    if (squares.length !== width) {
      throw new NotationError(
        `row ${row + 1} has ${counted(squares.length, 'square')}; the board has ${width}`,
      );
    }
  });
  return board;
}

function applyLowercaseMode(board: Board, lowercase: LowercaseMode, notes: Note[]): Board {
  if (lowercase === 'blank') return board;
  if (lowercase === 'auto') {
    const tiles = board.tiles();
    if (tiles.length === 0 || !tiles.every(isBlank)) return board;
    if (tiles.length <= board.variant.blanks)
      throw new NotationError(
        'its letters are all in lower case, and could be blanks or real tiles; write real tiles in capitals, or send lowercase=blank',
        'ambiguous-blanks',
        'its letters could be blanks or real tiles; write real tiles in capitals',
      );
    notes.push({ code: 'lower-case-tiles' });
  }
  return new Board(
    board.variant,
    board.cells.map((cell) => (cell === EMPTY ? cell : letterOf(cell))),
  );
}

/**
 * Writes a board as in CGP: `/` separates the rows, a number is a run of empty squares, and blanks
 * are in lower case.
 */
export function formatBoard({ variant: { width, height, alphabet }, cells }: Board): string {
  let text = '';
  for (let row = 0; row < height; row++) {
    if (row > 0) text += '/';
    let run = 0;
    for (let column = 0; column < width; column++) {
      const cell = cells[row * width + column];
      if (cell !== EMPTY) text += `${run || ''}${alphabet.label(cell)}`;
      run = cell === EMPTY ? run + 1 : 0;
    }
    if (run > 0) text += `${run}`;
  }
  return text;
}
