import path from 'node:path';
import fc from 'fast-check';
import { solverTurn } from '../../src/api/shared/solver-turn';
import { Lexicon } from '../../src/lexicon/lexicon';
import { writeLexicon } from '../../src/lexicon/write';
import { searchMoves } from '../../src/solver/search';
import { SEED } from './fixtures';
import { indexWords } from './obvious-solver';

/** The solver's turn, under the variant's own rules unless `settings` changes them. */
export function turnOf({ lexicon, board, rack, bag = 0, settings = {}, hidden, ...more }) {
  const { bingoBonus, exchangeMinimum } = board.variant;
  const rules = { bingoBonus, exchangeMinimum, scorelessTurns: 6, goingOut: 'transfer' };
  const all = { ...rules, extraWords: [], bannedWords: [], ...settings };
  return { ...solverTurn({ lexicon, board, rack, bag, settings: all, hidden }), ...more };
}

export const findMoves = (turn, options) => searchMoves(turn, options).moves;

/** A few random words, as a lexicon and as the obvious solver wants them. */
export function smallLexicon(folder, { alphabet }, count) {
  const word = fc
    .array(fc.nat(alphabet.size - 1), { minLength: 2, maxLength: 4 })
    .map((tiles) => alphabet.spell(tiles));
  const words = [...new Set(fc.sample(word, { seed: SEED, numRuns: count, unbiased: true }))];
  const file = path.join(folder, `small-${count}.sqlite`);
  writeLexicon(file, { name: 'Small', alphabet, words });
  return { lexicon: Lexicon.open(file), word, words, index: indexWords(alphabet, words) };
}
