// Facts about a game that every player may know, and that an app would otherwise have to work out.
import { overtimeOf, SECONDS_A_MINUTE } from '../clock';
import { hasLeft, seatsAfter, type Game, type GameEvent } from './game';

/** How many tiles the bag will hold once the player of a pending play has drawn. */
export function bagAfterDraw(game: Game): number {
  const { bag, board, seats, turn, pending } = game;
  if (!pending || hasLeft(game, turn)) return bag.length;
  return Math.max(0, bag.length - (board.variant.rackSize - seats[turn].rack.length));
}

/** How many more scoreless turns end the game, if a pending play stands. */
export const scorelessTurnsLeft = ({ settings, pending, scorelessTurns }: Game): number =>
  settings.scorelessTurns - (pending ? 0 : scorelessTurns);

/** Negative for a player who is over time, and undefined if there is no clock. */
export const secondsLeft = (
  { settings: { clockMinutes }, seats }: Game,
  seat: number,
): number | undefined =>
  clockMinutes === 0 ? undefined : clockMinutes * SECONDS_A_MINUTE - seats[seat].secondsUsed;

/** A player's lead over the best of the others who are still in. Time penalties so far count, since they cannot be won back. */
export function leadOf(game: Game, seat: number): number {
  const scoreOf = (one: number): number =>
    game.seats[one].score + overtimeOf(game.settings, game.seats[one].secondsUsed).timePenalty;
  const others = seatsAfter(game, seat).filter((other) => other !== seat);
  return scoreOf(seat) - Math.max(...others.map(scoreOf));
}

/** The newest play that is on the board, whether it is pending or stands. */
export function lastPlayOn({ history }: Game): GameEvent | undefined {
  const onBoard: GameEvent[] = [];
  for (const event of history) {
    if (event.type === 'play') onBoard.push(event);
    if (event.type === 'play-removed') onBoard.pop();
  }
  return onBoard.at(-1);
}
