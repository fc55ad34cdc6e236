import type { PlayableWords } from '../lexicon/graph/playable-words';
import type { Board } from '../rules/board';
import { exchangeLimit, type Settings } from '../rules/settings';
import { unseenTiles } from '../rules/supply';
import type { Tile } from '../rules/tile';
import type { Weights } from './equity/weights';

export type TurnSettings = Pick<
  Settings,
  'bingoBonus' | 'exchangeMinimum' | 'scorelessTurns' | 'goingOut'
>;

/** Called now and then. It may stop the work by throwing, and may not start another search. */
export type Checkpoint = () => void;

/** All that a player sees on their turn. */
export interface Turn {
  readonly words: PlayableWords;
  readonly weights: Weights;
  readonly settings: TurnSettings;
  readonly board: Board;
  readonly rack: readonly Tile[];
  /** How many tiles it holds. */
  readonly bag: number;
  readonly checkpoint?: Checkpoint;
}

/** The most tiles worth exchanging: none, if one scoreless turn ends the game. */
export const exchangeLimitOf = ({ settings, bag }: Pick<Turn, 'settings' | 'bag'>): number =>
  settings.scorelessTurns === 1 ? 0 : exchangeLimit(settings, bag);

/** The tiles in the bag and on the other racks. */
export const unseenBy = ({ board, rack }: Pick<Turn, 'board' | 'rack'>): Tile[] =>
  unseenTiles(board.variant, [...board.tiles(), ...rack]);

/** The opponent's rack, once the bag is empty and one rack can hold all that is unseen. */
export function knownOpponentRack(turn: Turn): Tile[] | undefined {
  const unseen = turn.bag === 0 ? unseenBy(turn) : [];
  return unseen.length > 0 && unseen.length <= turn.board.variant.rackSize ? unseen : undefined;
}

/** What the bag holds if the other racks are full. */
export function likelyBag(board: Board, rack: readonly Tile[], players = 2): number {
  const { tileSet, rackSize } = board.variant;
  return Math.max(
    0,
    tileSet.length - board.tiles().length - rack.length - (players - 1) * rackSize,
  );
}
