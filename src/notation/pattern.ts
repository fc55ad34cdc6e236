import type { Alphabet } from '../rules/alphabet';
import type { Letter } from '../rules/tile';
import { notALetter } from './letter';
import { normalise, splitSymbols, unquote } from './text';

const squeeze = (text: string): string => unquote(normalise(text).trim()).replace(/[\s,]/g, '');

/** Part of a word, in which the longest tile wins, as it does in a whole one. */
export function parseFragment(alphabet: Alphabet, text: string, alsoAccepted = ''): Letter[] {
  const fragment = squeeze(text);
  const letters = alphabet.split(fragment);
  if (letters) return letters;
  throw notALetter(
    alphabet,
    splitSymbols(fragment).find((symbol) => !alphabet.split(symbol)) ?? fragment,
    alsoAccepted,
  );
}

/** Letters in no order, so only brackets make a tile of several. */
export function parseLetters(alphabet: Alphabet, text: string): Letter[] {
  return splitSymbols(squeeze(text)).flatMap((symbol) => parseFragment(alphabet, symbol));
}

/** `?` is one letter, as are `.` and `_`, and `*` is any run. */
export function parsePattern(alphabet: Alphabet, text: string): (Letter | '?' | '*')[] {
  return squeeze(text)
    .split(/([?._*])/)
    .flatMap((part, at): (Letter | '?' | '*')[] => {
      if (at % 2 === 0)
        return parseFragment(alphabet, part, ', with ? for one letter and * for any run');
      return [part === '*' ? '*' : '?'];
    });
}
