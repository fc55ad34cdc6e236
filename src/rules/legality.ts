import { squaresOf, tilesOf, type Board, type Run, type TileOnSquare } from './board';
import type { Dictionary } from './dictionary';
import { isPlay, type Exchange, type Move, type Play } from './move';
import { place, tooManyTiles, type Placement } from './placement';
import { scorePlacement, type Score } from './scoring';
import { MIN_PLAYERS } from './settings';
import { startName } from './square';
import { describeExcess, findExcessWith } from './supply';
import { asRackTile, BLANK, takeTiles, type Tile } from './tile';
import type { Variant } from './variant';
import type { Violation } from './violation';
import { counted, listed } from './wording';

/**
 * What is known when a move is made. Without a dictionary the words are not checked, and without a
 * rack the player is assumed to hold the tiles.
 */
export interface Situation {
  readonly board: Board;
  readonly bingoBonus: number;
  readonly dictionary?: Dictionary;
  readonly rack?: readonly Tile[];
  readonly bagCount?: number;
  /** The default is the variant's minimum. */
  readonly exchangeMinimum?: number;
}

export interface ScoredPlay {
  readonly placement: Placement;
  readonly score: Score;
}

export interface MoveRuling {
  readonly violations: readonly Violation[];
  /** The tiles that a play takes from the rack. */
  readonly tiles?: readonly TileOnSquare[];
  /**
   * Present if the play fits on the board, even if it breaks another rule, such as by forming an
   * invalid word.
   */
  readonly play?: ScoredPlay;
}

/** Every rule that a move breaks, and its score if it has one. */
export function checkMove(situation: Situation, move: Move): MoveRuling {
  if (move.kind === 'pass') return { violations: [] };
  if (move.kind === 'exchange') return { violations: exchangeFaults(situation, move) };
  return checkPlay(situation, move);
}

/**
 * Scores a move that fits on the board, without checking its words or whether the player could have
 * its tiles.
 */
export function scoreMove(board: Board, move: Move, bingoBonus: number): MoveRuling {
  if (!isPlay(move))
    return { violations: move.kind === 'exchange' ? tooManyTiles(board.variant, move.count) : [] };
  const { violations, placement } = place(board, move);
  return {
    violations,
    play: placement && { placement, score: scorePlacement(placement, bingoBonus) },
  };
}

function checkPlay({ board, bingoBonus, dictionary, rack }: Situation, play: Play): MoveRuling {
  const { tiles, placement, violations: misplaced } = place(board, play);
  const violations = [
    ...misplaced,
    ...rackFaults(board.variant, rack, tilesOf(tiles), tiles),
    ...supplyFaults(board, tilesOf(tiles), tiles),
  ];
  if (!placement) return { violations, tiles };
  if (dictionary) violations.push(...wordFaults(board.variant, dictionary, placement.words));
  return { violations, tiles, play: { placement, score: scorePlacement(placement, bingoBonus) } };
}

/**
 * The fewest tiles that the bag must hold for an exchange of `count` tiles. The new tiles are drawn
 * before the old ones go back, so the bag needs at least `count`.
 */
export const bagNeeded = (exchangeMinimum: number, count: number): number =>
  Math.max(exchangeMinimum, count);

function exchangeFaults(
  { board, rack, bagCount, exchangeMinimum = board.variant.exchangeMinimum }: Situation,
  { count, tiles }: Exchange,
): Violation[] {
  const { variant } = board;
  const violations = [
    ...tooManyTiles(variant, count),
    ...rackFaults(variant, rack, tiles, []),
    ...supplyFaults(board, tiles, []),
  ];
  if (count === 0)
    violations.push({ code: 'no-tiles', message: 'An exchange needs at least 1 tile.' });
  if (rack && tiles.length === 0 && count > rack.length && count <= variant.rackSize) {
    violations.push({
      code: 'not-on-rack',
      message: `The rack has only ${counted(rack.length, 'tile')}.`,
    });
  }
  // Every rack is full while the bag has tiles. So even if the size of the bag is not given, the
  // board sets an upper limit on it.
  const most = Math.max(
    0,
    variant.tileSet.length - board.tiles().length - MIN_PLAYERS * variant.rackSize,
  );
  const needed = bagNeeded(exchangeMinimum, Math.min(count, variant.rackSize));
  if ((bagCount ?? most) < needed) {
    const holds =
      bagCount === undefined ? `with this board it holds at most ${most}` : `it holds ${bagCount}`;
    const what = needed > exchangeMinimum ? `An exchange of ${count} tiles` : 'An exchange';
    const message = `${what} needs at least ${counted(needed, 'tile')} in the bag; ${holds}.`;
    violations.push({ code: 'bag-too-small', message });
  }
  return violations;
}

/** The squares that hold tiles of these kinds, so that a violation can point at them. */
export function locate(
  laid: readonly TileOnSquare[],
  kinds: readonly Tile[],
): Pick<Violation, 'squares'> {
  const squares = squaresOf(laid.filter(({ tile }) => kinds.includes(asRackTile(tile))));
  return squares.length > 0 ? { squares } : {};
}

export function rackFaults(
  { alphabet }: Variant,
  rack: readonly Tile[] | undefined,
  used: readonly Tile[],
  laid: readonly TileOnSquare[],
): Violation[] {
  if (!rack) return [];
  const { missing } = takeTiles(rack, used);
  if (missing.length === 0) return [];
  const names = [...new Set(missing)].map((tile) => {
    const name = tile === BLANK ? 'blank' : alphabet.label(tile);
    const needed = used.filter((other) => asRackTile(other) === tile).length;
    return needed > 1 ? `${name} (the move needs ${needed})` : name === 'blank' ? 'a blank' : name;
  });
  const message = `The rack ${alphabet.write(rack) || '(empty)'} is short of ${listed(names)}.`;
  return [{ code: 'not-on-rack', message, ...locate(laid, missing) }];
}

export function supplyFaults(
  board: Board,
  used: readonly Tile[],
  laid: readonly TileOnSquare[],
): Violation[] {
  return findExcessWith(board, used).map((excess) => ({
    code: 'tile-supply',
    message: `With the board, the move makes ${describeExcess(board.variant, excess)}.`,
    ...locate(laid, [excess.tile]),
  }));
}

export function wordFaults(
  { alphabet }: Variant,
  dictionary: Dictionary,
  runs: readonly Run[],
): Violation[] {
  return runs.flatMap(({ tiles, direction }): Violation[] => {
    const word = alphabet.spell(tilesOf(tiles));
    if (dictionary.has(word)) return [];
    const message = `${word} at ${startName(tiles[0].square, direction)} is not a valid word.`;
    return [{ code: 'invalid-word', message, squares: squaresOf(tiles), word }];
  });
}
