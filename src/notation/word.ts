import type { Alphabet } from '../rules/alphabet';
import { normalise } from './text';

export const tidyWord = (text: string): string => normalise(text).trim();

/** As when a list is typed with spaces between its words. */
export const isSeveralWords = (word: string): boolean => /[^\s,;][\s,;]+[^\s,;]/.test(word);

/** Capitals for a word that tiles cannot spell, never such that it looks as if they could. */
export function inCapitals(alphabet: Alphabet, word: string): string {
  return word.replace(/\p{Ll}/gu, (character) => {
    const own = alphabet.fold(character);
    if (own !== undefined) return own;
    const capital = character.toUpperCase();
    return capital.length === character.length && alphabet.find(capital) === undefined
      ? capital
      : character;
  });
}
