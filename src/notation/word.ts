import type { Note } from '../rules/note';
import type { Alphabet } from '../rules/alphabet';
import { normalise, unquote } from './text';

export const tidyWord = (text: string): string => normalise(text).trim();

/** A word that a person typed, perhaps in quotation marks. */
export function readTypedWord(typed: string, notes: Note[]): string {
  const text = tidyWord(typed);
  const word = unquote(text);
  if (word !== text) notes.push({ code: 'quotes-dropped', word });
  return word;
}

/** `QI` for `'QI'`, `(QI)` or `QI!`. A hyphen or a lone apostrophe belongs to the word. */
export const withoutOuterPunctuation = (word: string): string =>
  word.replace(/[.,;:!]{1,3}$/, '').replace(/^'(.+)'$|^\((.+)\)$/, '$1$2');

/** CAFE for CAFÉ. Letters such as ß and Ø have no accent to drop. */
export const withoutAccents = (word: string): string =>
  word.normalize('NFD').replace(/\p{Mn}/gu, '');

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
