/** A count with its noun, such as `1 tile` or `2 tiles`. */
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Joins items as a sentence does: `A`, `A and B`, or `A, B and C`. */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export const signed = (points: number): string => (points < 0 ? `${points}` : `+${points}`);

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Escapes the characters with which a user's text could fake a new line of output or control a
 * terminal.
 */
export const printable = (text: string): string =>
  text.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

const QUOTED_LENGTH = 40;

/** Makes a user's text safe to put in a message: shortened, escaped and in quotation marks. */
export const quoted = (text: string): string =>
  `"${printable(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text)}"`;
