// Facts about a game that every player may know, and that an app would otherwise have to work out.
import { overtimeOf, SECONDS_A_MINUTE } from '../clock';
import { seatsAfter, tilesToDraw, type Game, type GameEvent } from './game';

/** How many tiles the bag will hold once the player of a pending play has drawn. */
export const bagAfterDraw = (game: Game): number =>
  Math.max(0, game.bag.length - (game.pending ? tilesToDraw(game) : 0));

/**
 * How many more scoreless turns in a row would end the game. A pending play is assumed to stand.
 */
export const scorelessTurnsLeft = ({ settings, pending, scorelessTurns }: Game): number =>
  settings.scorelessTurns - (pending ? 0 : scorelessTurns);

/**
 * The time left on a player's clock. It is negative in overtime, and undefined if there is no
 * clock.
 */
export const secondsLeft = (
  { settings: { clockMinutes }, seats }: Game,
  seat: number,
): number | undefined =>
  clockMinutes === 0 ? undefined : clockMinutes * SECONDS_A_MINUTE - seats[seat].secondsUsed;

/**
 * A player's lead over the best opponent who is still in the game. Time penalties are applied only
 * at the end, but those incurred so far count here, because they cannot be undone.
 */
export function leadOf(game: Game, seat: number): number {
  const scoreOf = (one: number): number =>
    game.seats[one].score + overtimeOf(game.settings, game.seats[one].secondsUsed).timePenalty;
  const others = seatsAfter(game, seat).filter((other) => other !== seat);
  return scoreOf(seat) - Math.max(...others.map(scoreOf));
}

/** The latest play that is still on the board, which may be a pending one. */
export function lastPlayOn({ history }: Game): GameEvent | undefined {
  const onBoard: GameEvent[] = [];
  for (const event of history) {
    if (event.type === 'play') onBoard.push(event);
    if (event.type === 'play-removed') onBoard.pop();
  }
  return onBoard.at(-1);
}
