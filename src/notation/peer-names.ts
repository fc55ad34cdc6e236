// What Macondo, Woogles and MAGPIE call the boards, tile sets and word lists that are built in here.
import { NO_LEXICON } from '../rules/dictionary';
import { isInDefaultLanguage } from '../rules/language';
import type { Variant } from '../rules/variant';
import { quoted } from '../rules/wording';
import { NotationError } from './notation-error';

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

/** MAGPIE has a file for each of these English lists, and refuses a record that names any other. */
const ENGLISH_LEXICONS = ['CSW21', 'CSW24', 'NWL20', 'NWL23', 'TWL98', 'TWL06', 'TWL14'];

/** For each built-in list that MAGPIE lacks, today's edition of the same family. */
const LEXICONS_BY_ID = new Map([
  ['sowpods', 'CSW24'],
  ['csw07', 'CSW24'],
  ['twl', 'NWL23'],
]);

/** MAGPIE has one list for each of these tile sets, and refuses the tiles with any other list. */
const LEXICONS_BY_VARIANT = new Map([
  ['catalan', 'DISC2'],
  ['dutch', 'DSW25'],
  ['french', 'FRA20'],
  ['german', 'RD29'],
  ['polish', 'OSPS49'],
]);

/** The list that MAGPIE should load for a game with this lexicon, if it has a fitting one. */
export function peerLexiconName(lexiconId: string, variant: Variant): string | undefined {
  if (lexiconId === NO_LEXICON) return undefined;
  if (!isInDefaultLanguage(variant)) return LEXICONS_BY_VARIANT.get(variant.id);
  const sameName = ENGLISH_LEXICONS.find((name) => name === lexiconId.toUpperCase());
  return sameName ?? LEXICONS_BY_ID.get(lexiconId);
}

export const isKnownBoard = (name: string): boolean => BOARDS.has(name.toLowerCase());

/**
 * Finds the variant for another program's word list, by the start of the list's name. The longest
 * prefix wins.
 */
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

/** What another program calls a position's board and tiles. */
export interface PeerNames {
  readonly board?: string;
  readonly tiles?: string;
}

/**
 * The id of the variant with this board and these tiles, which may not be installed. Returns
 * undefined for the classic board with no tiles named, since many variants use that board. An
 * unknown board is refused, because its scores would be wrong on any board that is known.
 */
export function variantIdOf({ board = '', tiles = '' }: PeerNames): string | undefined {
  const byBoard = BOARDS.get(board.toLowerCase());
  const byTiles = TILE_SETS.get(tiles.toLowerCase()) ?? BOARDS.get(tiles.toLowerCase());
  const advice = 'choose the variant to read it with';
  if (board !== '' && !byBoard)
    throw new NotationError(`its board or kind of game, ${quoted(board)}, is not known; ${advice}`);
  if (byBoard === 'super' && tiles !== '' && !byTiles)
    throw new NotationError(
      `no variant has its board, ${quoted(board)}, with its tiles, ${quoted(tiles)}; ${advice}`,
    );
  // The two English sets have the same values, so the board decides between them.
  if (tiles !== '') return byTiles ? (byBoard ?? byTiles) : tiles.toLowerCase();
  return byBoard === 'super' ? byBoard : undefined;
}
