import { playableWords } from '../../lexicon/graph/playable-words';
import type { Lexicon } from '../../lexicon/lexicon';
import type { HouseWords } from '../../rules/dictionary';
import type { Turn, TurnSettings } from '../../solver/turn';
import { weightsOf } from './weights';

export interface TurnFacts extends Pick<Turn, 'board' | 'rack' | 'bag' | 'checkpoint'> {
  readonly lexicon: Lexicon;
  readonly settings: TurnSettings & HouseWords;
  /** Whether to leave out each play that forms an offensive word. */
  readonly hideOffensive?: boolean;
}

/** Gives the solver a lexicon's graphs and a variant's weights. */
export function solverTurn(facts: TurnFacts): Turn {
  const { lexicon, settings, board, rack, bag, hideOffensive, checkpoint } = facts;
  const words = playableWords(lexicon, board.variant, settings, hideOffensive);
  return { words, weights: weightsOf(board.variant), settings, board, rack, bag, checkpoint };
}
