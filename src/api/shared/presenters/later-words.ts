// Notes for a word that is ruled invalid only because its list may be out of date.
import type { Note } from '../../../rules/note';
import { LATER_WORDS, laterEditionOf } from '../../../lexicon/later-editions';
import type { Lexicon } from '../../../lexicon/lexicon';
import { isPlainMisspelling } from '../../../lexicon/spelling-slips';
import type { Violation } from '../../../rules/violation';

/** Shorter words are as in today's editions. */
const SHORTEST_OLD_WORD = 5;
/** No edition lists longer words. */
const LONGEST_LISTED_WORD = 15;

/** Says which of these invalid words a later edition has, or how old the list is if it may have some. */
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

/** The year of the list's edition, if it lacks one of these that a later edition may have. */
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

/** It names no word, so it also suits a challenge that must not reveal which one is bad. */
export function ageNotes(lexicon: Lexicon | undefined, words: readonly string[]): Note[] {
  const year = outdatedYear(lexicon, words);
  return year === undefined ? [] : [{ code: 'old-list', year }];
}

export const invalidWordsIn = (violations: readonly Violation[]): string[] =>
  violations.flatMap(({ code, word }) => (code === 'invalid-word' && word ? word : []));
