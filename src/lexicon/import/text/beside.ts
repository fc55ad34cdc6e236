// What the text beside a list's words is. Text that is not plainly a note or a definition may hold
// words of the list, so the import asks about it.
import { anyWordOf } from '../../../notation/language-words';
import { caseOf, hasNoLetter, looksLikeHooks, shareOf } from './shapes';

/** Notes are numbers, parts of speech or hooks. Text that is neither kind is undefined. */
export type Beside = 'definitions' | 'notes' | undefined;
export type Pair = readonly [word: string, beside: string];

const SMALL_WORD = new RegExp(`(?<=^| )${anyWordOf('articles', 'small-words')}(?= )`, 'gi');
const NOTE_WORD = anyWordOf('parts-of-speech', 'yes');
const NOTE = new RegExp(`^(?:[-+]?[\\d.,]+e[-+]?\\d+|[([]?${NOTE_WORD}\\.?[)\\]]?)$`, 'i');
export const ARTICLE_FIRST = new RegExp(`^${anyWordOf('articles')} `, 'i');

export const smallWordsIn = (text: string): string[] => text.toLowerCase().match(SMALL_WORD) ?? [];

/** A number, a part of speech, or a yes that says that the word counts. */
export const isNote = (text: string): boolean => hasNoLetter(text) || NOTE.test(text);

const sorted = (text: string): string => [...text.toUpperCase()].sort().join('');

/** Study lists put a word's sorted letters before it. */
export const startsWithAnagram = ([letters, beside]: Pair): boolean =>
  letters.toUpperCase() === sorted(beside.split(/\P{L}/u, 1)[0]);

const holdsInflections = ([word, beside]: Pair): boolean =>
  beside
    .split(/[\s,]+/)
    .every((form) => form.toLowerCase().startsWith(word.slice(0, 3).toLowerCase()));

/**
 * `gap` is what separates each word from its text: only a space, a sign such as `:`, or a column's
 * delimiter. `lineShare` is the share of the list's lines that have such text.
 */
export function whatIsBeside(
  pairs: readonly Pair[],
  gap: 'space' | 'sign' | 'column',
  lineShare = 1,
): Beside {
  const isSetOff = gap !== 'space';
  const most = (test: (beside: string, word: string) => boolean, share = 0.5): boolean =>
    shareOf(pairs, ([word, beside]) => test(beside, word)) >= share;
  const differsInCase = most((text, word) => caseOf(word) === 'upper' && caseOf(text) !== 'upper');
  const areHooks = (differsInCase || pairs.length > 3) && most(looksLikeHooks, 0.9);
  if (areHooks || most(isNote, 0.9)) return isSetOff || lineShare > 0.15 ? 'notes' : undefined;
  if (most((text, word) => startsWithAnagram([word, text]) || holdsInflections([word, text])))
    return undefined;
  const startsWithArticle = most((text) => ARTICLE_FIRST.test(text));
  if (startsWithArticle && (isSetOff || lineShare > 0.15)) return 'definitions';
  // The lines of a program or a quiz start with the same few words.
  if (new Set(pairs.map(([word]) => word)).size * 2 <= pairs.length) return undefined;
  const small = pairs.flatMap(([, text]) => smallWordsIn(text));
  // Prose repeats small words such as `of`. A row of the list's words may have them, but once each.
  const isProse = isSetOff
    ? most((text) => /\p{Ll}\.? \p{L}|\p{L}\.$/u.test(text))
    : lineShare > 0.6 && small.length >= pairs.length / 2 && new Set(small).size < small.length;
  const isGloss =
    gap === 'sign' && lineShare > 0.15 && most((text) => /^\p{L}\p{Ll}+$/u.test(text));
  return differsInCase || isProse || isGloss ? 'definitions' : undefined;
}
