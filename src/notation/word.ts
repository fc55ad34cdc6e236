import type { Alphabet } from '../rules/alphabet';
import { quoted } from '../rules/wording';
import { normalise, unquote } from './text';

export const tidyWord = (text: string): string => normalise(text).trim();

/** A word that a person typed, perhaps in quotation marks. */
export function readTypedWord(typed: string, notes: string[]): string {
  const text = tidyWord(typed);
  const word = unquote(text);
  if (word !== text) notes.push(`The quotation marks around ${quoted(word)} were dropped.`);
  return word;
}

/** `QI` for `'QI'` or `QI?`. */
export const withoutOuterPunctuation = (word: string): string =>
  /[\p{L}\p{N}](?:[^]*[\p{L}\p{N}])?/u.exec(word)?.[0] ?? '';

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
