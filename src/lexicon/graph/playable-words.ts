import type { HouseWords } from '../../rules/dictionary';
import type { Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import type { Lexicon } from '../lexicon';
import { NO_MARKS, type Marks } from '../marks';
import type { GraphSource } from './amend';
import type { AnagramIndex } from './anagram-index';
import { graphLetters, graphSource, withoutHiddenExtras, type GraphLetters } from './letters';
import { wordFilter, type WordFilter } from './word-filter';

/** All that the solver knows of a lexicon. Graphs are loaded only when they are asked for. */
export interface PlayableWords {
  readonly letters: GraphLetters;
  readonly source: () => GraphSource;
  /** The lexicon's anagram index, without the words that house rules add or ban. */
  readonly anagrams: () => AnagramIndex;
  /** Returns a filter if some words are hidden, so that no play may form them, across or down. */
  readonly filter: () => WordFilter | undefined;
  /** Returns undefined if the lexicon has no frequencies. */
  readonly isCommon: (word: readonly Tile[]) => boolean | undefined;
}

export function playableWords(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  hidden: Marks = NO_MARKS,
): PlayableWords {
  const allowed = withoutHiddenExtras(lexicon, house, hidden);
  let source: GraphSource | undefined;
  return {
    letters: graphLetters(lexicon.alphabet, variant),
    source: () => (source ??= graphSource(lexicon, variant, allowed)),
    anagrams: () => lexicon.anagrams(),
    filter: () => (hidden === NO_MARKS ? undefined : wordFilter(lexicon, hidden)),
    isCommon: (word) => lexicon.isCommon(variant.alphabet.spell(word)),
  };
}
