import type { ListEntry, SkipReason } from '../reading';
import { COMMENT, hasNoLetter, sampleOf } from './shapes';

/** A list's lines, and how many of them its heading has. */
export interface Body {
  readonly lines: readonly string[];
  readonly start: number;
  /** A sample of the lines that hold more than one thing, and their share of all. */
  readonly wide: readonly string[];
  readonly wideShare: number;
}

export const isEmpty = (line: string): boolean => hasNoLetter(line) || COMMENT.test(line);

export function bodyOf(lines: readonly string[], start: number): Body {
  const wide = lines.filter(
    (line, at) => at >= start && /\S[\s,;|:=]|"/.test(line.trim()) && !isEmpty(line),
  );
  const count = lines.reduce((sum, line, at) => sum + Number(at >= start && !isEmpty(line)), 0);
  const sample = sampleOf(wide).map((line) => line.slice(0, 500));
  return { lines, start, wide: sample, wideShare: wide.length / Math.max(1, count) };
}

type Place = Pick<Body, 'lines' | 'start'>;

export function whyEmpty({ lines, start }: Place, line: number): SkipReason | undefined {
  if (line > start && !isEmpty(lines[line - 1])) return undefined;
  return /^[\s,;|]*$/.test(lines[line - 1]) ? 'blank' : 'heading';
}

/** Accounts for the heading, comments and blank lines, and gives each other line to `read`. */
export function* eachLine(
  body: Place,
  read: (text: string, line: number) => ListEntry | ListEntry[],
): Generator<ListEntry> {
  for (let line = 1; line <= body.lines.length; line++) {
    const [text, skip] = [body.lines[line - 1].trim(), whyEmpty(body, line)];
    const found = skip ? { line, word: text, skip } : read(text, line);
    if (Array.isArray(found)) yield* found;
    else yield found;
  }
}
