import type { Alphabet } from '../rules/alphabet';
import { blankAs, type Letter, type Tile } from '../rules/tile';
import { quoted } from '../rules/wording';
import { NotationError } from './notation-error';
import { splitSymbols } from './text';

/** How a lower-case letter is read: as a blank, as an ordinary tile, or as it was most likely meant. */
export type LowercaseMode = 'auto' | 'blank' | 'tile';

export interface WrittenLetter {
  readonly letter: Letter;
  readonly lower: boolean;
}

/** The tile that a written letter stands for, when lower case means a blank. */
export const asWritten = ({ letter, lower }: WrittenLetter): Tile =>
  lower ? blankAs(letter) : letter;

/**
 * Reads one symbol, such as `a` or `[CH]`. The result is undefined if the symbol is not a letter.
 */
export function readLetter(alphabet: Alphabet, symbol: string): WrittenLetter | undefined {
  const text =
    symbol.length > 2 && symbol.startsWith('[') && symbol.endsWith(']')
      ? symbol.slice(1, -1)
      : symbol;
  const letter = alphabet.find(text);
  if (letter !== undefined) return { letter, lower: alphabet.isLowerCase(text) };
  const respelled = alphabet.respell(text);
  return respelled === text ? undefined : readLetter(alphabet, respelled);
}

/**
 * Splits text into one symbol for each tile or sign, by the alphabet's spelling rules. In an
 * alphabet with `longestTileWins`, several characters without brackets can make one tile. They do
 * so if `inWord` is set, or if they could not be separate tiles, as with the Catalan L·L.
 */
export function splitTiles(alphabet: Alphabet, text: string, inWord = false): string[] {
  const symbols = splitSymbols(alphabet.respell(text));
  if (!alphabet.spelling.longestTileWins) return symbols;
  const tiles: string[] = [];
  for (let at = 0; at < symbols.length;) {
    const length = alphabet.longestTileAt(symbols.slice(at, at + alphabet.longest).join(''));
    const parts = symbols.slice(at, at + Math.max(1, length));
    const joined = parts.join('');
    // In `PErRO`, the change of case shows a blank R and then a real R, rather than the tile RR.
    // But `Choza` merely starts with a capital, so its CH is still one tile.
    const isOneCase = [joined.toUpperCase(), joined.toLowerCase()].includes(joined);
    const isOneTile =
      parts.some((part) => alphabet.find(part) === undefined) ||
      (inWord && (isOneCase || (at === 0 && !alphabet.isLowerCase(joined))));
    tiles.push(isOneTile ? joined : parts[0]);
    at += isOneTile ? parts.length : 1;
  }
  return tiles;
}

export function describeAlphabet(alphabet: Alphabet): string {
  const letters = alphabet.labels.join('');
  return letters === 'ABCDEFGHIJKLMNOPQRSTUVWXYZ' ? 'A to Z' : letters;
}

export function notALetter(alphabet: Alphabet, symbol: string, alsoAccepted = ''): NotationError {
  return new NotationError(
    `${quoted(symbol)} is not a tile; the letters are ${describeAlphabet(alphabet)}${alsoAccepted}`,
    'invalid-request',
    `${quoted(symbol)} is not a tile in this set`,
  );
}
