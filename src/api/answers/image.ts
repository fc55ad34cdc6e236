import { drawBoard } from '../../notation/svg';
import { squaresOf } from '../../rules/board';
import { hasMove, moveField, readMove } from '../input/move';
import { readLayout } from '../input/position';
import { readEquipmentAlone, type TableFields } from '../input/table';
import type { Services } from '../services';
import type { MoveOrTiles, PositionFields } from '../types/moves';
import { formatMove, layMove } from './moves';

export function answerImage(
  services: Services,
  fields: MoveOrTiles & PositionFields & TableFields,
): string {
  const equipment = readEquipmentAlone(services, fields);
  const { board, rack, lowercase } = readLayout(equipment, fields);
  const move = hasMove(fields)
    ? readMove(fields, { board, rack, lowercase, notes: equipment.notes })
    : undefined;
  const play = move && layMove(equipment, board, move, moveField(fields));
  if (!move || !play) return drawBoard(board, []);
  return drawBoard(
    play.placement.after,
    squaresOf(play.placement.tiles),
    `${formatMove(equipment, move, play)} for ${play.score.total}`,
  );
}
