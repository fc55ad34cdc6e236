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
  'timeout',
  'rack-adjustment',
  'time-penalty',
  'game-over',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];

/** The most turns that a game or a game record may have. */
export const MAX_TURNS = 2000;

/**
 * One step of a game's history. An event includes a rack, so it must not be shown whole to players.
 */
export interface GameEvent {
  readonly type: EventType;
  readonly seat: number;
  /** The change to the score of the player in `seat`. */
  readonly points: number;
  /** That player's rack at the time of the event. */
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

/**
 * A play that is already on the board and in the score, but can still be challenged. Its player has
 * not drawn new tiles yet.
 */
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
  /** The number of shuffles so far, which selects the order that the next shuffle gives. */
  readonly shuffles: number;
  /**
   * The seat whose turn it is. While a play is pending, this is still the seat that made the play.
   */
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
  | { readonly kind: 'resign' }
  /** Adds time to the player's clock, and does nothing else. */
  | { readonly kind: 'wait' };

/**
 * What a game needs from outside the rules. Each function must give the same answer for the same
 * input, so that repeating an action repeats its result.
 */
export interface Referee {
  readonly dictionary: Dictionary;
  readonly hasPlay: (board: Board, rack: readonly Tile[]) => boolean;
  /** Shuffles tiles for the `nth` time in a game. */
  readonly shuffle: (tiles: readonly Tile[], nth: number) => Tile[];
}

export const isDeparture = ({ type }: Pick<GameEvent, 'type'>): boolean =>
  type === 'resign' || type === 'timeout';

/** The event by which the player resigned or ran out of time, if there is one. */
export const departureOf = ({ history }: Game, seat: number): GameEvent | undefined =>
  history.find((event) => event.seat === seat && isDeparture(event));

export const hasLeft = (game: Game, seat: number): boolean => departureOf(game, seat) !== undefined;

/**
 * The seats that are still in the game, in turn order. The list starts after `seat` and ends with
 * it.
 */
export const seatsAfter = (game: Game, seat: number): number[] =>
  game.seats
    .map((_, offset) => (seat + 1 + offset) % game.seats.length)
    .filter((other) => !hasLeft(game, other));

/**
 * The seat that acts next. While a play is pending, that is the next player who will not lose a
 * turn for a failed challenge, and this player may accept the play.
 */
export function toMove(game: Game): number {
  if (!game.pending) return game.turn;
  const owed = (seat: number): number => game.seats[seat].turnsOwed;
  return seatsAfter(game, game.turn).reduce((next, seat) =>
    owed(seat) < owed(next) ? seat : next,
  );
}

/** Whether the player whose turn it is has played their last tile. */
export const isOutOfTiles = (game: Game): boolean =>
  game.bag.length === 0 && game.seats[game.turn].rack.length === 0 && !hasLeft(game, game.turn);

export const isGoingOut = (game: Game): boolean => game.pending !== undefined && isOutOfTiles(game);

const TURN_EVENTS: readonly EventType[] = ['play', 'exchange', 'pass', 'turn-lost'];

export const isAtTurnLimit = ({ history }: Game): boolean =>
  history.filter(({ type }) => TURN_EVENTS.includes(type)).length >= MAX_TURNS;

export function withSeat(game: Game, seat: number, change: Partial<Seat>): Game {
  return { ...game, seats: game.seats.with(seat, { ...game.seats[seat], ...change }) };
}

/**
 * Adds an event to the history, and its points to the player's score. Scores change only here, so
 * the history always accounts for them.
 */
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
  const leavers = history.filter(isDeparture).map(({ seat }) => seat);
  const finishers = seats.map((player, seat) => {
    const own = history.filter((event) => event.seat === seat);
    const adjustments = own.filter(
      ({ type }) => type === 'rack-adjustment' || type === 'time-penalty',
    );
    return {
      ...player,
      score: adjustments.reduce((score, { points }) => score - points, player.score),
      leftAfter: leavers.includes(seat) ? leavers.indexOf(seat) : undefined,
    };
  });
  return tally(board.variant, settings, finishers, ending);
}

/** How many tiles would fill the rack of the player who has just played, if the bag has enough. */
export const tilesToDraw = (game: Game): number =>
  hasLeft(game, game.turn) ? 0 : game.board.variant.rackSize - game.seats[game.turn].rack.length;
