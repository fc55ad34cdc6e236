// Notes for a word that is ruled invalid, but that a newer edition of the word list has or may
// have.
import type { Note } from '../../../rules/note';
import { LATER_WORDS, laterEditionOf } from '../../../lexicon/later-editions';
import type { Lexicon } from '../../../lexicon/lexicon';
import { isPlainMisspelling } from '../../../lexicon/spelling-slips';
import type { Violation } from '../../../rules/violation';

/** The updated lists already match today's editions in all words that are shorter than this. */
const SHORTEST_OLD_WORD = 5;
/** No published edition has a word that is longer than this. */
const LONGEST_LISTED_WORD = 15;

/**
 * Notes which of these invalid words a later edition is known to have. If there are none, it notes
 * the age of the list, in case a later edition has some of the words all the same.
 */
export function laterWordNotes(lexicon: Lexicon | undefined, invalid: readonly string[]): Note[] {
  if (!lexicon) return [];
  const { id, edition } = lexicon;
  const words = [...new Set(invalid.filter((word) => laterEditionOf(edition, word)))];
  if (words.length === 0) return ageNotes(lexicon, invalid);
  const later = laterEditionOf(edition, words[0]) ?? '';
  return [
    { code: 'later-edition', words, lexicon: id, edition: later },
    { code: 'extra-words-advice', words },
  ];
}

/**
 * The year of the list's edition, if one of these words is missing from the list and could be in a
 * later edition. Otherwise the list's age does not matter, and the result is undefined.
 */
export function outdatedYear(
  lexicon: Lexicon | undefined,
  words: readonly string[],
): number | undefined {
  const age = lexicon?.metadata.age;
  if (!age) return undefined;
  const mayBeNewer = (word: string): boolean =>
    word.length >= SHORTEST_OLD_WORD &&
    word.length <= LONGEST_LISTED_WORD &&
    lexicon.alphabet.readSpelled(word) !== undefined &&
    !LATER_WORDS.get(age.edition)?.dropped.has(word) &&
    !lexicon.has(word) &&
    !isPlainMisspelling(lexicon, word);
  return words.some(mayBeNewer) ? age.year : undefined;
}

/**
 * Warns that the list is old. The note names no word, so it also suits a challenge whose ruling
 * must not reveal which word is invalid.
 */
export function ageNotes(lexicon: Lexicon | undefined, words: readonly string[]): Note[] {
  const year = outdatedYear(lexicon, words);
  return year === undefined ? [] : [{ code: 'old-list', year }];
}

export const invalidWordsIn = (violations: readonly Violation[]): string[] =>
  violations.flatMap(({ code, word }) => (code === 'invalid-word' && word ? word : []));
