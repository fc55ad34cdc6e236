// Keeps the words that would have given a Wordle row its colours.
import type { Guess } from '../../notation/guesses';
import { MAX_LETTERS } from '../../rules/tile';
import type { Pass } from './demands';

/** How many of each letter the word has, apart from those under a green square. */
const unmatched = new Int8Array(MAX_LETTERS);

/**
 * Every word must be as long as the guess, and the guess's letters must be numbered as in the
 * table.
 */
export const byGuess =
  (guess: Guess): Pass =>
  ({ starts, letters }, ids) => {
    let count = 0;
    for (const id of ids) if (fits(letters, starts[id], guess)) ids[count++] = id;
    return count;
  };

/** The game colours the exact matches green, then gives out yellows from the left while copies last. */
function fits(text: Uint8Array, start: number, { letters, colours }: Guess): boolean {
  for (const letter of letters) unmatched[letter] = 0;
  for (let at = 0; at < letters.length; at++) {
    const isMatch = text[start + at] === letters[at];
    if (isMatch !== (colours[at] === 'green')) return false;
    if (!isMatch) unmatched[text[start + at]]++;
  }
  for (let at = 0; at < letters.length; at++) {
    if (colours[at] !== 'green' && unmatched[letters[at]]-- > 0 !== (colours[at] === 'yellow'))
      return false;
  }
  return true;
}
