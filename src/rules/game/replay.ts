import type { Board } from '../board';
import { place } from '../placement';
import { scorePlacement } from '../scoring';
import type { Game, GameEvent, PendingPlay } from './game';

export interface ReplayedEvent extends GameEvent {
  /** The play that this event makes or, for any other event, the latest play before it. */
  readonly play?: PendingPlay;
  /** The player's score after the event. */
  readonly total: number;
  readonly board: Board;
}

/**
 * Replays a history, and adds the board and the player's score to each event. The result is
 * undefined if a play does not fit the board or does not score the points that its event claims.
 */
export function replay({
  opening,
  settings,
  history,
}: Pick<Game, 'opening' | 'settings' | 'history'>): ReplayedEvent[] | undefined {
  const totals = [...opening.scores];
  const replayed: ReplayedEvent[] = [];
  let { board } = opening;
  let play: PendingPlay | undefined;
  for (const event of history) {
    if (event.type === 'play') {
      const { placement } = place(board, { kind: 'tiles', tiles: event.placed ?? [] });
      play = placement && {
        placement,
        score: scorePlacement(placement, settings.bingoBonus),
        before: board,
      };
      if (play?.score.total !== event.points) return undefined;
      board = play.placement.after;
    } else if (event.type === 'play-removed') {
      if (board !== play?.placement.after || play.score.total + event.points !== 0)
        return undefined;
      board = play.before;
    }
    totals[event.seat] += event.points;
    replayed.push({ ...event, play, board, total: totals[event.seat] });
  }
  return replayed;
}
