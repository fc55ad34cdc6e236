// Writes the solver's moves in the form that answers use, and notes when the solver's estimates are
// rough.
import type { Note } from '../../../rules/note';
import { formatNonPlay, formatPlay } from '../../../notation/move';
import type { Board, TileOnSquare } from '../../../rules/board';
import { isPlay } from '../../../rules/move';
import { layTiles } from '../../../rules/placement';
import { squareName } from '../../../rules/square';
import { isBlank, letterOf, sortTiles, takeTiles, type Tile } from '../../../rules/tile';
import type { Variant } from '../../../rules/variant';
import { moveOf, usedBy, type Choice } from '../../../solver/choice';
import type { PlayedTile } from '../types/move';
import { weightsOf } from '../weights';

export function formatChoice(board: Board, choice: Choice): string {
  const move = moveOf(choice);
  return isPlay(move)
    ? formatPlay(layTiles(board, choice.placed))
    : formatNonPlay(board.variant.alphabet, move);
}

export function presentTiles({ alphabet }: Variant, tiles: readonly TileOnSquare[]): PlayedTile[] {
  return tiles.map(({ square, tile }) => ({
    square: squareName(square),
    letter: alphabet.label(letterOf(tile)),
    blank: isBlank(tile),
  }));
}

export const formatLeave = ({ alphabet }: Variant, rack: readonly Tile[], choice: Choice): string =>
  alphabet.write(sortTiles(takeTiles(rack, usedBy(choice)).left));

export const weightNotes = (variant: Variant): Note[] =>
  weightsOf(variant).leaves ? [] : [{ code: 'no-leave-weights', variant: variant.id }];

export const chanceNotes = (variant: Variant): Note[] =>
  weightsOf(variant).leaves ? [] : [{ code: 'rough-chances', variant: variant.id }];
