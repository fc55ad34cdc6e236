import type { HouseWords } from '../../rules/dictionary';
import type { Tile } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import type { Lexicon } from '../lexicon';
import type { GraphSource } from './amend';
import type { AnagramIndex } from './anagram-index';
import { graphLetters, graphSource, withoutOffensiveExtras, type GraphLetters } from './letters';
import { offensiveGraph } from './offensive-graph';

/** All that the solver knows of a lexicon. Graphs are loaded only when they are asked for. */
export interface PlayableWords {
  readonly letters: GraphLetters;
  readonly source: () => GraphSource;
  /** It lacks the changes of house rules. */
  readonly anagrams: () => AnagramIndex;
  /** A graph of the words that no play may form, across or down. */
  readonly hidden: () => Uint32Array | undefined;
  /** Undefined if the lexicon has no frequencies. */
  readonly isCommon: (word: readonly Tile[]) => boolean | undefined;
}

export function playableWords(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  hideOffensive = false,
): PlayableWords {
  const allowed = hideOffensive ? withoutOffensiveExtras(lexicon, house) : house;
  let source: GraphSource | undefined;
  return {
    letters: graphLetters(lexicon.alphabet, variant),
    source: () => (source ??= graphSource(lexicon, variant, allowed)),
    anagrams: () => lexicon.anagrams(),
    hidden: () => (hideOffensive ? offensiveGraph(lexicon) : undefined),
    isCommon: (word) => lexicon.isCommon(variant.alphabet.spell(word)),
  };
}
