// The heading of a list is the lines at its top that are unlike its entries.
import { anyWordOf, languageWords, wholeWordOf } from '../../../notation/language-words';
import { DEFAULT_LANGUAGE } from '../../../rules/language';
import { quoted } from '../../../rules/wording';
import { isTitleRow } from '../columns';
import type { Lines } from '../line-index';
import { UnclearError } from '../reading';
import { ARTICLE_FIRST } from './beside';
import { caseOf, hasNoLetter, isEmpty, ordersOf, sameText, sampleOf, withoutMarks } from './shapes';

const PARTS = /^(\P{L}*[\s,;|"])?((?:[^\s,;|:="]|:\/\/)*)"? *([\t,;|:=]|- )?\s*"?(.*)/su;
const ABOUT_LIST = new RegExp(`©|(?<!\\p{L})${anyWordOf('heading-phrases')}(?!\\p{L})`, 'iu');
const NO_VALUE = wholeWordOf('no-value');
const BREAKS_OFF = new RegExp(` ${anyWordOf('articles', 'small-words')}$`);
const NUMBER = /(?:^|[\s,;|"])-?\d[\d.e+-]*(?:$|[\s,;|"])/;
/** Text with a word in lower case, or a single word with a capital. A Title Like This is not. */
const PLAIN_TEXT = /(?<!\p{L})\p{Ll}|^\p{Lu}\p{Ll}+\W*$/u;
/** A sentence of a licence, wrapped over long lines. A long title above an entry does not match. */
const WRAPPED =
  /^[^\t\n]{50,}(?<!\.)\n(?:.*\.(?=\n\n)|.*[:;]|(?: .*|\S*)\.|(?:.{50,}(?<!\.)\n){1,30}?.*[.:;])(?=\n)/;
const ROWS_OF_WORDS = /^(?:[\p{Lu} ]+\n\p{Lu}[\p{Lu} ]+|[\p{Ll} ]+\n\p{Ll}[\p{Ll} ]+)$/u;
/** A word after its hooks, or at the start of a program's array. */
const HOLDS_WORD = /^\p{Ll}+ +\p{Lu}{2,}(?: +\p{Ll}+)?$|",$/u;

/** A line's first word, that word's letter case, the sign or space after it, and the rest. */
type Line = Record<'text' | 'word' | 'letterCase' | 'gap' | 'rest' | 'kind', string>;

function partsOf(written: string): Line {
  const text = written.trimEnd().slice(0, 300);
  const [, before = '', word = '', sign = ' ', rest = ''] = PARTS.exec(withoutMarks(text)) ?? [];
  const letterCase = /^[\p{L}'·[\]-]+$/u.test(word) ? caseOf(word) : 'other';
  const gap = rest && sign;
  // `1. CAT: a pet` and `2. DOG: it barks` are of one kind.
  const kind = [/[^\s"]/.test(before), letterCase, gap, PLAIN_TEXT.test(rest), hasNoLetter(rest)];
  return { text, word, letterCase, gap, rest, kind: kind.join() };
}

const linesOf = (lines: string[]): Line[] => lines.filter((one) => !isEmpty(one)).map(partsOf);
const cellsOf = (text: string): string[] => text.split(/ *[\t,;|"]+ */).filter(Boolean);
const isAboutList = ({ text, gap, rest }: Line): boolean =>
  gap === ' ' && ABOUT_LIST.test(text) && !ARTICLE_FIRST.test(rest);

export function findHeadingLength(lines: Lines, language: string, column?: string): number {
  const top = lines.slice(0, 1000);
  // The second half of a file shows what its entries look like, unless a long licence reaches it.
  const from = Math.max(lines.length >> 1, top.slice(0, -3).findLastIndex(isEmpty));
  const sample = linesOf(sampleOf(lines, from));
  const unindented = sample.filter(({ text }) => !/^\s\s/.test(text));
  const list = unindented.length > 0 ? unindented : sample;
  const hasParagraphs = lines.slice(Math.max(from + 1, lines.length - 9)).includes('');
  let length = 0;
  for (const [at, text] of top.entries()) {
    if (at < length || isEmpty(text)) continue;
    const [line, below] = [partsOf(text), lines.slice(at + 1, at + 61).map((one) => one.trimEnd())];
    const isEntry = canBeEntry(line, partsOf(below[0] ?? ''), list);
    const sentence = WRAPPED.exec([line.text, ...below].join('\n'))?.[0].split('\n');
    const isUnderlined = /^[|\s:]*[-=]{3}/.test(below[0]) && !below.includes(below[0], 1);
    if (sentence && (!isEntry || (length > 0 && !hasParagraphs))) length = at + sentence.length;
    else if (!isEntry || isUnderlined || namesColumns(line, list, column)) length = at + 1;
    else {
      const above = at === length ? lines.at(at - 1).trim() : '';
      const verdict = titleOrEntry(line, above, below, list, language);
      // A word that comes again further down gives the same lexicon either way.
      const again = new RegExp(`\\n${line.word.replace(/\P{L}/gu, '.')}$`, 'imu');
      if (verdict === 'unclear' && (line.gap || !again.test(lines.textFrom(at))))
        throw new UnclearError(
          `line ${at + 1}, ${quoted(text)}, may be a title or may hold a word. ` +
            `Add --skip-lines ${at + 1} if it is a title, or --skip-lines ${length} if it is not`,
        );
      if (verdict !== 'title') break;
      length = at + 1;
    }
  }
  return length;
}

function namesColumns({ text, gap }: Line, list: Line[], column = ''): boolean {
  const [cells, words] = [cellsOf(text), text.split(/\P{L}+/u)];
  const isName = (cell: string): boolean =>
    /^\p{L}[\p{L} _()%-]*$/u.test(cell) && !NO_VALUE.test(cell) && !ARTICLE_FIRST.test(cell);
  const areNames = cells.length >= cellsOf(list[0]?.text ?? '').length && cells.every(isName);
  const isOverNumbers = areNames && cells.length > 1 && list.every((one) => NUMBER.test(one.text));
  const isNamed = /\p{L}/u.test(column) && words.some((one) => sameText(one, column));
  return gap !== '' && (isOverNumbers || isNamed || isTitleRow(cells));
}

function canBeEntry(line: Line, next: Line, list: Line[]): boolean {
  const { text, letterCase, gap, rest, kind } = line;
  if (isAboutList(line) && !list.some(isAboutList)) return false;
  if (list.some((one) => one.kind === kind) || gap === '\t') return true;
  if (gap === '') return !/[\d.:]/.test(line.word);
  const width = /, /.test(text) ? 0 : cellsOf(text).length;
  if (width > 1 && list.every((one) => cellsOf(one.text).length === width)) return true;
  if (kind === next.kind && ROWS_OF_WORDS.test(`${text}\n${next.text}`)) return true;
  // In a list of bare words, the first may be the only one with a definition.
  const isSetOff = gap !== ' ' && (gap !== ',' || width > 0);
  const isDefined = isSetOff || (letterCase === 'upper' ? PLAIN_TEXT : ARTICLE_FIRST).test(rest);
  const isAlike = letterCase !== 'mixed' && list.some((one) => one.letterCase === letterCase);
  return (isDefined && isAlike && /^\S/.test(text)) || HOLDS_WORD.test(text);
}

/** Decides about a line that is shaped like an entry. `above` is the heading's last line. */
function titleOrEntry(
  { text, word, letterCase, gap }: Line,
  above: string,
  below: string[],
  list: Line[],
  language: string,
): 'title' | 'entry' | 'unclear' {
  const next = linesOf(below);
  if (next.length < 2) return 'entry';
  const orders = ordersOf(next.map((one) => one.word));
  const isInOrder = orders.some((inOrder) => inOrder(word, next[0].word));
  const isSetApart = /^ +w{3,}$/.test(below.map((one) => (one.trim() ? 'w' : ' ')).join(''));
  const titles = [DEFAULT_LANGUAGE, language].flatMap((one) => languageWords('list-titles', one));
  const isKnown = titles.includes(word.toLowerCase()) && /^\p{L}*(?: \p{L}+)?:?$/u.test(text);
  const endsSentence = / \p{L}+$/u.test(above) && text.endsWith('.') && !next[0].text.endsWith('.');
  const runsOn = endsSentence ? below[0] === '' : BREAKS_OFF.test(above) && isSetApart;
  const endsHeading = runsOn && letterCase === 'lower';
  if ((isKnown && !isInOrder) || endsHeading || (!gap && isAboutList(next[0]))) return 'title';
  // Up to three letters are far more often a word than a title.
  if (word.length < 4 || HOLDS_WORD.test(text)) return 'entry';
  const alike = next[0].gap === gap ? [next[0], ...list] : list;
  const isUnlike = next.length > 2 && alike.every((one) => one.letterCase !== letterCase);
  const isOutOfOrder = next.length > (isUnlike ? 4 : 11) && orders.length > 0 && !isInOrder;
  const introduces = text.endsWith(':') && !next[0].text.endsWith(':');
  const standsApart = isOutOfOrder || introduces || (isSetApart && !/[\t,;|]/.test(gap));
  const isOverTitles = isTitleRow(cellsOf(next[0].text));
  if (isOverTitles && letterCase === 'mixed') return 'title';
  if (isUnlike && (standsApart || (!gap && next[0].text !== next[0].word))) return 'title';
  const isTerse = gap && !above && !/ /.test(text) && list.every((one) => / /.test(one.rest));
  // Above words in lower case, a word with a capital is taken as an entry: a name or a noun.
  const isOdd = isUnlike && list[0]?.letterCase !== 'lower';
  return standsApart || isOdd || isTerse || isOverTitles ? 'unclear' : 'entry';
}
