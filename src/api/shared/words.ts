import { inCapitals, readTypedWord } from '../../notation/word';
import { hasHouseWords } from '../../rules/dictionary';
import type { RulingContext, SearchContext } from './context';
import type { Services } from './services';

export const LIST_ADVICE =
  'part words with commas in a query or a form, and give each its own string in JSON';

/** A typed word as it is looked up. The lexicon's own tiles come first, since it was split by them. */
export function spellWord({ lexicon, variant, notes }: RulingContext, typed: string): string {
  const word = readTypedWord(typed, notes);
  return (
    lexicon?.alphabet.fold(word) ??
    variant.alphabet.fold(word) ??
    inCapitals(variant.alphabet, word)
  );
}

/** Call before a search. Loading a word graph is long work, and so is copying it for house words. */
export function expectGraphWork({ budget }: Services, { lexicon, settings }: SearchContext): void {
  if (!lexicon.isGraphLoaded || hasHouseWords(settings)) budget.expectLongWork();
}
