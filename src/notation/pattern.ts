import type { Alphabet } from '../rules/alphabet';
import { MAX_SIDE } from '../rules/square';
import type { Letter } from '../rules/tile';
import { quoted } from '../rules/wording';
import { notALetter, splitTiles } from './letter';
import { NotationError } from './notation-error';
import { normalise, unquote } from './text';

const squeeze = (text: string): string => unquote(normalise(text).trim()).replace(/[\s,]/g, '');

/**
 * Reads part of a word. As in a whole word, characters that can form one tile, such as CH, are read
 * as that tile.
 */
export function parseFragment(alphabet: Alphabet, text: string, alsoAccepted = ''): Letter[] {
  const fragment = squeeze(text);
  const letters = alphabet.split(fragment);
  if (letters) return letters;
  throw notALetter(
    alphabet,
    splitTiles(alphabet, fragment).find((symbol) => !alphabet.split(symbol)) ?? fragment,
    alsoAccepted,
  );
}

/**
 * Reads a list of letters in no particular order. A comma or a space keeps apart two letters that
 * could form one tile, such as C and H.
 */
export function parseLetters(alphabet: Alphabet, text: string): Letter[] {
  return splitTiles(alphabet, unquote(normalise(text).trim()), true).flatMap((symbol) =>
    parseFragment(alphabet, symbol),
  );
}

/**
 * Reads a word pattern, in which `?`, `.` or `_` stands for one letter and `*` for any run of
 * letters.
 */
export function parsePattern(alphabet: Alphabet, text: string): (Letter | '?' | '*')[] {
  return squeeze(text)
    .split(/([?._*])/)
    .flatMap((part, at): (Letter | '?' | '*')[] => {
      if (at % 2 === 0)
        return parseFragment(alphabet, part, ', with ? for one letter and * for any run');
      return [part === '*' ? '*' : '?'];
    });
}

/**
 * Reads the letters that are ruled out at places in a word. `2R,4NE` means that the second letter
 * is not R, and the fourth is neither N nor E. In the result, places are counted from 0.
 */
export function parseNotAt(
  alphabet: Alphabet,
  text: string,
): { place: number; letters: Letter[] }[] {
  return unquote(normalise(text).trim())
    .split(/(?<=\D)(?=\d)/)
    .map((text) => {
      const part = squeeze(text);
      const [, number = '', letters = ''] = /^(\d+)[:=]?(\D*)$/.exec(part) ?? [];
      if (letters === '')
        throw new NotationError(
          `${quoted(part)} is not a place and the letters that are not there, such as 2R or 4NE`,
        );
      if (Number(number) < 1 || Number(number) > MAX_SIDE)
        throw new NotationError(`${quoted(part)} names no place; places run from 1 to ${MAX_SIDE}`);
      return {
        place: Number(number) - 1,
        letters: parseLetters(alphabet, text.replace(/^[\d\s,]*[:=]?/, '')),
      };
    });
}
