// Where the title and the licence of a list end. A line is a heading by how it differs from the list.
import type { Lines } from '../line-index';
import { isEmpty } from './lines';
import { caseOf, hasNoLetter, looksLikeHooks, looksLikeWord, ordersOf, sampleOf } from './shapes';
import { isTitleRow } from './titles';

const FIRST_WORD = /^(?:\P{L}*[\s,;|"])?([^\s,;|:="]*)"?(.*)/su;
const ABOUT_LIST = /word ?list|copyright |licen[cs]ed? |©|\b(?:sowpods|naspa|twl|csw|nwl)\d*\b/i;
const MAY_BE_DEFINED = /^\p{Lu}+\S* +\P{Lu}|^\S+ +(?:an?|the|to|#) /u;

/** A line's first word, what kind of word that is, the sign or space after it, and all that as its shape. */
type Look = Readonly<Record<'text' | 'word' | 'kind' | 'gap' | 'shape', string>>;

function lookOf(line: string): Look {
  const text = line.trim().slice(0, 300);
  const hooks = /^\p{Ll}+(?=\s+\p{Lu}{2})/u.exec(text)?.[0] ?? '';
  const unhooked = looksLikeHooks(hooks) ? text.slice(hooks.length) : text;
  const [, word = '', rest = ''] = FIRST_WORD.exec(unhooked) ?? [];
  const gap = hasNoLetter(rest) ? '' : (/^ *([\t,;|:=]|- )/.exec(rest)?.[1] ?? ' ');
  const kind = looksLikeWord(word) ? caseOf(word) : 'other';
  return { text, word, kind, gap, shape: kind + text.replace(/\p{L}+\s*/gu, 'w') };
}

const cellsOf = (text: string): string[] => text.replaceAll('"', '').split(/ ?[\t,;|] ?/, 200);
const looksOf = (lines: string[]): Look[] => lines.filter((line) => !isEmpty(line)).map(lookOf);

/** How many lines the heading has, up to 200. If that is in doubt, each count that it may be. */
export function findHeadingLengths(lines: Lines): number[] {
  const list = looksOf(sampleOf(lines, lines.length >> 1));
  let lengths = [0];
  for (let at = 0; at < Math.min(lines.length - 1, 200) && list.length > 0; at++) {
    if (isEmpty(lines.at(at))) continue;
    const ahead = lines.slice(at + 1, at + 61);
    const weight = weigh(lookOf(lines.at(at)), ahead, list, at > 0 && lengths[0] === at);
    if (weight < 1) break;
    if (/[\t,;|]/.test(lines.at(at)) && isTitleRow(cellsOf(lines.at(at)))) return [at + 1];
    lengths = weight >= 2 ? [at + 1] : [...lengths, at + 1];
  }
  return lengths.slice(0, 4).reverse();
}

/** Adds up the signs that a line is a heading. 2 makes it one, and 1 leaves it in doubt. */
function weigh(line: Look, ahead: string[], list: Look[], followsHeading: boolean): number {
  const { text, word, kind, gap, shape } = line;
  const next = looksOf(ahead);
  const allOf = (test: (other: Look) => boolean): boolean => list.every(test);
  const hasNewKind = [...list, ...next].every((other) => other.kind !== kind);
  const hasNewGap = !['', '\t'].includes(gap) && allOf((other) => other.gap !== gap);
  const isSentence =
    shape !== next.at(0)?.shape &&
    (kind === 'mixed' || (gap === ' ' && !MAY_BE_DEFINED.test(text)));
  const isTerse = /^\S{4,99}[\t,;|]\S+$/.test(text);
  // Up to three letters are far more often a word than a title.
  const isLong = word.length > 3 || gap !== '';
  const orders = list.length < 6 || !isLong ? [] : ordersOf(list.map((other) => other.word));
  const first = next.find((other) => other.kind === list[0].kind)?.word ?? word;
  const isSorted = ordersOf([line, ...next].map((other) => other.word)).length > 0;
  const layout = ahead.map((other) => (other.trim() ? 'w' : ' ')).join('');
  const signs: [isSeen: boolean, weight: number][] = [
    [kind !== 'upper' && allOf((other) => other.kind === 'upper'), isSentence || gap ? 2 : 0.5],
    [hasNewKind, isLong && (kind === 'other' || kind === 'upper') ? 2 : gap ? 1 : 0.5],
    [hasNewGap, isSentence ? Math.min(2, next.length) : 0.5],
    [isTitleRow(cellsOf(text)), kind === 'upper' && !gap ? Number(!isSorted) : 2],
    [isTerse && kind !== 'upper' && allOf((other) => other.text.includes(' ')), 1],
    [ABOUT_LIST.test(text) && allOf((other) => !ABOUT_LIST.test(other.text)), 2],
    [/^[|\s:]*[-=]{3}/.test(ahead[0]) && !ahead.slice(1).includes(ahead[0]), 2],
    [orders.length > 0 && !orders.some((inOrder) => inOrder(word, first)), 1],
    // The only blank line near the top may end a heading.
    [isLong && /^ +w{3,}$/.test(layout), followsHeading && (isSentence || !gap) ? 2 : 1],
    [isLong && /^w{1,14} +w{3,}$/.test(layout), isSentence && gap && !followsHeading ? 1 : 0.5],
    [followsHeading && isSentence && gap !== '' && /^w{0,14} /.test(layout), 1],
  ];
  return signs.reduce((sum, [isSeen, weight]) => sum + (isSeen ? weight : 0), 0);
}
