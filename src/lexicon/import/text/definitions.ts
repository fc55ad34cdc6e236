// A word on each line, and after it perhaps its definition, which indented lines continue.
import { unquote } from '../../../notation/text';
import type { ListEntry, Reading } from '../reading';
import { isProse, whatIsBeside, type Pair } from './beside';
import { eachLine, whyEmpty, type Body } from './lines';
import { caseOf, hasNoLetter, looksLikeWord, shareOf } from './shapes';
import { mostHave, NUMBER_BEFORE } from './words';

/** What may separate a word from its definition, with the pattern of such a line. */
const GAPS: readonly (readonly [gap: string, line: RegExp])[] = [
  ['\t', /^([^\t]*)\t(.*)/s],
  [':', /^([^\s:=]{1,99}(?: [^\s:=]{1,99})??)(?: {0,9}[:=]| {1,30}--? )(.*)/s],
  [' ', /^([^\s:=]{1,99})(?:\s{0,30}(?:[:=]|-(?= ))|\s)(.*)/s],
];

/** A line that ends so runs on in the next, even with no indent. */
const BROKEN_OFF = /(?:,| (?:an?|the|and|or|that|which))\s*$/;

export function readDefinitions(body: Body): Reading[] {
  const { lines, isInCapitals, wideShare } = body;
  const hasNumbers = mostHave(body, NUMBER_BEFORE);
  const bare = (text: string): string =>
    (hasNumbers ? text.replace(NUMBER_BEFORE, '') : text).trim();
  const margin = Math.max(
    0,
    lines
      .textFrom(body.start)
      .replace(/^\s*\n/, '')
      .search(/\S/),
  );
  const isIndented = (line: string): boolean =>
    !hasNumbers && /^(?:\t|\s\s)/.test(line.slice(margin));
  const sample = body.wide.filter((line) => !isIndented(line)).map(bare);
  const [gap, pattern] =
    GAPS.find(([, line]) => shareOf(sample, (text) => line.test(text)) > 0.5) ?? GAPS[2];
  const split = (text: string): Pair => {
    const [, word = text, beside = ''] = pattern.exec(text) ?? [];
    return [word.trim(), hasNoLetter(beside) ? '' : beside.trim()];
  };
  const pairs = sample.map(split).filter(([, beside]) => beside !== '');
  const indented = (1 - sample.length / (body.wide.length || 1)) * wideShare;
  if (pairs.length === 0 && indented < 0.3) return [];
  const beside = pairs.length === 0 ? 'definitions' : whatIsBeside(pairs, gap);

  const read = (text: string, line: number): ListEntry | [] => {
    const [word, rest] = split(bare(text));
    const isUnlike = isInCapitals && caseOf(word) !== 'upper';
    const isEntry = rest !== '' && (gap !== ' ' || (isInCapitals && !isUnlike));
    const unread = { line, word: text, skip: 'unread' } as const;
    const mayContinue = !isEntry && beside !== 'notes' && !whyEmpty(body, line - 1);
    if (isIndented(lines.at(line - 1))) return mayContinue ? [] : unread;
    if (gap === ' ' && !isEntry && BROKEN_OFF.test(lines.at(line - 2).slice(-9))) return unread;
    if (word.includes(' '))
      return rest || !/ .* /.test(word) ? { line, word, skip: 'phrase' } : unread;
    if (isUnlike && (rest ? gap === ' ' || wideShare < 0.5 : wideShare > 0.5)) return unread;
    if (beside === 'notes') return rest.includes(' ') ? unread : { line, word };
    let definition = rest;
    for (let next = line; isIndented(lines.at(next)); next++)
      definition += ` ${lines.at(next).trim()}`;
    return { line, word, definition: unquote(definition.trim()) };
  };
  // A few phrases in a plain list are no reason to think that it has definitions.
  const defined = shareOf(pairs, ([, text]) => beside === 'notes' || isProse(text)) * wideShare;
  const areFew = pairs.length > 0 && defined < (beside === 'notes' ? 0.15 : 0.05);
  const arePhrases = gap === ' ' && !isInCapitals && areFew;
  const hasColumns =
    pairs.some(([, text]) => text.includes('\t')) ||
    shareOf(pairs, ([word]) => !looksLikeWord(word)) >= 0.5;
  const doubt =
    beside === 'words' || arePhrases || hasColumns ? 'it may have no definitions' : undefined;
  return [{ entries: () => eachLine(body, read), doubt }];
}
