// The names that people try for routes and fields before they have read any docs.
import { distance } from 'fastest-levenshtein';
import type { Shape } from './shape';
import { FORMAT, HOUSE_RULES } from './validate';

const WORD_QUESTIONS = {
  ruling:
    /^(?:words?|check|(?:check|is|valid|validate)[-_]?word|word[-_]?check|look[-_]?up|(?:is[-_]?)?valid|validate|verify|judge|dict|dictionary|score|points)$/i,
  details: /^(?:details?|define|definitions?|meanings?|hooks?)$/i,
  search: /^(?:anagrams?|unscramble|solve|find|search)$/i,
};

/** What a part of a path asks about a word, if anything. */
export const wordQuestionOf = (segment: string): string | undefined =>
  Object.entries(WORD_QUESTIONS).find(([, names]) => names.test(segment))?.[0];

export const WORD_FIELDS = ['word', 'words', 'w', 'q', 'query', 'text', 'term'];

const FIELD_SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  lexicon: ['dictionary', 'dict', 'lex', 'list', 'wordlist'],
  letters: ['rack', 'tiles', 'anagram'],
  rack: ['letters', 'hand'],
  move: ['play'],
  played: ['moves', 'history'],
  moves: ['played', 'plays'],
  startsWith: ['prefix', 'starts', 'start'],
  endsWith: ['suffix', 'ends', 'end'],
};

const plain = (name: string): string => name.toLowerCase().replace(/[-_]/g, '');

/** The same but for letter case, a plural or a slip of the finger. */
export function isAlike(typed: string, name: string): boolean {
  const shorter = Math.min(typed.length, name.length);
  return distance(plain(typed), plain(name)) <= (shorter > 5 ? 2 : shorter > 3 ? 1 : 0);
}

/** The field of this shape that `name` most likely stands for; failing any, `name` itself. */
export function fieldMeant({ fields }: Shape, name: string): string {
  const known = [...fields.keys(), ...(fields.get(HOUSE_RULES)?.fields.keys() ?? []), FORMAT];
  return (
    known.find((field) => plain(field) === plain(name)) ??
    known.find(
      (field) =>
        Object.hasOwn(FIELD_SYNONYMS, field) && FIELD_SYNONYMS[field].includes(plain(name)),
    ) ??
    known.find((field) => isAlike(name, field)) ??
    name
  );
}
