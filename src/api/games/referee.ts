import type { Referee } from '../../rules/game/game';
import { hasAnyPlay } from '../../solver/search';
import { hasLexicon, type RulingContext } from '../shared/readers/context';
import type { Services } from '../shared/services';
import { shuffleWith } from '../shared/shuffle';
import { solverTurn } from '../shared/solver-turn';

export function makeReferee(services: Services, context: RulingContext, secret: string): Referee {
  return {
    dictionary: context.dictionary,
    hasPlay: (board, rack) => {
      // With no lexicon every word is valid, so any tile can be played.
      if (!hasLexicon(context)) return true;
      const { lexicon, settings } = context;
      const { checkpoint } = services;
      return hasAnyPlay(solverTurn({ lexicon, settings, board, rack, bag: 0, checkpoint }));
    },
    shuffle: (tiles, nth) => shuffleWith(secret, tiles, nth),
  };
}
