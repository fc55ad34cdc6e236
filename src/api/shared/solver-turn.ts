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

/** Gives the solver a lexicon's graphs and a variant's weights. */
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

/** However long the service took to get ready, a simulation may work for this long. */
const LEAST_WORK_MS = 200;

/** Starting a thread and building a list's index count towards the time, so that the answer comes within it. */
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
