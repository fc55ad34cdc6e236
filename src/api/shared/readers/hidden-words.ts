// Which words a request leaves out of its answer. No ruling depends on that.
import type { Lexicon } from '../../../lexicon/lexicon';
import { NO_MARKS, OFFENSIVE, SENSITIVE, type Marks } from '../../../lexicon/marks';
import { unfitWordsOf, type UnfitWords } from '../../../lexicon/unfit-words';
import { unprocessable } from '../errors/problem';
import type { Services } from '../services';
import type { OffensiveWordsField } from '../types/common';
import type { RulingContext } from './context';

/** The unfit words of the lexicon's language or, with no lexicon, of the tiles' language. */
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

/** Unless the caller says otherwise, a word that the service picks or offers is never offensive. */
export function hiddenMarks(
  { defaults }: Services,
  { offensiveWords }: OffensiveWordsField,
  selection: Selection = 'asked',
): Marks {
  const byDefault = selection === 'asked' ? defaults.offensiveWords : 'hide';
  if ((offensiveWords ?? byDefault) === 'show') return NO_MARKS;
  return selection === 'offered' ? OFFENSIVE | SENSITIVE : OFFENSIVE;
}

/** For a request with `common=true`. */
export function requireFrequencies(lexicon: Lexicon): void {
  if (lexicon.metadata.frequencies) return;
  const summary = `${lexicon.id} has no word frequencies, so its common words are not known`;
  const advice = 'leave common out, or import the list with --frequencies';
  throw unprocessable('common', `${summary}; ${advice}`, 'invalid-request', summary);
}
