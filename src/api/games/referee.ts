import type { Referee } from '../../rules/game/game';
import { hasAnyPlay } from '../../solver/search';
import { planPlaySearch } from '../../solver/task';
import { hasLexicon, type RulingContext } from '../shared/readers/context';
import type { Services } from '../shared/services';
import { shuffleWith } from '../shared/shuffle';

export function makeReferee(services: Services, context: RulingContext, secret: string): Referee {
  return {
    dictionary: context.dictionary,
    hasPlay: (board, rack) => {
      // Where every word stands, any tile can be played.
      if (!hasLexicon(context)) return true;
      const search = planPlaySearch(context.lexicon, context.settings, board, rack, { limit: 1 });
      return hasAnyPlay(search, services.checkpoint);
    },
    shuffle: (tiles, nth) => shuffleWith(secret, tiles, nth),
  };
}
