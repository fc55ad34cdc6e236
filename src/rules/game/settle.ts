// What happens after a turn: the player draws tiles, the game may end, and players who owe a turn
// for a failed challenge are skipped.
import { countsRacks, type Ending } from '../endgame';
import { MIN_PLAYERS } from '../settings';
import type { Tile } from '../tile';
import {
  addEvent,
  hasLeft,
  isOutOfTiles,
  seatsAfter,
  tallyGame,
  tilesToDraw,
  withSeat,
  type Game,
  type Referee,
} from './game';

/**
 * Lets the pending play stand. Its player draws only now, because the play can no longer be taken
 * back.
 */
export function settlePlay(game: Game, referee: Referee): Game {
  const { rack } = game.seats[game.turn];
  const wanted = tilesToDraw(game);
  const drawn = withSeat(game, game.turn, { rack: [...rack, ...game.bag.slice(0, wanted)] });
  return moveOn(
    { ...drawn, bag: game.bag.slice(wanted), pending: undefined, scorelessTurns: 0 },
    referee,
  );
}

/** Ends a turn that left no new play on the board, such as a pass or an exchange. */
export function settleScoreless(game: Game, referee: Referee): Game {
  return moveOn({ ...game, pending: undefined, scorelessTurns: game.scorelessTurns + 1 }, referee);
}

/**
 * Takes out a player who resigned or ran out of time. If two or more players remain, the game goes
 * on, and a pending play can still be challenged.
 */
export function leaveGame(
  before: Game,
  seat: number,
  how: 'resign' | 'timeout',
  referee: Referee,
): Game {
  const left = addEvent(before, how, seat);
  if (seatsAfter(left, seat).length < MIN_PLAYERS)
    return how === 'resign' ? endGame(left, 'resigned', seat) : endGame(before, 'timeout', seat);
  const { rack } = left.seats[seat];
  const game = mixIntoBag(withSeat(left, seat, { rack: [], turnsOwed: 0 }), rack, referee);
  return seat === game.turn && !game.pending ? moveOn(game, referee) : game;
}

export function mixIntoBag(game: Game, tiles: readonly Tile[], { shuffle }: Referee): Game {
  const { bag, shuffles } = game;
  return { ...game, bag: shuffle([...bag, ...tiles], shuffles), shuffles: shuffles + 1 };
}

function moveOn(game: Game, referee: Referee): Game {
  const ending = findEnding(game, referee);
  if (ending) return endGame(game, ending, game.turn);
  const [turn] = seatsAfter(game, game.turn);
  const { turnsOwed } = game.seats[turn];
  if (turnsOwed === 0) return { ...game, turn };
  return settleScoreless(
    addEvent(withSeat({ ...game, turn }, turn, { turnsOwed: turnsOwed - 1 }), 'turn-lost', turn),
    referee,
  );
}

function findEnding(game: Game, { hasPlay }: Referee): Ending | undefined {
  const { seats, bag, board, scorelessTurns, settings } = game;
  if (isOutOfTiles(game)) return 'out';
  if (scorelessTurns >= settings.scorelessTurns) return 'scoreless';
  return bag.length === 0 && !seats.some(({ rack }) => rack.length > 0 && hasPlay(board, rack))
    ? 'blocked'
    : undefined;
}

/** `last` is the seat of the player whose turn, resignation or clock ended the game. */
function endGame(game: Game, ending: Ending, last: number): Game {
  const { players } = tallyGame(game, ending);
  const finisher = ending === 'out' ? last : 0;
  const order = players.map((_, offset) => (finisher + offset) % players.length);
  const doubled = ending === 'out' && game.settings.goingOut === 'double';
  const adjusted = !countsRacks(ending) ? [] : doubled ? [finisher] : order;

  let ended: Game = { ...game, pending: undefined, ending };
  for (const seat of adjusted.filter((seat) => !hasLeft(game, seat)))
    ended = addEvent(ended, 'rack-adjustment', seat, { points: players[seat].rackAdjustment });
  for (const seat of order.filter((seat) => players[seat].timePenalty !== 0)) {
    ended = addEvent(ended, 'time-penalty', seat, { points: players[seat].timePenalty });
  }
  return addEvent(ended, 'game-over', last);
}
