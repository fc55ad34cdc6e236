import type { Alphabet } from '../rules/alphabet';
import { BLANK, type Tile } from '../rules/tile';
import { notALetter, readLetter } from './letter';
import { normalise, splitSymbols } from './text';

const BLANK_SIGNS = new Set(['?', '*', '_']);

/** Letters in any case, `?`, `*` or `_` for a blank; spaces and commas only part them. */
export function parseRack(alphabet: Alphabet, text: string): Tile[] {
  return splitSymbols(normalise(text).replace(/[\s,]/g, '')).map((symbol) => {
    if (BLANK_SIGNS.has(symbol)) return BLANK;
    const written = readLetter(alphabet, symbol);
    if (!written) throw notALetter(alphabet, symbol, ', with ?, * or _ for a blank');
    return written.letter;
  });
}
