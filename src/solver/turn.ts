import type { PlayableWords } from '../lexicon/graph/playable-words';
import type { Board } from '../rules/board';
import { exchangeLimit, type Settings } from '../rules/settings';
import { unseenTiles } from '../rules/supply';
import type { Tile } from '../rules/tile';
import type { Weights } from './equity/weights';

export type TurnSettings = Pick<
  Settings,
  'bingoBonus' | 'exchangeMinimum' | 'scorelessTurns' | 'goingOut' | 'tieBreak'
>;

/**
 * A function that a search calls now and then, so that the caller can stop the search by throwing.
 * The function must not start another search.
 */
export type Checkpoint = () => void;

/** All that a player sees on their turn. */
export interface Turn {
  readonly words: PlayableWords;
  readonly weights: Weights;
  readonly settings: TurnSettings;
  readonly board: Board;
  readonly rack: readonly Tile[];
  /** The number of tiles in the bag. */
  readonly bag: number;
  /** How many more scoreless turns end the game. If left out, no scoreless turn has been taken. */
  readonly scorelessLeft?: number;
  readonly checkpoint?: Checkpoint;
}

export const scorelessLeftIn = (turn: Pick<Turn, 'settings' | 'scorelessLeft'>): number =>
  turn.scorelessLeft ?? turn.settings.scorelessTurns;

/** The most tiles worth exchanging: none, if one more scoreless turn ends the game. */
export const exchangeLimitOf = (turn: Pick<Turn, 'settings' | 'bag' | 'scorelessLeft'>): number =>
  scorelessLeftIn(turn) === 1 ? 0 : exchangeLimit(turn.settings, turn.bag);

/** The tiles in the bag and on the other racks. */
export const unseenBy = ({ board, rack }: Pick<Turn, 'board' | 'rack'>): Tile[] =>
  unseenTiles(board.variant, [...board.tiles(), ...rack]);

/**
 * The opponent's rack, if it can be deduced: the bag is empty, and the unseen tiles fit on one
 * rack.
 */
export function knownOpponentRack(turn: Turn): Tile[] | undefined {
  const unseen = turn.bag === 0 ? unseenBy(turn) : [];
  return unseen.length > 0 && unseen.length <= turn.board.variant.rackSize ? unseen : undefined;
}

/**
 * Whether the game has two players, judging by whether the unseen tiles are just the bag and one
 * rack.
 */
export function isGameOfTwo(turn: Turn): boolean {
  const unseen = unseenBy(turn).length;
  return unseen > 0 && turn.bag === Math.max(0, unseen - turn.board.variant.rackSize);
}

/** The number of tiles in the bag, assuming that the other players' racks are full. */
export function likelyBag(board: Board, rack: readonly Tile[], players = 2): number {
  const { tileSet, rackSize } = board.variant;
  return Math.max(
    0,
    tileSet.length - board.tiles().length - rack.length - (players - 1) * rackSize,
  );
}
