// The formats that hold nothing but words: one on each line, or several.
import type { ListEntry, Reading, ReadOptions } from '../reading';
import { isAnagram } from './beside';
import { eachLine, type Body } from './lines';
import { caseOf, hasNoLetter, looksLikeWord, ordersOf, shareOf } from './shapes';
import { isTitleRow } from './titles';

export const NUMBER_BEFORE = /^\P{L}{1,40}\s/u;
const NUMBER_AFTER = /\s\P{L}{1,40}$/u;

/** Whether most lines have a number or a bullet. If few do, it belongs to a phrase, as in `covid 19`. */
export const mostHave = ({ wide, wideShare }: Body, number: RegExp): boolean =>
  shareOf(wide, (line) => number.test(line.trim())) * wideShare > 0.5;

export function readWords(body: Body): Reading[] {
  const numbers = [NUMBER_BEFORE, NUMBER_AFTER].filter((number) => mostHave(body, number));
  const read = (text: string, line: number): ListEntry => {
    const word = numbers.reduce((rest, number) => rest.replace(number, '').trim(), text);
    if (!/[\s,;|:="]/.test(word) || looksLikeWord(word)) return { line, word };
    if (/^[^:]{1,60}:$/.test(word)) return { line, word, skip: 'heading' };
    const mayBeDefined =
      /[\t;|:=",]| [ ([#-]/.test(word) ||
      (/^\p{Lu}{2,99}\W? \p{Ll}/u.test(word) && body.isInCapitals);
    return { line, word, skip: mayBeDefined ? 'unread' : 'phrase' };
  };
  const phrases = shareOf(body.wide, (line) => read(line.trim(), 0).skip === 'phrase');
  const areMany = phrases * body.wideShare > (body.wide.length > 2 ? 0.15 : 0.4);
  const doubt = areMany ? 'many lines have more than one word' : undefined;
  return [{ entries: () => eachLine(body, read), doubt }];
}

export function readRows(body: Body, options: ReadOptions): Reading[] {
  const wordsOf = (text: string): string[] =>
    text.split(/[\s,;|"]+/).filter((word) => !hasNoLetter(word));
  const isHeading = (text: string): boolean =>
    /^\p{Lu}\p{Ll}.* \p{Ll}/u.test(text) && body.isInCapitals;
  const rows = body.wide.filter((text) => !isHeading(text)).map(wordsOf);
  const words = rows.flat();
  const areAlike =
    shareOf(words, (word) => looksLikeWord(word) && caseOf(word) === caseOf(words[0])) >= 0.9 &&
    new Set(words).size >= words.length * 0.9;
  if (!areAlike && options.format === undefined) return [];
  const areKeyed = shareOf(rows, ([first = '', second = '']) => isAnagram(first, second)) > 0.3;
  // A few unsorted words on a line may as well be a word and its meaning, or its translations.
  const areMany =
    rows.slice(0, -1).every(({ length }) => length > 4) && (words.length > 5 || !isTitleRow(words));
  const areSorted = words.length > 5 && ordersOf(words).length > 0;
  const isSure = !areKeyed && body.wideShare >= 0.5 && words.length > 2 && (areMany || areSorted);
  const read = (word: string, line: number): ListEntry | ListEntry[] =>
    isHeading(word)
      ? { line, word, skip: 'heading' }
      : wordsOf(word).map((word) => ({ line, word }));
  const doubt = isSure ? undefined : 'it is in doubt which are the words';
  return [{ entries: () => eachLine(body, read), doubt }];
}
