const PLAIN = /^[ -~]*$/;
const INVISIBLE = /[\u00ad\u200b\u200c\u200e\u200f\u2060\ufeff]/g;
const SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const DASHES = /[\u2010-\u2015\u2212]/g;
const APOSTROPHES = /[\u2018\u2019\u02bc]/g;
const QUOTES = /[\u201c\u201d]/g;

/**
 * Normalises to Unicode's NFC. That takes quadratic time on a run of combining accents, so a run
 * that is longer than any language needs is broken up first.
 */
export const toNfc = (text: string): string =>
  text.replace(/\p{M}{30}/gu, '$&\u034f').normalize('NFC');

/**
 * Normalises to NFC, and undoes what phones and word processors do to typed text, such as curling
 * its quotation marks.
 */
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

/** Splits text into characters, except that a tile in brackets, such as `[CH]`, stays whole. */
export const splitSymbols = (text: string): string[] =>
  text.includes('[') ? (text.match(/\[[^\s[\]]{1,8}\]|[^]/gu) ?? []) : [...text];

const QUOTATION_MARKS = '"„‟«»';

/** Removes any double quotation marks around the text, which must already be normalised. */
export function unquote(text: string): string {
  const isQuoted = QUOTATION_MARKS.includes(text[0]) && QUOTATION_MARKS.includes(text.slice(-1));
  return (isQuoted && text.slice(1, -1).trim()) || text;
}
