// What the text beside a list's words is. It is a definition only if it reads as one.
import { caseOf, hasNoLetter, looksLikeHooks, ordersOf, sameText, shareOf } from './shapes';

export type Pair = readonly [word: string, beside: string];

/** The small words that definitions have, in the built-in languages. */
const SMALL_WORD =
  /(?:^| )(?:an?|the|to|of|or|in|for|with|by|as|that|it|de|du|des|l[ae]s?|une?|una|el|que|der|die|das|eine?|een|het|van|e[nt]|som|[wz]|na) /i;
const PART_OF_SPEECH = /^(?:n|v|noun|verb|(?:adj|adv|conj|int|prep|pron)[a-z]*)\.?$/i;
const sorted = (text: string): string => [...text.toUpperCase()].sort().join('');

export const isAnagram = (a: string, b: string): boolean =>
  a.length === b.length && !sameText(a, b) && sorted(a) === sorted(b);

/** As an alphagram is to its words, or a word to its plural. */
const isRelated = ([word, beside]: Pair): boolean =>
  isAnagram(word, beside.split(/[\s,]/, 1)[0]) ||
  (sameText(word, beside.slice(0, word.length)) && !/\p{L} \p{L}/u.test(beside));

export const isProse = (text: string): boolean =>
  /^(?:an?|the|to) |[.([<{]/.test(text) ||
  (/ .* /.test(text) && SMALL_WORD.test(text) && ordersOf(text.split(/[ ,]+/)).length === 0);

/** `gap` is what stands between the two. Notes are numbers, hooks or parts of speech. */
export function whatIsBeside(
  pairs: readonly Pair[],
  gap: string,
): 'definitions' | 'notes' | 'words' {
  const most = (test: (beside: string, word: string) => boolean, share = 0.5): boolean =>
    shareOf(pairs, ([word, beside]) => test(beside, word)) >= share;
  const differsInCase = most((text, word) => caseOf(word) === 'upper' && caseOf(text) !== 'upper');
  if (most((text) => hasNoLetter(text) || PART_OF_SPEECH.test(text), 0.9)) return 'notes';
  if ((differsInCase || pairs.length > 3) && most(looksLikeHooks, 0.9)) return 'notes';
  if (shareOf(pairs, isRelated) > 0.6 || most((text) => /^(?:in)?valid$/i.test(text)))
    return 'words';
  // Rows of words never repeat one, as definitions do their small words.
  const all = pairs.flatMap(([, beside]) => beside.split(' '));
  const repeats = new Set(all).size < all.length || all.some((word) => /^.$|\P{L}/u.test(word));
  if (differsInCase || (most(isProse) && (repeats || gap !== ' '))) return 'definitions';
  const isSetOff = /[:=-]/.test(gap) || (gap !== ' ' && most((text) => /\p{L} \p{L}/u.test(text)));
  return isSetOff && most((text) => caseOf(text) !== 'upper') ? 'definitions' : 'words';
}
