// How a list's lines are laid out below its heading.
import type { Lines } from '../line-index';
import type { ListEntry, Reading, SkipReason } from '../reading';
import { whatIsBeside, type Beside, type Pair } from './beside';
import { isEmpty, sampleOf, shareOf } from './shapes';

export interface Body {
  readonly lines: Lines;
  /** How many lines the heading has. */
  readonly start: number;
  /** A sample of the wide lines, which are indented or hold more than a word, and their share. */
  readonly wide: readonly string[];
  readonly wideShare: number;
  readonly isInCapitals: boolean;
  readonly isIndented: (line: string) => boolean;
  /** A line without the number or bullet before its word. */
  readonly bare: (line: string) => string;
  readonly split: (line: string) => Pair;
  /** Whether more than a space separates a word from the text beside it. */
  readonly isSetOff: boolean;
  readonly beside: Beside;
}

const NUMBER_BEFORE = /^\P{L}{1,40}\s/u;
const AFTER_TAB = /^([^\t]*)\t(.*)/s;
const AFTER_SIGN = /^([^\s:=]{1,99}(?: [\p{L}'-]{1,99})??)(?: {0,9}[:=]| {1,30}--? )(.*)/su;
const AFTER_SPACE = /^([^\s:=]{1,99})(?:\s{0,30}(?:[:=]|-(?= ))|\s)(.*)/s;

export function bodyOf(lines: Lines, start: number): Body {
  const sample = sampleOf(lines, start).filter((line) => !isEmpty(line));
  // If few lines have a number, the number belongs to a phrase, as in `3 wise men`.
  const isNumbered = shareOf(sample, (line) => NUMBER_BEFORE.test(line.trim())) > 0.5;
  const bare = (line: string): string =>
    isNumbered ? line.trim().replace(NUMBER_BEFORE, '') : line.trim();
  const margin = sample.at(0)?.search(/\S/) ?? 0;
  const isIndented = (line: string): boolean =>
    !isNumbered && /^(?:\t|\s\s)/.test(line.slice(margin));
  const wideIndexes: number[] = [];
  let count = 0;
  for (let at = start; at < lines.length; at++) {
    const line = lines.at(at);
    if (isEmpty(line)) continue;
    count++;
    if (isIndented(line) || /[,;|"]|[\s:=]\W{0,9}[\p{L}\d]/u.test(bare(line))) wideIndexes.push(at);
  }
  const wideShare = wideIndexes.length / Math.max(1, count);
  const sampled = sampleOf(wideIndexes);
  const wide = sampled.map((at) => lines.at(at).slice(0, 500).trimEnd());
  const unindented = wide.filter((line) => !isIndented(line)).map(bare);
  const gap = [AFTER_TAB, AFTER_SIGN].find(
    (pattern) => shareOf(unindented, (line) => pattern.test(line)) > 0.5,
  );
  const split = (line: string): Pair => {
    const [, word = bare(line), rest = ''] = (gap ?? AFTER_SPACE).exec(bare(line)) ?? [];
    return [word.trim(), rest.trim()];
  };
  // An indented line is beside the word above it, unless it continues a definition.
  const pairs = wide.flatMap((line, at): Pair[] => {
    const [word, rest] = split(lines.at(sampled[at] - 1));
    return !isIndented(line) ? [split(line)] : rest ? [] : [[word, line.trim()]];
  });
  const isSetOff = gap !== undefined || unindented.length === 0;
  const heads = sample.filter((line) => !isIndented(line));
  const isInCapitals = shareOf(heads, (line) => /^\p{Lu}{2}/u.test(bare(line))) > 0.6;
  const gapKind = gap === AFTER_SIGN ? 'sign' : isSetOff ? 'column' : 'space';
  const beside = whatIsBeside(pairs, gapKind, wideShare);
  return { lines, start, wide, wideShare, isInCapitals, isIndented, bare, split, isSetOff, beside };
}

type Place = Pick<Body, 'lines' | 'start'>;

export function whySkipped({ lines, start }: Place, line: number): SkipReason | undefined {
  if (line > start && !isEmpty(lines.at(line - 1))) return undefined;
  return /^[\s,;|]*$/.test(lines.at(line - 1)) ? 'blank' : 'heading';
}

/** Accounts for the heading, comments and blank lines, and gives each other line to `read`. */
export function readLines(
  body: Place,
  read: (text: string, line: number) => ListEntry | ListEntry[],
): Reading {
  function* entries(): Generator<ListEntry> {
    for (let line = 1; line <= body.lines.length; line++) {
      const [text, skip] = [body.lines.at(line - 1).trim(), whySkipped(body, line)];
      const found = skip ? { line, word: text, skip } : read(text, line);
      if (Array.isArray(found)) yield* found;
      else yield found;
    }
  }
  return { entries };
}
