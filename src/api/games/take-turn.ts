// Carries out one call of `/v1/games/turn`, which is either a player's action or the computer's
// whole turn.
import { actionsOf, refusalOf } from '../../rules/game/actions';
import { isAtTurnLimit, MAX_TURNS, tallyGame, type Action, type Game } from '../../rules/game/game';
import { takeTurn } from '../../rules/game/turn';
import { leadOf } from '../../rules/game/view';
import { wordsOf } from '../../rules/scoring';
import { moveOf } from '../../solver/choice';
import type { Level } from '../../solver/players/levels';
import { chooseAsComputer, selectionOf, type ComputerTurn } from '../shared/computer';
import { unprocessable } from '../shared/errors/problem';
import { ageNotes, invalidWordsIn, laterWordNotes } from '../shared/presenters/later-words';
import { presentTally } from '../shared/presenters/present';
import { requireLexicon } from '../shared/readers/context';
import { hiddenMarks } from '../shared/readers/hidden-words';
import { openSeat, seenBy, type GameSeat } from '../shared/readers/saved-game';
import { notePartialWord, rulesBroken } from '../shared/readers/score';
import { forfeitNotes } from '../shared/readers/tally';
import type { Services } from '../shared/services';
import { solverTurn } from '../shared/solver-turn';
import { presentEvents, presentGame } from './present-game';
import { actionFieldOf, readAction } from './read-action';
import { makeReferee } from './referee';
import type { GameTurn, GameTurnRequest } from './types';

export type ComputerTurnRequest = GameTurnRequest & { readonly computer: Level };

export function takePlayerTurn(services: Services, body: GameTurnRequest): GameTurn {
  const before = openSeat(services, body.game, body.player);
  const field = actionFieldOf(body);
  const action = readAction(before, field, body);
  return presentTurn(before, act(services, before, action, field, body.secondsSpent));
}

export function takeComputerTurn(services: Services, body: ComputerTurnRequest): GameTurn {
  const { before, ready, computerTurn } = prepareComputerTurn(services, body);
  if (!computerTurn) return presentTurn(before, ready.game);
  const move = moveOf(chooseAsComputer(services, computerTurn, body.computer, body));
  return presentTurn(before, act(services, ready, { kind: 'move', move }, 'computer'));
}

/**
 * Does what the computer must do before it chooses a move: adds the time spent to its clock, and
 * challenges or accepts a pending play. There is no `computerTurn` if the game is then over, or if
 * another player is to move.
 */
export function prepareComputerTurn(
  services: Services,
  body: ComputerTurnRequest,
): { before: GameSeat; ready: GameSeat; computerTurn?: ComputerTurn } {
  const before = openSeat(services, body.game, body.player);
  const field = actionFieldOf(body);
  const context = requireLexicon(before.context, field);
  const { seat } = before;
  const response = responseToPending(before);
  const refusal = response === 'wait' && refusalOf(before.game, seat, 'move');
  if (refusal) throw rulesBroken('illegal-action', field, [refusal]);
  const game = act(services, before, { kind: response }, field, body.secondsSpent);
  const ready = { ...before, game };
  if (refusalOf(game, seat, 'move')) return { before, ready };
  const { lexicon, settings } = context;
  const hidden = hiddenMarks(services, body, selectionOf(body.computer));
  const { checkpoint } = services;
  const turn = solverTurn({ lexicon, settings, hidden, checkpoint, ...seenBy(game, seat) });
  return { before, ready, computerTurn: { context, turn, lead: leadOf(game, seat) } };
}

/** At every level, the computer challenges a play if and only if the play has an invalid word. */
function responseToPending({ game, context, seat }: GameSeat): 'challenge' | 'accept' | 'wait' {
  const actions = actionsOf(game, seat);
  const words = game.pending ? wordsOf(game.pending.score) : [];
  if (actions.includes('challenge') && words.some((word) => !context.dictionary.has(word)))
    return 'challenge';
  return actions.includes('accept') ? 'accept' : 'wait';
}

/**
 * Applies an action and returns the new game. If the rules forbid the action, it throws a 422 that
 * names `field`.
 */
function act(
  services: Services,
  { game: before, terms, context, seat }: GameSeat,
  action: Action,
  field: string,
  secondsSpent?: number,
): Game {
  const { lexicon, notes } = context;
  if (action.kind === 'move' && isAtTurnLimit(before)) {
    const detail = `it has reached the limit of ${MAX_TURNS} turns; a player can still resign`;
    throw unprocessable('game', detail);
  }
  const referee = makeReferee(services, context, terms.secret);
  const result = takeTurn(before, seat, action, referee, secondsSpent);
  if ('violations' in result) {
    const advice = laterWordNotes(lexicon, invalidWordsIn(result.violations));
    throw rulesBroken('illegal-action', field, result.violations, advice);
  }
  const { game } = result;
  if (action.kind === 'move' && game.pending)
    notePartialWord(action.move, game.pending.placement, notes);
  if (action.kind === 'challenge' && before.pending)
    notes.push(...ageNotes(lexicon, action.words ?? wordsOf(before.pending.score)));
  return game;
}

function presentTurn({ game: before, terms, context }: GameSeat, game: Game): GameTurn {
  const tally = game.ending && tallyGame(game, game.ending);
  if (tally) context.notes.push(...forfeitNotes(tally));
  return {
    ...presentGame(context, game, terms),
    events: presentEvents(game, before.history.length),
    result: tally && presentTally(context.variant, tally),
  };
}
