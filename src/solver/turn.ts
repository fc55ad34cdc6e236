import type { Lexicon } from '../lexicon/lexicon';
import type { Board } from '../rules/board';
import { exchangeLimit, type Settings } from '../rules/settings';
import type { Tile } from '../rules/tile';
import type { Choice } from './choice';
import { searchPlays } from './search';
import {
  planPlaySearch,
  tilesOfPlay,
  type FoundPlay,
  type PlaySearch,
  type SearchOptions,
} from './task';

/** All that a player sees on their turn. */
export interface Turn {
  readonly lexicon: Lexicon;
  readonly settings: Pick<
    Settings,
    'bingoBonus' | 'extraWords' | 'bannedWords' | 'exchangeMinimum' | 'scorelessTurns'
  >;
  readonly board: Board;
  readonly rack: readonly Tile[];
  /** How many tiles it holds. */
  readonly bag: number;
  /** Whether to leave out each play that forms an offensive word. */
  readonly hideOffensive?: boolean;
  /** Called now and then. It may stop the work by throwing. */
  readonly checkpoint?: () => void;
}

/** The most tiles worth exchanging: none, if one scoreless turn ends the game. */
export const exchangeLimitOf = ({ settings, bag }: Turn): number =>
  settings.scorelessTurns === 1 ? 0 : exchangeLimit(settings, bag);

export const planTurn = (
  { lexicon, settings, board, rack, hideOffensive }: Turn,
  options: SearchOptions,
): PlaySearch => planPlaySearch(lexicon, settings, board, rack, { ...options, hideOffensive });

export const toChoice = (
  { letters, equity }: PlaySearch,
  board: Board,
  play: FoundPlay,
): Choice => ({
  placed: tilesOfPlay(letters, board, play),
  exchanged: (play.exchanged && equity?.rack.tilesOf(play.exchanged)) || [],
  score: play.score,
});

/** Best first. */
export function findChoices(turn: Turn, options: SearchOptions): Choice[] {
  const search = planTurn(turn, options);
  return searchPlays(search, turn.checkpoint).plays.map((play) =>
    toChoice(search, turn.board, play),
  );
}
