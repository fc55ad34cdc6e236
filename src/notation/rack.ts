import type { Alphabet } from '../rules/alphabet';
import { BLANK, type Tile } from '../rules/tile';
import { notALetter, readLetter, splitTiles } from './letter';
import { normalise } from './text';

const BLANK_SIGNS = new Set(['?', '*', '_']);

/** For the cost of a search: counts the blanks in typed text, also as `blank` or `two blanks`, without parsing the text. */
export const countBlankSigns = (text: string): number =>
  [...text.replace(/\bblanks\b/gi, '??').replace(/\bblank\b/gi, '?')].filter((symbol) =>
    BLANK_SIGNS.has(symbol),
  ).length;

/**
 * Reads a rack. Letters may be in any case, a blank is `?`, `*` or `_`, and spaces and commas only
 * separate tiles. `LL` is two tiles, unless `asWord` is set and the alphabet has a tile LL.
 */
export function parseRack(alphabet: Alphabet, text: string, asWord = false): Tile[] {
  const symbols = splitTiles(alphabet, normalise(text), asWord);
  return symbols
    .filter((symbol) => !/^[\s,]$/.test(symbol))
    .map((symbol) => {
      if (BLANK_SIGNS.has(symbol)) return BLANK;
      const written = readLetter(alphabet, symbol);
      if (!written) throw notALetter(alphabet, symbol, ', with ?, * or _ for a blank');
      return written.letter;
    });
}
