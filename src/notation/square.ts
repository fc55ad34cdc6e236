import type { Direction, Square } from '../rules/square';
import { quoted } from '../rules/wording';
import { NotationError } from './notation-error';
import { normalise } from './text';

export interface Start {
  readonly square: Square;
  readonly direction: Direction;
  readonly lowerCase: boolean;
}

const START = /^(?:(\d{1,2})([A-Za-z])|([A-Za-z])(\d{1,2}))$/;

/** `8H` starts a word across and `H8` one down. The square may be off the board. */
export function readStart(text: string): Start | undefined {
  const match: readonly (string | undefined)[] | null = START.exec(text);
  if (!match) return undefined;
  const column = match[2] ?? match[3] ?? '';
  return {
    square: {
      row: Number(match[1] ?? match[4]) - 1,
      column: column.toUpperCase().charCodeAt(0) - 'A'.charCodeAt(0),
    },
    direction: match[1] === undefined ? 'down' : 'across',
    lowerCase: column !== column.toUpperCase(),
  };
}

export function parseSquare(text: string): Square {
  const start = readStart(normalise(text).trim());
  if (start) return start.square;
  throw new NotationError(
    `${quoted(text)} is not a square; give a column letter and a row number, such as H8`,
  );
}
