import type { Board, TileOnSquare } from '../board';
import type { Dictionary } from '../dictionary';
import { tally, type Ending, type FinalTally } from '../endgame';
import type { ScoredPlay } from '../legality';
import type { Move } from '../move';
import type { Settings } from '../settings';
import type { Tile } from '../tile';

export const EVENT_TYPES = [
  'play',
  'exchange',
  'pass',
  'accept',
  'challenge',
  'play-removed',
  'challenge-bonus',
  'challenge-penalty',
  'turn-lost',
  'resign',
  'rack-adjustment',
  'time-penalty',
  'game-over',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];

/** Of a game, and of a game record. */
export const MAX_TURNS = 2000;

/** One step of a game's history. It holds a rack, so players may not see all of it. */
export interface GameEvent {
  readonly type: EventType;
  readonly seat: number;
  /** What it adds to that player's score. */
  readonly points: number;
  /** That player's rack as it happened. */
  readonly rack: readonly Tile[];
  /** The new tiles of a play. */
  readonly placed?: readonly TileOnSquare[];
  readonly exchanged?: readonly Tile[];
  /** The words that a challenge named. */
  readonly words?: readonly string[];
}

export interface Seat {
  readonly name: string;
  readonly rack: readonly Tile[];
  readonly score: number;
  readonly secondsUsed: number;
  readonly turnsOwed: number;
}

/** A play that is on the board and in the score, but can still be challenged. Its player has not drawn. */
export interface PendingPlay extends ScoredPlay {
  readonly before: Board;
}

export interface Game {
  readonly settings: Settings;
  readonly opening: { readonly board: Board; readonly scores: readonly number[] };
  readonly board: Board;
  readonly seats: readonly Seat[];
  /** Tiles are drawn from the front. */
  readonly bag: readonly Tile[];
  /** How often the bag has been mixed. */
  readonly shuffles: number;
  /** Whose turn it is. It stays with a pending play's player. */
  readonly turn: number;
  readonly scorelessTurns: number;
  readonly pending?: PendingPlay;
  readonly ending?: Ending;
  readonly history: readonly GameEvent[];
}

export type Action =
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'challenge'; readonly words?: readonly string[] }
  | { readonly kind: 'accept' }
  | { readonly kind: 'resign' };

/** What a game needs from outside the rules. Each must give the same answer every time. */
export interface Referee {
  readonly dictionary: Dictionary;
  readonly hasPlay: (board: Board, rack: readonly Tile[]) => boolean;
  /** A game's `nth` mixing of tiles. */
  readonly shuffle: (tiles: readonly Tile[], nth: number) => Tile[];
}

export const seatAfter = ({ seats }: Game, seat: number): number => (seat + 1) % seats.length;

/** Who is to move or, while a play is pending, who may accept it: the next player who owes no turn. */
export function toMove(game: Game): number {
  if (!game.pending) return game.turn;
  let seat = seatAfter(game, game.turn);
  while (seat !== game.turn && game.seats[seat].turnsOwed > 0) seat = seatAfter(game, seat);
  return seat;
}

export const isGoingOut = ({ pending, bag, seats, turn }: Game): boolean =>
  pending !== undefined && bag.length === 0 && seats[turn].rack.length === 0;

const TURN_EVENTS: readonly EventType[] = ['play', 'exchange', 'pass', 'turn-lost'];

export const isAtTurnLimit = ({ history }: Game): boolean =>
  history.filter(({ type }) => TURN_EVENTS.includes(type)).length >= MAX_TURNS;

export function withSeat(game: Game, seat: number, change: Partial<Seat>): Game {
  return { ...game, seats: game.seats.with(seat, { ...game.seats[seat], ...change }) };
}

/** The only way in which a score changes, so each score is the sum of its events. */
export function addEvent(
  game: Game,
  type: EventType,
  seat: number,
  more: Partial<GameEvent> = {},
): Game {
  const { rack, score } = game.seats[seat];
  const event: GameEvent = { type, seat, points: 0, rack, ...more };
  return {
    ...withSeat(game, seat, { score: score + event.points }),
    history: [...game.history, event],
  };
}

export function tallyGame({ board, settings, seats, history }: Game, ending: Ending): FinalTally {
  const finishers = seats.map((player, seat) => {
    const own = history.filter((event) => event.seat === seat);
    const adjustments = own.filter(
      ({ type }) => type === 'rack-adjustment' || type === 'time-penalty',
    );
    return {
      ...player,
      score: adjustments.reduce((score, { points }) => score - points, player.score),
      resigned: own.some(({ type }) => type === 'resign'),
    };
  });
  return tally(board.variant, settings, finishers, ending);
}
