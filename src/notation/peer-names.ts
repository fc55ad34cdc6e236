// What Macondo, Woogles and MAGPIE call the boards, tile sets and word lists that are built in here.
import type { Variant } from '../rules/variant';
import { quoted } from '../rules/wording';

const BOARDS = new Map([
  ['crosswordgame', 'classic'],
  ['standard15', 'classic'],
  ['classic', 'classic'],
  ['supercrosswordgame', 'super'],
  ['standard21', 'super'],
  ['classic_super', 'super'],
]);

const TILE_SETS = new Map([
  ['english', 'classic'],
  ['english_super', 'super'],
]);

export const SUPER_NAMES = { board: 'SuperCrosswordGame', tiles: 'english_super' };

export const isKnownBoard = (name: string): boolean => BOARDS.has(name.toLowerCase());

/** The variant whose word lists have names that start as this one does. The longest prefix wins. */
export function variantByLexiconName(
  variants: Iterable<Variant>,
  name: string,
): Variant | undefined {
  return [...variants]
    .flatMap((variant) => (variant.lexiconPrefixes ?? []).map((prefix) => ({ prefix, variant })))
    .filter(({ prefix }) => name.trim().toLowerCase().startsWith(prefix.toLowerCase()))
    .sort((a, b) => a.prefix.length - b.prefix.length)
    .at(-1)?.variant;
}

/** The id of the variant with this board and these tiles. It may not be installed. The classic board alone tells none. */
export function variantIdOf(
  { board = '', tiles = '' }: { readonly board?: string; readonly tiles?: string },
  notes: string[],
): string | undefined {
  const byBoard = BOARDS.get(board.toLowerCase());
  const byTiles = TILE_SETS.get(tiles.toLowerCase()) ?? BOARDS.get(tiles.toLowerCase());
  if (tiles !== '' && !byTiles) {
    if (byBoard === 'super')
      notes.push(
        `The board ${quoted(board)} was ignored, since the tiles ${quoted(tiles)} have their own.`,
      );
    return tiles.toLowerCase();
  }
  if (byBoard && byTiles && byBoard !== byTiles) {
    notes.push(
      `No variant has the board ${quoted(board)} with the tiles ${quoted(tiles)}, so the tiles of ${byBoard} were used.`,
    );
  }
  return byBoard === 'classic' && !byTiles ? undefined : (byBoard ?? byTiles);
}
