import { readScore, type State } from '../state';

/** Those of the player to move and of the opponent, once both are given. */
export function scoresIn(state: State): { mine: number; theirs: number } | undefined {
  const [mine, theirs] = [state.mine, state.theirs].map(readScore);
  return mine === undefined || theirs === undefined ? undefined : { mine, theirs };
}
