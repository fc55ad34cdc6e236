// The formats whose lines have no columns: a word, a word and its definition, or a row of words.
import { anyWordOf } from '../../../notation/language-words';
import { unquote } from '../../../notation/text';
import type { Reading } from '../reading';
import { ARTICLE_FIRST, isNote, smallWordsIn, startsWithAnagram } from './beside';
import { readLines, whySkipped, type Body } from './lines';
import { caseOf, hasNoLetter, looksLikeHooks, looksLikeWord, ordersOf, shareOf } from './shapes';

/** Aspell's Norwegian list joins some compounds with `=`, as in `opp=pakning`. */
const JOINED = /^\p{L}+(?:=\p{L}+)+$/u;
/** The end of a definition that continues on the next line, even if that line has no indent. */
const BROKEN_OFF = new RegExp(`(?:,| ${anyWordOf('unfinished')})\\s*$`);

/** Whether the lines with more than a word are so few that they are phrases, and none is defined. */
export const hasFewPhrases = ({ wide, wideShare, split }: Body): boolean =>
  wideShare <= (wide.length > 2 ? 0.15 : 0.4) &&
  shareOf(wide, (line) => ARTICLE_FIRST.test(split(line)[1])) <= 0.5;

export function readWords(body: Body): Reading {
  const { lines, start, bare, split, beside, wideShare, isInCapitals } = body;
  const hasSections = /:\s*$/.test(lines.at(start - 1));
  return readLines(body, (text, line) => {
    const word = bare(text);
    if (!/[\s,;|:="]/.test(word)) return { line, word };
    const [first, rest] = split(text);
    if (/^[^:]{1,60}:$/.test(word) && (hasSections || /^\p{Lu}\p{Ll}| /u.test(word)))
      return { line, word, skip: 'heading' };
    if (/^[^\s,;|:="]+ ?[^\p{L}\d\s"]+$/u.test(word)) return { line, word };
    if (beside === 'notes' && !first.includes(' ') && (isNote(rest) || looksLikeHooks(rest)))
      return { line, word: first };
    if (wideShare < 0.01 && JOINED.test(word)) return { line, word, skip: 'not-letters' };
    const isPhrase =
      !/[\t;|:=",]| [ ([#-]/.test(word) && !(isInCapitals && /\p{Lu}{2}\W? \p{Ll}/u.test(word));
    const isCounted = /[\s,]\P{L}+$/u.test(word) && !/\t.*\p{L}/u.test(word);
    return { line, word, skip: (beside === 'notes' ? isCounted : isPhrase) ? 'phrase' : 'unread' };
  });
}

export function readDefinitions(body: Body): Reading {
  const { lines, split, beside, wideShare, isInCapitals, isIndented, isSetOff } = body;
  const hasLowerCase = shareOf(body.wide, (line) => caseOf(line) !== 'upper') > 0.9;
  return readLines(body, (text, line) => {
    const [word, rest] = split(text);
    const unread = { line, word: text, skip: 'unread' } as const;
    const isUnlike = isInCapitals && caseOf(word) !== 'upper';
    const isPlain = rest !== '' && (isInCapitals ? !isUnlike : isSetOff && /[\t:=]/.test(text));
    if (isIndented(lines.at(line - 1))) return isPlain || whySkipped(body, line - 1) ? unread : [];
    if (!isSetOff && !isPlain && BROKEN_OFF.test(lines.at(line - 2).slice(-9))) return unread;
    if (!isSetOff && hasLowerCase && /^\p{Lu}+,? \p{Lu}{2}\P{Ll}*$/u.test(text)) return unread;
    if (word.includes(' ')) return rest ? { line, word, skip: 'phrase' } : unread;
    if (isUnlike && (rest ? !isSetOff || wideShare < 0.5 : wideShare > 0.5)) return unread;
    let meaning = isNote(rest) ? '' : rest;
    for (let next = line; isIndented(lines.at(next)); next++)
      meaning += ` ${lines.at(next).trim()}`;
    const definition = unquote(meaning.trim());
    return { line, word, definition, wholeLine: beside ? undefined : text };
  });
}

const wordsOf = (text: string): string[] =>
  text.split(/[\s,;|"]+/).filter((word) => !hasNoLetter(word));

/** Whether the lines hold only words: no phrases, sentences, labels, hooks or sorted letters. */
export function holdsOnlyWords({ wide, split }: Body): boolean {
  const words = wide.flatMap(wordsOf);
  return (
    words.length >= wide.length * 2.3 &&
    shareOf(words, looksLikeWord) >= 0.9 &&
    new Set(words).size > words.length * 0.6 &&
    smallWordsIn(words.join(' ')).length <= words.length / 10 &&
    shareOf(
      wide,
      (line) => startsWithAnagram(split(line)) || /\b[a-z]+ +[A-Z]{2}|[A-Z]{2} +[a-z]/.test(line),
    ) < 0.3
  );
}

/** Rows must be sorted or long, because a few unsorted words could be a word and its meaning. */
export function arePlainRows(body: Body): boolean {
  const rows = body.wide.map(wordsOf);
  const words = rows.flat();
  const areAlike =
    shareOf(words, (word) => looksLikeWord(word) && caseOf(word) === caseOf(words[0])) >= 0.9 &&
    new Set(words).size >= words.length * 0.9;
  const areSorted = words.length > Math.max(5, rows.length) && ordersOf(words).length > 0;
  const areLong = words.length > 2 && rows.slice(0, -1).every(({ length }) => length > 4);
  return areAlike && body.wideShare >= 0.5 && (areSorted || (areLong && holdsOnlyWords(body)));
}

export function readRows(body: Body): Reading {
  return readLines(body, (text, line) =>
    body.isInCapitals && /^(?:\p{Lu}\p{Ll}.* |\d.*)\p{Ll}/u.test(text)
      ? { line, word: text, skip: 'heading' }
      : wordsOf(text).map((word) => ({ line, word })),
  );
}
