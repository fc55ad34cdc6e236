import { playableWords } from '../../lexicon/graph/playable-words';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Marks } from '../../lexicon/marks';
import type { HouseWords } from '../../rules/dictionary';
import type { Turn, TurnSettings } from '../../solver/turn';
import { weightsOf } from './weights';

export interface TurnFacts extends Pick<Turn, 'board' | 'rack' | 'bag' | 'checkpoint'> {
  readonly lexicon: Lexicon;
  readonly settings: TurnSettings & HouseWords;
  /** A play that forms a word with one of these marks is left out. */
  readonly hidden?: Marks;
}

/** Gives the solver a lexicon's graphs and a variant's weights. */
export function solverTurn(facts: TurnFacts): Turn {
  const { lexicon, settings, board, rack, bag, hidden, checkpoint } = facts;
  const words = playableWords(lexicon, board.variant, settings, hidden);
  return { words, weights: weightsOf(board.variant), settings, board, rack, bag, checkpoint };
}
