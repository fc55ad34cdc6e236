// Between the API and the solver's turns and choices.
import type { Note } from '../../../rules/note';
import { formatNonPlay, formatPlay } from '../../../notation/move';
import type { Board } from '../../../rules/board';
import { layTiles } from '../../../rules/placement';
import { sortTiles, takeTiles, type Tile } from '../../../rules/tile';
import type { Variant } from '../../../rules/variant';
import { usedBy, type Choice } from '../../../solver/choice';
import { weightsOf } from '../weights';

export function formatChoice(board: Board, { placed, exchanged }: Choice): string {
  if (placed.length > 0) return formatPlay(layTiles(board, placed));
  const { length: count } = exchanged;
  return formatNonPlay(
    board.variant.alphabet,
    count > 0 ? { kind: 'exchange', count, tiles: sortTiles(exchanged) } : { kind: 'pass' },
  );
}

export const formatLeave = ({ alphabet }: Variant, rack: readonly Tile[], choice: Choice): string =>
  alphabet.write(sortTiles(takeTiles(rack, usedBy(choice)).left));

export const weightNotes = (variant: Variant): Note[] =>
  weightsOf(variant).leaves ? [] : [{ code: 'no-leave-weights', variant: variant.id }];

export const chanceNotes = (variant: Variant): Note[] =>
  weightsOf(variant).leaves ? [] : [{ code: 'rough-chances', variant: variant.id }];
