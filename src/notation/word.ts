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

/**
 * Turns `'QI'`, `(QI)` or `QI!` into `QI`. A hyphen or an unpaired apostrophe is kept, as part of
 * the word.
 */
export const withoutOuterPunctuation = (word: string): string =>
  word.replace(/[.,;:!]{1,3}$/, '').replace(/^'(.+)'$|^\((.+)\)$/, '$1$2');

/** Turns CAFÉ into CAFE. Letters such as ß and Ø have no accent to drop, and stay as they are. */
export const withoutAccents = (word: string): string =>
  word.normalize('NFD').replace(/\p{Mn}/gu, '');

/** Whether the text is really a list of words, separated by spaces, commas or semicolons. */
export const isSeveralWords = (word: string): boolean => /[^\s,;][\s,;]+[^\s,;]/.test(word);

/**
 * Puts a word that tiles cannot spell in capitals, for display. A character is left alone if its
 * capital would be a tile or several letters, because the word would then look as if tiles could
 * spell it.
 */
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
