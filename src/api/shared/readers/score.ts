// A move's score, or the 422 that says why it has none.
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

/** A move's play, wherever its tiles came from, or a 422 that names the field if it cannot lie on the board. */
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

/** The same, for a play whose score is given. With tiles that the set or the rack lacks, nobody could get that score. */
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

/** More of a tile than the set has is most often a slip of letter case. It is refused if the play's score depends on it. */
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

/** What may have been meant by a play that cannot lie on the board. A score sheet has no `onBoard`. */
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
