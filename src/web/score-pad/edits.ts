// Changes to the list of turns.
import { change, current, erase } from '../store';
import { isChallenge, readTurns, writeTurns, type Turn } from './turns';

/** An index in the list of turns: where to insert a turn if `isNew`, or else the turn to edit. */
export interface Place {
  readonly at: number;
  readonly isNew: boolean;
}

export function putTurn({ at, isNew }: Place, turn: Partial<Turn>): void {
  const turns: Partial<Turn>[] = readTurns(current().turns);
  const draft = at === turns.length ? '' : current().draft;
  change({ turns: writeTurns(turns.toSpliced(at, isNew ? 0 : 1, turn)), draft });
}

/** Removes a turn, together with the challenge of that turn if there is one. */
export function removeTurn(at: number): void {
  const turns = readTurns(current().turns);
  const count = isChallenge(turns.at(at + 1)) ? 2 : 1;
  const hasLater = at + count < turns.length;
  const message = isChallenge(turns[at])
    ? 'The challenge was removed.'
    : `The turn was removed${hasLater ? ', and each later turn went to the player before' : ''}.`;
  erase({ turns: writeTurns(turns.toSpliced(at, count)) }, message);
}
