import type { Board } from '../board';
import { place } from '../placement';
import { scorePlacement } from '../scoring';
import type { Game, GameEvent, PendingPlay } from './game';

export interface ReplayedEvent extends GameEvent {
  /** The play that it makes, or else the last one made. */
  readonly play?: PendingPlay;
  /** That player's score after it. */
  readonly total: number;
  readonly board: Board;
}

/** A history with the boards and scores that it leads to, or undefined if its plays do not bear it out. */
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
