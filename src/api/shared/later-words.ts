import { laterEditionOf } from '../../lexicon/later-editions';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Violation } from '../../rules/violation';
import { listed } from '../../rules/wording';

/** A note if a later edition has any of these invalid words; otherwise none. */
export function laterWordNotes(lexicon: Lexicon | undefined, invalid: readonly string[]): string[] {
  if (!lexicon) return [];
  const { id } = lexicon;
  const words = [...new Set(invalid.filter((word) => laterEditionOf(id, word)))];
  if (words.length === 0) return [];
  const [is, it] = words.length === 1 ? ['is', 'it'] : ['are', 'them'];
  return [
    `${listed(words)} ${is} not in ${id}, but ${is} in a later edition, ${laterEditionOf(id, words[0])}. ` +
      `To allow ${it}, set extraWords to ${words.join()}.`,
  ];
}

export const invalidWordsIn = (violations: readonly Violation[]): string[] =>
  violations.flatMap(({ code, word }) => (code === 'invalid-word' && word ? word : []));
