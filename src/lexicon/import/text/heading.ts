// The heading of a list is the prose and the titles above the first line that can be an entry.
import { anyWordOf, languageWords } from '../../../notation/language-words';
import { quoted } from '../../../rules/wording';
import { isTitleRow } from '../columns';
import type { Lines } from '../line-index';
import { UnclearError } from '../reading';
import { ARTICLE_FIRST } from './beside';
import {
  caseOf,
  isEmpty,
  looksLikeWord,
  ordersOf,
  sameText,
  sampleOf,
  withoutMarks,
} from './shapes';

const PARTS = /^(\P{L}*[\s,;|"])?((?:[^\s,;|:="]|:\/\/)*)"? *([\t,;|:=]|- )?\s*"?(.*)/su;
const ABOUT_LIST = new RegExp(`©|(?<!\\p{L})${anyWordOf('heading-phrases')}(?!\\p{L})`, 'iu');
const TITLE_OR_SMALL_WORD = new RegExp(
  `(?:^| )${anyWordOf('word-columns', 'articles', 'small-words')} `,
  'i',
);
const NUMBER = /(?:^|[\s,;|"])-?\d[\d.e+-]*(?:$|[\s,;|"])/;
const LOWER_CASE_WORD = /(?<!\p{L})\p{Ll}/u;
/** The lines that finish a paragraph of running text, up to the blank line after it. */
const REST_OF_PARAGRAPH = /^(?:(?=.*\S ).*\n){0,30}?.*[.:] *(?=\n\s*\n)/;

/** A line's first word, that word's letter case, the sign or space after it, and the rest. */
type Line = Record<'text' | 'word' | 'letterCase' | 'gap' | 'rest' | 'kind', string>;

function partsOf(written: string): Line {
  const text = written.trim().slice(0, 300);
  const [, before = '', word = '', sign = ' ', rest = ''] = PARTS.exec(withoutMarks(text)) ?? [];
  const letterCase = /^[\p{L}'·[\]-]+$/u.test(word) ? caseOf(word) : 'other';
  const gap = rest && sign;
  // `1. CAT: a pet` and `2. DOG: it barks` are of one kind.
  const traits = [/[^\s"]/.test(before), LOWER_CASE_WORD.test(rest), /\p{L} /u.test(rest)];
  return { text, word, letterCase, gap, rest, kind: [letterCase, gap, ...traits].join() };
}

const linesOf = (lines: string[]): Line[] => lines.filter((one) => !isEmpty(one)).map(partsOf);
const cellsOf = (text: string): string[] => text.split(/[\t,;|"]+ ?/).filter(Boolean);
const isProse = (text: string): boolean =>
  /\p{Lu}\p{Ll}|[\d.]/u.test(text) || ABOUT_LIST.test(text) || TITLE_OR_SMALL_WORD.test(text);

export function findHeadingLength(lines: Lines, language: string, column?: string): number {
  const top = lines.slice(0, 1000);
  // The second half of a file shows what its entries look like, unless a long licence reaches it.
  const from = Math.max(lines.length >> 1, top.slice(0, -3).findLastIndex(isEmpty));
  const list = linesOf(sampleOf(lines, from));
  const hasNumbers = list.every(({ text }) => NUMBER.test(text));
  const hasSentences = list.some(({ text, gap }) => gap && text.endsWith('.'));
  let length = 0;
  for (const [at, text] of top.entries()) {
    if (at < length || isEmpty(text)) continue;
    const [line, below] = [partsOf(text), lines.slice(at + 1, at + 61)];
    const isUnderlined = /^[|\s:]*[-=]{3}/.test(below[0]) && !below.includes(below[0], 1);
    const isOverNumbers = hasNumbers && !NUMBER.test(text) && !ARTICLE_FIRST.test(line.rest);
    const isNamed = text
      .split(/[\s,;|"]+/)
      .some((name) => looksLikeWord(name) && sameText(name, column));
    const areTitles = line.gap && (isOverNumbers || isNamed || isTitleRow(cellsOf(line.text)));
    const isEntry = canBeEntry(line, list);
    if (!isEntry && isProse(text)) {
      const rest = hasSentences ? null : REST_OF_PARAGRAPH.exec(below.join('\n'));
      length = at + 1 + (rest?.[0].split('\n').length ?? 0);
    } else if (isUnderlined || areTitles) length = at + 1;
    else if (isEntry) {
      const verdict = judge(line, below, list, language, at > 0 && at === length);
      // A word that comes again further down gives the same lexicon either way.
      const comesAgain = (): boolean =>
        new RegExp(`\\n${line.word.replace(/\P{L}/gu, '.')}$`, 'imu').test(lines.textFrom(at));
      if (verdict === 'unclear' && (line.gap || !comesAgain()))
        throw new UnclearError(
          `line ${at + 1}, ${quoted(line.text)}, may be a title or may hold a word. ` +
            `Add --skip-lines ${at + 1} if it is a title, or --skip-lines ${length} if it is not`,
        );
      if (verdict !== 'title') break;
      length = at + 1;
    }
  }
  return length;
}

function canBeEntry({ text, letterCase, gap, rest, kind }: Line, list: Line[]): boolean {
  const width = cellsOf(text).length;
  const isRow = width > 1 && list.every((one) => cellsOf(one.text).length === width);
  if (gap === '\t' || (isRow && !text.includes(', '))) return true;
  if (gap === '') return letterCase !== 'other' || list.some((one) => one.kind === kind);
  if (ABOUT_LIST.test(text) && !ARTICLE_FIRST.test(rest)) return false;
  // In a list of bare words, the first may be the only one with a definition.
  const mayBeDefined =
    gap !== ' ' || (letterCase === 'upper' ? LOWER_CASE_WORD : ARTICLE_FIRST).test(rest);
  return list.some((one) => one.kind === kind || (mayBeDefined && one.letterCase === letterCase));
}

/** A line that can be an entry is one, unless it stands apart from the others or reads as a title. */
function judge(
  { text, word, letterCase, gap }: Line,
  below: string[],
  list: Line[],
  language: string,
  followsHeading: boolean,
): 'title' | 'entry' | 'unclear' {
  const next = linesOf(below);
  if (next.length < 2) return 'entry';
  const orders = ordersOf([...next, ...list.slice(-1)].map((one) => one.word));
  const isInOrder = orders.some((inOrder) => inOrder(word, next[0].word));
  const isSetApart = /^ +w{3,}$/.test(below.map((one) => (one.trim() ? 'w' : ' ')).join(''));
  const titles = ['English', language].flatMap((one) => languageWords('list-titles', one));
  const isKnownTitle = titles.includes(word.toLowerCase()) && !gap && !isInOrder;
  const endsHeading = followsHeading && isSetApart && letterCase === 'lower';
  if (isKnownTitle || endsHeading) return 'title';
  // Up to three letters are far more often a word than a title.
  if (word.length < 4) return 'entry';
  const alike = next[0].gap === gap ? [next[0], ...list] : list;
  const isUnlike = next.length > 2 && alike.every((one) => one.letterCase !== letterCase);
  const introduces = text.endsWith(':') && !next[0].text.endsWith(':');
  const isOutOfOrder = next.length > (isUnlike ? 4 : 11) && orders.length > 0 && !isInOrder;
  const standsApart = isSetApart || isOutOfOrder || introduces;
  if (isUnlike && (standsApart || next[0].gap !== gap)) return 'title';
  const isTerse =
    gap && !followsHeading && !/ /.test(text) && list.every(({ rest }) => / /.test(rest));
  // Above words in lower case, a capital marks a name or a noun, which an import knows how to treat.
  const isOdd = isUnlike && list[0]?.letterCase !== 'lower';
  return standsApart || isOdd || isTerse || isTitleRow(cellsOf(next[0].text)) ? 'unclear' : 'entry';
}
