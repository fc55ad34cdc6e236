import { MIN_WORD_LENGTH } from './dictionary';
import { faceValue, type Variant } from './variant';

/** Why tiles cannot spell a word. */
export function whyUnspellable(word: string): 'apostrophe' | 'hyphen' | 'not-letters' {
  if (word.includes("'")) return 'apostrophe';
  return word.includes('-') ? 'hyphen' : 'not-letters';
}

/** Why a word that the dictionary lacks cannot be played. */
export function whyInvalid({ alphabet, width, height }: Variant, word: string): string {
  const letters = alphabet.readSpelled(word);
  if (!letters) return whyUnspellable(word);
  if (letters.length < MIN_WORD_LENGTH) return 'too-short';
  return letters.length > Math.max(width, height) ? 'too-long' : 'not-in-lexicon';
}

/** The sum of the values of a word's tiles, or 0 if tiles cannot spell the word. */
export const faceValueOfWord = (variant: Variant, word: string): number =>
  faceValue(variant, variant.alphabet.readSpelled(word) ?? []);
