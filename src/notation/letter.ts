import type { Alphabet } from '../rules/alphabet';
import { blankAs, type Letter, type Tile } from '../rules/tile';
import { quoted } from '../rules/wording';
import { NotationError } from './notation-error';

/** How a lower-case letter is read: as a blank, as an ordinary tile, or as it was most likely meant. */
export type LowercaseMode = 'auto' | 'blank' | 'tile';

export interface WrittenLetter {
  readonly letter: Letter;
  readonly lower: boolean;
}

/** The tile, if lower case means a blank. */
export const asWritten = ({ letter, lower }: WrittenLetter): Tile =>
  lower ? blankAs(letter) : letter;

/** One symbol, such as `a` or `[CH]`, if it is a letter. */
export function readLetter(alphabet: Alphabet, symbol: string): WrittenLetter | undefined {
  const text =
    symbol.length > 2 && symbol.startsWith('[') && symbol.endsWith(']')
      ? symbol.slice(1, -1)
      : symbol;
  const letter = alphabet.find(text);
  return letter === undefined ? undefined : { letter, lower: alphabet.isLowerCase(text) };
}

export function describeAlphabet(alphabet: Alphabet): string {
  const letters = alphabet.labels.join('');
  return letters === 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' ? 'A to Z' : letters;
}

export function notALetter(alphabet: Alphabet, symbol: string, alsoAccepted = ''): NotationError {
  return new NotationError(
    `${quoted(symbol)} is not a tile; the letters are ${describeAlphabet(alphabet)}${alsoAccepted}`,
  );
}
