import type { MoveContext } from '../../notation/blanks';
import { notALetter, readLetter } from '../../notation/letter';
import { formatPlay, parseMove, spellsOnlyPart } from '../../notation/move';
import { NotationError } from '../../notation/notation-error';
import { parseSquare } from '../../notation/square';
import { normalise } from '../../notation/text';
import type { Board, TileOnSquare } from '../../rules/board';
import { scoreMove, type ScoredPlay } from '../../rules/legality';
import type { Move } from '../../rules/move';
import type { Placement } from '../../rules/placement';
import { squareName } from '../../rules/square';
import { blankAs } from '../../rules/tile';
import type { Violation } from '../../rules/violation';
import type { GameConfig } from './context';
import { adviseOnPosition, adviseOnSlip } from './move-advice';
import { presentViolation } from './present';
import { fieldProblem, inField, badRequest, type ProblemCode, type ProblemError } from './problem';
import type { MoveOrTiles, TilePlacement } from './move-types';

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
  if (lower && given.blank === undefined && lowercase === 'auto') {
    notes.push(
      `The tile on ${squareName(square)} was read as an ordinary one. For a blank, set blank to true.`,
    );
  }
  return {
    square,
    tile: (given.blank ?? (lower && lowercase === 'blank')) ? blankAs(letter) : letter,
  };
}

/** A move's play and score, or a 422 that names the field if it cannot lie on the board. */
export function requireScore(
  { settings, notes }: GameConfig,
  board: Board,
  move: Move,
  field: string,
): ScoredPlay | undefined {
  const { violations, play } = scoreMove(board, move, settings.bingoBonus);
  if (violations.length > 0)
    throw rulesBroken('illegal-placement', field, violations, adviseOn(board, move, field));
  if (play) notePartialWord(move, play.placement, notes);
  return play;
}

/** What may have been meant by a play that cannot lie on the board. A score sheet has no `onBoard`. */
export function adviseOn(board: Board, move: Move, field: string): string[] {
  const onPosition = field.startsWith('moves') ? undefined : adviseOnPosition(board, move, field);
  return [adviseOnSlip(board, move), onPosition].filter((advice) => advice !== undefined);
}

export function notePartialWord(move: Move, placement: Placement, notes: string[]): void {
  if (move.kind === 'spelled' && spellsOnlyPart(move, placement)) {
    notes.push(`A move spelled only part of its word, and was read as ${formatPlay(placement)}.`);
  }
}

export function rulesBroken(
  code: ProblemCode,
  field: string,
  violations: readonly Violation[],
  advice: readonly string[] = [],
): ProblemError {
  const detail = [...violations.map(({ message }) => message), ...advice].join(' ');
  return fieldProblem(422, code, [{ field, detail }], violations.map(presentViolation));
}
