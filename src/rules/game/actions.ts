// Which player may take which kind of action, and when. The referee and the players' views both use
// this file, so a view never offers an action that the referee would refuse.
import type { Violation } from '../violation';
import { hasLeft, isAtTurnLimit, isGoingOut, toMove, type Action, type Game } from './game';

const PLAYER_ACTIONS = ['move', 'challenge', 'accept', 'resign'] as const;

/**
 * The kinds of action that the player may take now. No move is left after a play that goes out: the
 * referee takes a pass then, but only as another way to accept that play.
 */
export function actionsOf(game: Game, seat: number): string[] {
  const isMoveLeft = !isGoingOut(game) && !isAtTurnLimit(game);
  return PLAYER_ACTIONS.filter(
    (kind) => !refusalOf(game, seat, kind) && (kind !== 'move' || isMoveLeft),
  );
}

/** Why the player may not take this kind of action now, or undefined if the action is allowed. */
export function refusalOf(game: Game, seat: number, kind: Action['kind']): Violation | undefined {
  if (game.ending) return { code: 'game-over', message: 'The game is over.' };
  if (hasLeft(game, seat))
    return { code: 'not-your-turn', message: `${game.seats[seat].name} has left the game.` };
  if (kind === 'resign' || kind === 'wait') return undefined;
  // A play that goes out ends the game, so any opponent may accept it, directly or by passing.
  const isNext = seat === toMove(game) || (isGoingOut(game) && seat !== game.turn);
  if (kind === 'move') return isNext ? undefined : notYourTurn(game);
  if (!game.pending) {
    const why =
      game.settings.challenge === 'void'
        ? 'under the void rule a play settles at once'
        : 'no play is pending';
    return { code: 'nothing-to-challenge', message: `There is nothing to ${kind}: ${why}.` };
  }
  if (seat === game.turn && (kind === 'challenge' || !isNext))
    return { code: 'own-play', message: `A player cannot ${kind} their own play.` };
  return kind === 'challenge' || isNext ? undefined : notYourTurn(game);
}

function notYourTurn(game: Game): Violation {
  const { name } = game.seats[toMove(game)];
  return {
    code: 'not-your-turn',
    message: game.pending
      ? `It is for ${name} to accept the play or move on.`
      : `It is ${name}'s turn.`,
  };
}
