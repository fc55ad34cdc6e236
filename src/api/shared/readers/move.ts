import type { MoveContext } from '../../../notation/blanks';
import { notALetter, readLetter } from '../../../notation/letter';
import { parseMove } from '../../../notation/move';
import { NotationError } from '../../../notation/notation-error';
import { parseSquare } from '../../../notation/square';
import { normalise } from '../../../notation/text';
import type { TileOnSquare } from '../../../rules/board';
import type { Move } from '../../../rules/move';
import { squareName } from '../../../rules/square';
import { blankAs } from '../../../rules/tile';
import { inField, badRequest } from '../errors/problem';
import type { MoveOrTiles, TilePlacement } from '../types/move';

export const hasMove = ({ move, tiles }: MoveOrTiles): boolean =>
  move !== undefined || tiles !== undefined;

/** The field that holds the move. */
export const moveField = ({ tiles }: MoveOrTiles): string => (tiles ? 'tiles' : 'move');

export function readMove({ move, tiles }: MoveOrTiles, context: MoveContext): Move {
  if (move !== undefined && tiles) throw badRequest('tiles', 'give move or tiles, not both');
  if (tiles)
    return {
      kind: 'tiles',
      tiles: tiles.map((tile, index) => readTile(tile, `tiles[${index}]`, context)),
    };
  if (move === undefined)
    throw badRequest('move', 'it is required, such as 8H CAT; a JSON body may give tiles instead');
  return inField('move', () => parseMove(move, context));
}

function readTile(
  given: TilePlacement,
  field: string,
  { board, lowercase, notes }: MoveContext,
): TileOnSquare {
  const { alphabet } = board.variant;
  const square = inField(`${field}.square`, () => parseSquare(given.square));
  const { letter, lower } = inField(`${field}.letter`, () => {
    const symbol = normalise(given.letter).trim();
    const written = readLetter(alphabet, symbol);
    if (written) return written;
    if (symbol === '?')
      throw new NotationError('give the letter that the blank stands for, with blank: true');
    throw notALetter(alphabet, symbol);
  });
  if (lower && given.blank === undefined && lowercase === 'auto')
    notes.push({ code: 'tile-not-blank', square: squareName(square) });
  return {
    square,
    tile: (given.blank ?? (lower && lowercase === 'blank')) ? blankAs(letter) : letter,
  };
}
