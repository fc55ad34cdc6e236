import { playableWords } from '../../lexicon/graph/playable-words';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Marks } from '../../lexicon/marks';
import type { HouseWords } from '../../rules/dictionary';
import type { Turn, TurnSettings } from '../../solver/turn';
import type { Services } from './services';
import { weightsOf } from './weights';

export interface TurnFacts extends Pick<
  Turn,
  'board' | 'rack' | 'bag' | 'scorelessLeft' | 'checkpoint'
> {
  readonly lexicon: Lexicon;
  readonly settings: TurnSettings & HouseWords;
  /** A play that forms a word with one of these marks is left out. */
  readonly hidden?: Marks;
}

/**
 * Makes the solver's input, by adding the lexicon's word graphs and the variant's weights to the
 * facts of a turn.
 */
export function solverTurn(facts: TurnFacts): Turn {
  const { lexicon, settings, board, rack, bag, scorelessLeft, hidden, checkpoint } = facts;
  const words = playableWords(lexicon, board.variant, settings, hidden);
  return {
    words,
    weights: weightsOf(board.variant),
    settings,
    board,
    rack,
    bag,
    scorelessLeft,
    checkpoint,
  };
}

/**
 * However long the preparation took, a simulation still gets this much time, or its whole limit if
 * that is shorter.
 */
const LEAST_WORK_MS = 200;

/**
 * The time at which a simulation must stop. Starting the thread and building the lexicon's anagram
 * index count towards the limit, so that the caller gets the answer in time. The index is built
 * here, so that it does not use up the simulation's minimum time.
 */
export function deadlineFor(
  { startedAt = performance.now() }: Services,
  turn: Turn,
  milliseconds: number,
): number {
  turn.words.anagrams();
  return Math.max(
    startedAt + milliseconds,
    performance.now() + Math.min(milliseconds, LEAST_WORK_MS),
  );
}
