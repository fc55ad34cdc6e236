import type { Action } from '../../rules/game/game';
import { listed } from '../../rules/wording';
import { badRequest } from '../shared/errors/problem';
import { readMove } from '../shared/readers/move';
import type { GameSeat } from '../shared/readers/saved-game';
import { spellChallengedWord } from '../shared/readers/words';
import type { GameTurnRequest } from './types';

const ACTIONS = ['move', 'tiles', 'challenge', 'accept', 'resign', 'computer'] as const;
const COMPUTER_OPTIONS = ['milliseconds', 'seed', 'offensiveWords'] as const;

type ActionField = (typeof ACTIONS)[number] | 'secondsSpent';

/**
 * Finds which field of the request gives the player's action, and refuses a request with several or
 * none.
 */
export function actionFieldOf(request: GameTurnRequest): ActionField {
  const given = ACTIONS.filter((name) => request[name] !== undefined && request[name] !== false);
  const stray = COMPUTER_OPTIONS.find((name) => request[name] !== undefined);
  if (stray && !request.computer)
    throw badRequest(
      stray,
      'it is for a turn that the computer takes; give computer too, or leave it out',
    );
  if (given.length === 1) return given[0];
  if (given.length === 0 && request.secondsSpent !== undefined) return 'secondsSpent';
  const fault = given.length === 0 ? 'no action is given' : `${listed(given)} are given together`;
  throw badRequest(
    given.at(1) ?? 'move',
    `${fault}; give one of move, tiles, challenge: {}, accept: true, resign: true or computer, or only secondsSpent`,
  );
}

export function readAction(
  { game, context, seat }: GameSeat,
  field: ActionField,
  request: GameTurnRequest,
): Action {
  if (field === 'secondsSpent') return { kind: 'wait' };
  if (field === 'accept' || field === 'resign') return { kind: field };
  if (field === 'challenge') {
    const words = request.challenge?.words?.map((word, index) =>
      spellChallengedWord(context, word, `challenge.words[${index}]`),
    );
    return { kind: field, words };
  }
  const move = readMove(request, {
    board: game.board,
    rack: game.seats[seat].rack,
    lowercase: request.lowercase ?? 'auto',
    bingoBonus: game.settings.bingoBonus,
    notes: context.notes,
  });
  if (move.kind === 'exchange' && move.tiles.length !== move.count)
    throw badRequest(field, 'name the tiles to exchange, such as -QV');
  return { kind: 'move', move };
}
