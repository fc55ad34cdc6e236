// A word on each line, perhaps with its definition after it, under any title or licence.
import {
  caseOf,
  looksLikeWord,
  ORDERS,
  sampleOf,
  shareOf,
  type LetterCase,
  type ListEntry,
  type ListReading,
} from './entry';

interface Line {
  readonly line: number;
  readonly text: string;
  readonly head: string;
  /** What follows the first word, and whether a tab, colon or dash sets it off. */
  readonly rest: string;
  readonly setOff: boolean;
}

/** What the body of the list is like. A line that differs from it is a heading. */
interface Style {
  readonly letterCase: LetterCase;
  readonly defined: boolean;
  readonly setOff: boolean;
  readonly upperCaseDefinitions: boolean;
  readonly inOrder?: (a: string, b: string) => boolean;
}

const COMMENT = /^(?:#|\/\/|\/\*|[;%*]|[-=_~]{2})/;
const HEAD = /^([^\s:]*)(\s*:\s*|\s+[-=]\s+|\s*)([^]*)$/;
const LOOK_AHEAD = 60;

function splitLine(raw: string, index: number): Line {
  const text = raw.trim();
  const [, head = '', gap = '', rest = ''] = HEAD.exec(text) ?? [];
  return { line: index + 1, text, head, rest, setOff: /[\t:=-]|\s\s/.test(gap) };
}

export function readPlainLines(texts: readonly string[]): ListReading {
  const lines = texts.map(splitLine);
  const written = lines.filter(({ text }) => text !== '' && !COMMENT.test(text));
  const sample = sampleOf(written);
  if (shareOf(sample, holdsSeveralWords) > 0.8)
    return { format: 'several words a line', entries: lines.flatMap(splitWords) };

  const style = findStyle(sample);
  const bodyStart = findBodyStart(lines, style);
  const entries = lines.map(({ line, text, head, rest, setOff }, index): ListEntry => {
    if (text === '') return { line, word: text, skip: 'blank' };
    if (index < bodyStart || COMMENT.test(text)) return { line, word: text, skip: 'heading' };
    // A number after a word is a count or a score.
    if (/^[\d.,\s]*$/.test(rest)) return { line, word: head };
    const isDefinition =
      style.defined || setOff || (caseOf(head) === 'upper' && caseOf(rest) !== 'upper');
    return isDefinition
      ? { line, word: head, definition: rest }
      : { line, word: text, skip: 'phrase' };
  });
  return {
    format: style.defined ? 'a word and its definition on each line' : 'a word on each line',
    entries,
  };
}

const wordsOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);

/** A definition is not in alphabetical order with its word; a row of a word list is. */
function holdsSeveralWords({ text }: Line): boolean {
  const words = wordsOf(text);
  if (
    words.length < 3 ||
    !words.every((word) => looksLikeWord(word) && caseOf(word) === caseOf(words[0]))
  )
    return false;
  const isCommaList = !/[^\s,;]\s+[^\s,;]/.test(text);
  return (
    isCommaList ||
    words.length > 50 ||
    ORDERS.some((inOrder) => words.slice(1).every((word, at) => inOrder(words[at], word)))
  );
}

function splitWords(line: Line): ListEntry[] {
  const words = wordsOf(line.text);
  if (words.length === 0) return [{ line: line.line, word: '', skip: 'blank' }];
  const isRow =
    words.every((word) => caseOf(word) === caseOf(words[0])) &&
    (words.length < 3 || holdsSeveralWords(line));
  return isRow && !COMMENT.test(line.text)
    ? words.map((word) => ({ line: line.line, word }))
    : [{ line: line.line, word: line.text, skip: 'heading' }];
}

function findStyle(sample: readonly Line[]): Style {
  const share = (letterCase: LetterCase): number =>
    shareOf(sample, ({ head }) => caseOf(head) === letterCase);
  const withRest = sample.filter(({ rest }) => rest !== '');
  return {
    letterCase: (['upper', 'lower', 'mixed'] as const).reduce((best, other) =>
      share(other) > share(best) ? other : best,
    ),
    defined: withRest.length * 2 > sample.length,
    setOff: shareOf(withRest, ({ setOff }) => setOff) > 0.9,
    upperCaseDefinitions: shareOf(withRest, ({ rest }) => caseOf(rest) === 'upper') > 0.1,
    inOrder: ORDERS.find(
      (inOrder) => shareOf(sample.slice(1), ({ head }, at) => inOrder(sample[at].head, head)) > 0.9,
    ),
  };
}

function findBodyStart(lines: readonly Line[], style: Style): number {
  const isBreak = (line?: Line): boolean =>
    line !== undefined && (line.text === '' || COMMENT.test(line.text));
  const index = lines.findIndex((line, at) => {
    if (isBreak(line)) return false;
    const ahead = lines.slice(at + 1, at + LOOK_AHEAD);
    const entries = ahead.filter(
      ({ head }) => head.length > 1 && looksLikeWord(head) && caseOf(head) === style.letterCase,
    );
    const outOfOrder = entries.some(({ head }) => style.inOrder?.(line.head, head) === false);
    const otherCase = caseOf(line.head) !== style.letterCase;
    if (line.rest !== '') return !(outOfOrder || otherCase || isProse(line, style));
    // A lone word heads a list only if it stands apart from it, or names its column.
    const standsApart = isBreak(ahead[0]) && shareOf(ahead, isBreak) < 0.4;
    return !((outOfOrder || otherCase) && (standsApart || /^words?$/i.test(line.head)));
  });
  return index < 0 ? lines.length : index;
}

function isProse({ head, rest, setOff }: Line, style: Style): boolean {
  if (!looksLikeWord(head) || head.length < 2) return true;
  if (!style.defined) return !setOff && !/^[\d.,\s]*$/.test(rest);
  return (style.setOff && !setOff) || (caseOf(rest) === 'upper' && !style.upperCaseDefinitions);
}
