const PLAIN = /^[ -~]*$/;
const INVISIBLE = /[\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff]/g;
const SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const DASHES = /[\u2010-\u2015\u2212]/g;
const APOSTROPHES = /[\u2018\u2019\u02bc]/g;
const QUOTES = /[\u201c\u201d]/g;

/** Sorting a run of accents takes quadratic time, so a run longer than any language needs is broken up first. */
export const toNfc = (text: string): string =>
  text.replace(/\p{M}{30}/gu, '$&\u034f').normalize('NFC');

/** NFC, with what phones and word processors substitute turned back into what was typed. */
export function normalise(text: string): string {
  if (PLAIN.test(text)) return text;
  return toNfc(text.replace(INVISIBLE, ''))
    .replace(SPACES, ' ')
    .replace(DASHES, '-')
    .replace(APOSTROPHES, "'")
    .replace(QUOTES, '"')
    .replaceAll('…', '...');
}

export const splitLines = (text: string): string[] => text.split(/\r\n|\r|\n/);

/** Characters, but a bracketed tile such as `[CH]` is one symbol. */
export const splitSymbols = (text: string): string[] =>
  text.includes('[') ? (text.match(/\[[^\s[\]]{1,8}\]|[^]/gu) ?? []) : [...text];

const QUOTATION_MARKS = '"„‟«»';

/** Normalised text without the double quotation marks around it. */
export function unquote(text: string): string {
  const isQuoted = QUOTATION_MARKS.includes(text[0]) && QUOTATION_MARKS.includes(text.slice(-1));
  return (isQuoted && text.slice(1, -1).trim()) || text;
}
