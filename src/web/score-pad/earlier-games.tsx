import type { JSX } from 'preact';
import { counted, listed } from '../../rules/wording';
import type { TaskProps } from '../choice';
import { bringIntoView } from '../in-view';
import { isSameGame, savedGames } from '../saved-games';
import { fieldsOf, hasScores, pick, type State } from '../state';
import { replaceGame } from '../store';
import { gameIn } from './game';
import { isChallenge } from './turns';

function reopen(saved: State): void {
  replaceGame(pick(saved, fieldsOf('tally')));
  bringIntoView('#pad-totals');
}

/**
 * Lists the saved games that a new game or a link replaced, and the games of other browser tabs.
 */
export function EarlierGames({ state, installed }: TaskProps): JSX.Element | null {
  const others = savedGames().filter((saved) => hasScores(saved) && !isSameGame(saved, state));
  if (others.length === 0) return null;
  return (
    <details id="pad-earlier">
      <summary class="hint">Earlier games</summary>
      <ul class="plain">
        {others.map((saved) => {
          const { names, turns } = gameIn(saved, installed);
          const count = turns.filter((turn) => !isChallenge(turn)).length;
          return (
            <li>
              <button type="button" class="quiet" onClick={() => reopen(saved)}>
                {`${listed(names)}: ${counted(count, 'turn')}${saved.tallied && ', finished'}`}
              </button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}
