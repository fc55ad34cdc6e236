// Decides which words to leave out of an answer, such as offensive ones. Hiding a word never
// changes whether it is valid.
import type { Lexicon } from '../../../lexicon/lexicon';
import { NO_MARKS, OFFENSIVE, SENSITIVE, type Marks } from '../../../lexicon/marks';
import { unfitWordsOf, type UnfitWords } from '../../../lexicon/unfit-words';
import { unprocessable } from '../errors/problem';
import type { Services } from '../services';
import type { OffensiveWordsField } from '../types/common';
import type { RulingContext } from './context';

/**
 * The offensive and sensitive words of the lexicon's language or, with no lexicon, of the tiles'
 * language.
 */
export const unfitWordsIn = ({ lexicon, variant }: RulingContext): UnfitWords =>
  lexicon?.unfitWords ?? unfitWordsOf(variant);

/**
 * Who chooses the words of an answer. The more the service chooses, the more it hides.
 * - `asked`: the caller asks for all words or for the best, as in most searches.
 * - `picked`: the service narrows them down, as with `common` or a strong computer player.
 * - `offered`: the service puts forward a word that nobody asked for, as in a shuffle, a suggestion
 *   or a move against a beginner.
 */
export type Selection = 'asked' | 'picked' | 'offered';

/**
 * The marks of the words to leave out. Unless the caller asks to see offensive words, the service
 * never picks or offers one.
 */
export function hiddenMarks(
  { defaults }: Services,
  { offensiveWords }: OffensiveWordsField,
  selection: Selection = 'asked',
): Marks {
  const byDefault = selection === 'asked' ? defaults.offensiveWords : 'hide';
  if ((offensiveWords ?? byDefault) === 'show') return NO_MARKS;
  return selection === 'offered' ? OFFENSIVE | SENSITIVE : OFFENSIVE;
}

/** Refuses `common=true` if the lexicon cannot tell which of its words are common. */
export function requireFrequencies(lexicon: Lexicon): void {
  if (lexicon.metadata.frequencies) return;
  const summary = `${lexicon.id} has no word frequencies, so its common words are not known`;
  const advice = 'leave common out, or import the list with --frequencies';
  throw unprocessable('common', `${summary}; ${advice}`, 'invalid-request', summary);
}
