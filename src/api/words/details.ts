import { hookFinder } from '../../lexicon/hooks';
import { findOneEditAway, findRelatives } from '../../lexicon/neighbours';
import { sameLanguage } from '../../rules/language';
import { faceValue } from '../../rules/variant';
import type { SearchContext } from '../shared/readers/context';
import { hidesOffensive } from '../shared/readers/offensive';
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
  const { lexicon, dictionary, variant, settings } = context;
  const ruling = ruleOnWord(services, context, typed);
  const { word, valid } = ruling;
  const definitions = new Definitions(lexicon);
  const hides = hidesOffensive(services, query);
  const hidesSuggestions = hidesOffensive(services, query, true);
  const maySuggest = (other: string): boolean =>
    !hidesSuggestions || !lexicon.offensiveWords.has(other);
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
    ...findRelatives(lexicon, variant, settings, word, hides),
    ...hookFinder(lexicon, variant, settings, hides)(word),
    suggestions: valid
      ? undefined
      : findOneEditAway(dictionary, variant.alphabet, word).filter(maySuggest),
  };
}
