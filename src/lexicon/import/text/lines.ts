import type { Lines } from '../line-index';
import type { ListEntry, SkipReason } from '../reading';
import { COMMENT, hasNoLetter, sampleOf, shareOf } from './shapes';

/** A list's lines, and how many of them its heading has. */
export interface Body {
  readonly lines: Lines;
  readonly start: number;
  /** A sample of the lines that are indented or hold more than one thing, and their share of all. */
  readonly wide: readonly string[];
  readonly wideShare: number;
  readonly isInCapitals: boolean;
}

export const isEmpty = (line: string): boolean => hasNoLetter(line) || COMMENT.test(line);

export function bodyOf(lines: Lines, start: number): Body {
  const wide: number[] = [];
  let count = 0;
  for (let at = start; at < lines.length; at++) {
    const text = lines.at(at).trimEnd();
    if (!isEmpty(text) && ++count && /.[\s,;|:=]|"|^\t/.test(text)) wide.push(at);
  }
  const sample = sampleOf(wide).map((at) => lines.at(at).slice(0, 500));
  const flush = sampleOf(lines, start).filter((line) => /^\p{L}/u.test(line));
  const isInCapitals = shareOf(flush, (line) => /^\p{Lu}{2}/u.test(line)) > 0.6;
  return { lines, start, wide: sample, wideShare: wide.length / Math.max(1, count), isInCapitals };
}

type Place = Pick<Body, 'lines' | 'start'>;

export function whyEmpty({ lines, start }: Place, line: number): SkipReason | undefined {
  if (line > start && !isEmpty(lines.at(line - 1))) return undefined;
  return /^[\s,;|]*$/.test(lines.at(line - 1)) ? 'blank' : 'heading';
}

/** Accounts for the heading, comments and blank lines, and gives each other line to `read`. */
export function* eachLine(
  body: Place,
  read: (text: string, line: number) => ListEntry | ListEntry[],
): Generator<ListEntry> {
  for (let line = 1; line <= body.lines.length; line++) {
    const [text, skip] = [body.lines.at(line - 1).trim(), whyEmpty(body, line)];
    const found = skip ? { line, word: text, skip } : read(text, line);
    if (Array.isArray(found)) yield* found;
    else yield found;
  }
}
