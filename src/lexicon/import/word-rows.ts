// A list with several words on each line.
import { isAnagramOf, WORD_TITLE, type Cells } from './columns';
import type { ListEntry } from './entry';
import type { Lines } from './lines';
import { caseOf, COMMENT, looksLikeWord, ORDERS, shareOf } from './shapes';

const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);
const areAlike = (words: Cells): boolean =>
  shareOf(words, looksLikeWord) >= 0.9 && words.every((word) => caseOf(word) === caseOf(words[0]));

/** Undefined if the list is not of that kind. */
export function readRowsOfWords(lines: Lines, sample: readonly string[]): ListEntry[] | undefined {
  const rows = sample.map(wordsOf);
  const pooled = rows.flat();
  // A table with no rows has only its titles.
  if (pooled.length < 6 && pooled.some((word) => WORD_TITLE.test(word) && caseOf(word) !== 'upper'))
    return undefined;
  // Definitions differ in length, and repeat their small words.
  const isGrid =
    (rows.length === 1 || pooled.length >= 12) &&
    rows.slice(0, -1).every(({ length }) => length > 4 && length === rows[0].length) &&
    new Set(pooled).size === pooled.length;
  const isRow = (text: string, words = wordsOf(text)): boolean =>
    areAlike(words) &&
    ((isGrid && (words.length > 4 || text === sample.at(-1))) ||
      words.length > 50 ||
      !/[^\s,;]\s+[^\s,;]/.test(text) ||
      ORDERS.some((inOrder) => words.slice(1).every((word, at) => inOrder(words[at], word))));
  // Three words between commas may as well be three columns.
  const isLong = (text: string): boolean =>
    wordsOf(text).length > (rows.length > 1 && /[,;]/.test(text) ? 3 : 2);
  if (
    shareOf(
      sample,
      (text, at) => isRow(text) && (isLong(text) || (at > 0 && at === sample.length - 1)),
    ) <= 0.8
  )
    return undefined;
  if (shareOf(rows, ([key, word = '']) => isAnagramOf(key, word)) > 0.3) return undefined;
  return lines.text.split('\n').flatMap((text, index): ListEntry[] => {
    const [line, words] = [index + 1, wordsOf(text)];
    if (words.length === 0) return [{ line, word: '', skip: 'blank' }];
    return (words.length < 3 ? areAlike(words) : isRow(text)) && !COMMENT.test(text)
      ? words.map((word) => ({ line, word }))
      : [{ line, word: text.trim(), skip: 'heading' }];
  });
}
