// Warnings that an answer, though right for what was asked, may not be what was meant.
import { tilesOf, type Board } from '../../rules/board';
import { rackFaults, type ScoredPlay } from '../../rules/legality';
import { describeExcess, findExcess } from '../../rules/supply';
import { isBlank } from '../../rules/tile';
import type { RulingContext } from '../shared/context';
import { laterWordNotes } from '../shared/later-words';
import type { Position } from '../shared/position';
import type { MoveScore } from './types';

export const PART_OF_BOARD = {
  plays:
    'These plays fit the tiles given. If onBoard left any out, the real board may allow others.',
  check:
    'This route judges a whole board. If onBoard is only a part of one, its tiles need not join up or cover the centre.',
};

/** A score is given whatever the words are and wherever the tiles came from. */
export function scoreNotes(
  { variant, lexicon }: RulingContext,
  { board, rack }: Position,
  { words }: Pick<MoveScore, 'words'>,
  play?: ScoredPlay,
): string[] {
  const invalid = words.filter(({ valid }) => !valid).map(({ word }) => word);
  const short = rackFaults(variant, rack, tilesOf(play?.placement.tiles ?? []), []);
  return [
    ...laterWordNotes(lexicon, invalid),
    ...short.map(
      ({ message }) => `${message} The play was scored as written; a blank is in lower case.`,
    ),
    ...boardSupplyNotes(play?.placement.after ?? board),
  ];
}

/** More of a tile than the set has is most often a slip of letter case, which changes scores. */
export function boardSupplyNotes(board: Board): string[] {
  const excess = findExcess(board.variant, board.tiles()).at(0);
  if (!excess) return [];
  const advice = isBlank(excess.tile)
    ? 'Lower case is a blank; write real tiles in capitals.'
    : 'If one is a blank, write it in lower case.';
  return [`The board has ${describeExcess(board.variant, excess)}. ${advice}`];
}
