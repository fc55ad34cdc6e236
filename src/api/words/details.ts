import { hookFinder } from '../../lexicon/hooks';
import { findRelatives } from '../../lexicon/neighbours';
import { suggestWords } from '../../lexicon/spelling-slips';
import { sameLanguage } from '../../rules/language';
import { faceValue } from '../../rules/variant';
import type { SearchContext } from '../shared/readers/context';
import { hiddenMarks } from '../shared/readers/hidden-words';
import type { Services } from '../shared/services';
import { Definitions } from './definitions';
import { ruleOnWord } from './look-up';
import type { WordDetails, WordDetailsQuery } from './types';

export function describeWord(
  services: Services,
  context: SearchContext,
  typed: string,
  query: WordDetailsQuery,
): WordDetails {
  const { lexicon, variant, settings } = context;
  const ruling = ruleOnWord(services, context, typed);
  const { word, valid } = ruling;
  const hidden = hiddenMarks(services, query);
  const definitions = new Definitions(lexicon, hidden);
  return {
    ...ruling,
    definitions: definitions.of(word),
    definitionSource: definitions.credits(),
    common: lexicon.isCommon(word),
    pointsIn: [...services.variants.values()].flatMap((other) => {
      if (!sameLanguage(other, variant)) return [];
      const letters =
        other.id === variant.id ? variant.alphabet.readSpelled(word) : other.alphabet.split(word);
      return letters ? { variant: other.id, points: faceValue(other, letters) } : [];
    }),
    ...findRelatives(lexicon, variant, settings, word, hidden),
    ...hookFinder(lexicon, variant, settings, hidden)(word),
    suggestions: valid
      ? undefined
      : suggestWords(lexicon, variant, settings, word, hiddenMarks(services, query, 'offered')),
  };
}
