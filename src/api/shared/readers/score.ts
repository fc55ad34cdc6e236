// Scores a move, or refuses it with a 422 that says why it has no score.
import type { MoveContext } from '../../../notation/blanks';
import { formatPlay, spellsOnlyPart } from '../../../notation/move';
import { squaresOf, tilesOf, type Board } from '../../../rules/board';
import { rackFaults, scoreMove, supplyFaults, type ScoredPlay } from '../../../rules/legality';
import type { Move } from '../../../rules/move';
import type { Note } from '../../../rules/note';
import type { Placement } from '../../../rules/placement';
import { describeExcess, findExcess } from '../../../rules/supply';
import { asRackTile, isBlank } from '../../../rules/tile';
import type { Violation } from '../../../rules/violation';
import type { GameConfig } from './context';
import { adviseOnBlanks, adviseOnPosition, adviseOnSlip } from '../presenters/move-advice';
import { wordNote } from '../presenters/note-wording';
import { presentViolation } from '../presenters/present';
import { fieldProblem, type ProblemCode, type ProblemError } from '../errors/problem';

/**
 * Places and scores a play, without checking that the player could have its tiles. A play that does
 * not fit the board is a 422 that names `field`. The result is undefined for an exchange or a pass.
 */
export function requirePlacement(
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

/**
 * Like `requirePlacement`, for a play whose score goes in the answer. It also refuses tiles that
 * the set or the rack lacks, because no player could get that score.
 */
export function requireScore(
  config: GameConfig,
  { board, rack }: Pick<MoveContext, 'board' | 'rack'>,
  move: Move,
  field: string,
): ScoredPlay | undefined {
  const play = requirePlacement(config, board, move, field);
  if (!play) return undefined;
  const { tiles, after } = play.placement;
  const isInSet = findExcess(board.variant, after.tiles()).length === 0;
  const faults = [
    ...rackFaults(board.variant, rack, tilesOf(tiles), tiles),
    ...(isInSet ? [] : supplyFaults(board, tilesOf(tiles), tiles)),
  ];
  if (faults.length > 0)
    throw rulesBroken('illegal-placement', field, faults, adviseOnBlanks(board, play, rack));
  if (!isInSet) checkBoardSupply(board, play, config.notes);
  return play;
}

/**
 * Checks for a board with more of a tile than the set has. The usual cause is a letter in the wrong
 * case, since lower case means a blank. The board is refused if the play scores such a tile, and
 * otherwise gets a note.
 */
export function checkBoardSupply(board: Board, play: ScoredPlay | undefined, notes: Note[]): void {
  const { variant } = board;
  for (const excess of findExcess(variant, board.tiles())) {
    const used = (play?.placement.words ?? [])
      .flatMap(({ tiles }) => tiles)
      .filter(({ square, tile }) => board.isOccupied(square) && asRackTile(tile) === excess.tile);
    if (used.length === 0) {
      notes.push({ code: 'board-excess', excess: describeExcess(variant, excess) });
      continue;
    }
    const advice = isBlank(excess.tile)
      ? 'Lower case is a blank; write real tiles in capitals.'
      : 'If one is a blank, write it in lower case.';
    const message = `The board has ${describeExcess(variant, excess)}, and the play scores one of them. ${advice}`;
    throw rulesBroken('illegal-placement', 'board', [
      { code: 'tile-supply', message, squares: squaresOf(used) },
    ]);
  }
}

/**
 * Advice on what the caller may have meant by a play that does not fit the board. An item of
 * `moves` gets no advice to use `onBoard`, because a score sheet has no such field.
 */
export function adviseOn(board: Board, move: Move, field: string): Note[] {
  const onPosition = field.startsWith('moves') ? undefined : adviseOnPosition(board, move, field);
  return [adviseOnSlip(board, move), onPosition].filter((advice) => advice !== undefined);
}

export function notePartialWord(move: Move, placement: Placement, notes: Note[]): void {
  if (move.kind === 'spelled' && spellsOnlyPart(move, placement))
    notes.push({ code: 'partial-word', move: formatPlay(placement) });
}

export function rulesBroken(
  code: ProblemCode,
  field: string,
  violations: readonly Violation[],
  advice: readonly Note[] = [],
): ProblemError {
  const summary = violations.map(({ message }) => message).join(' ');
  const detail = [summary, ...advice.map(wordNote)].join(' ');
  const error = advice.length > 0 ? { field, detail, summary } : { field, detail };
  return fieldProblem(422, code, [error], violations.map(presentViolation));
}
