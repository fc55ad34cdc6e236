// Where the title and the licence of a list end. A line is a heading only if it differs from the body.
import { WORD_TITLE } from './columns';
import { caseOf, hasNoLetter, looksLikeWord, ORDERS, shareOf } from './shapes';

export interface Line {
  readonly text: string;
  /** Empty on a blank line or a comment. */
  readonly word: string;
  /** What follows the word. */
  readonly rest: string;
  /** What sets that off: a tab for any delimiter, `:` for any other sign, or a space. */
  readonly gap: string;
}

const LOOK_AHEAD = 60;

const isBreak = ({ word }: Line): boolean => word === '';
const isInCapitals = ({ rest }: Line): boolean => !hasNoLetter(rest) && caseOf(rest) === 'upper';

/** `body` is a sample of it. */
export function findBodyStart(
  lineAt: (index: number) => Line,
  lineCount: number,
  body: readonly Line[],
  givesWord: (line: Line) => boolean,
): number {
  const linesAfter = (index: number): Line[] =>
    Array.from({ length: Math.min(LOOK_AHEAD, lineCount - index - 1) }, (_, at) =>
      lineAt(index + 1 + at),
    );
  let index = 0;
  while (
    index < lineCount &&
    (!givesWord(lineAt(index)) || isHeading(lineAt(index), linesAfter(index), body))
  )
    index++;
  return index;
}

function isHeading(line: Line, ahead: readonly Line[], body: readonly Line[]): boolean {
  const { word, gap } = line;
  if (line.rest !== '' && !looksLikeWord(word)) return true;
  const entries = ahead.filter((other) => looksLikeWord(other.word));
  const hasItsCase = (other: Line): boolean => caseOf(other.word) === caseOf(word);
  if (gap === '\t') return ![...body, ...entries].some(hasItsCase);

  // A blank line soon after may end a heading of several lines.
  const list = ahead
    .slice(ahead.slice(0, LOOK_AHEAD / 4).findIndex(isBreak) + 1)
    .filter((other) => !isBreak(other));
  const inOrder = ORDERS.find((order) =>
    [body, list].every(
      (lines) => shareOf(lines.slice(1), (next, at) => order(lines[at].word, next.word)) >= 0.85,
    ),
  );
  const differs =
    !body.some(hasItsCase) || list.slice(0, 1).some((next) => inOrder?.(word, next.word) === false);
  if (gap === ':') return differs;
  if (gap === ' ') {
    const isLike = (other: Line): boolean =>
      other.gap === ' ' && isInCapitals(other) === isInCapitals(line);
    const mayBeAlone = inOrder && !isInCapitals(line) && body.every((other) => other.gap === '');
    return differs || !(mayBeAlone || [...body, ...list].some(isLike));
  }
  // A lone word heads a list only if it stands apart from it, or names its column.
  const standsApart = ahead.slice(0, 1).some(isBreak) && shareOf(ahead, isBreak) < 0.4;
  const isNarrow = body.every((other) => other.gap === '\t');
  return [differs, standsApart || WORD_TITLE.test(word), isNarrow].filter(Boolean).length > 1;
}
