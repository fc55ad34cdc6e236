import { isUtf8 } from 'node:buffer';
import { getBOMEncoding, legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { Alphabet } from '../rules/alphabet';

export interface DecodedFile {
  readonly text: string;
  readonly encoding: string;
}

/** The standard name of an encoding that the web's Encoding Standard knows, by any of its labels. */
export const encodingCalled = (label = ''): string | undefined =>
  normalizeEncoding(label) ?? undefined;

/** A byte-order mark outranks the label. Without either, the text is UTF-8. */
export const decodeText = (bytes: Buffer, label?: string): string =>
  legacyHookDecode(bytes, encodingCalled(label));

/** Files often declare their encoding wrongly, and other bytes are hardly ever valid UTF-8 by chance. */
export function decodeFile(bytes: Buffer, declared = 'windows-1252'): DecodedFile {
  const encoding = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : declared);
  return { text: decodeText(bytes, encoding), encoding };
}

/** Beyond ASCII: a letter, or a sign that touches one, unless it is a sign that comes before words. */
const PART_OF_WORD = /[^\0-\x7f](?:(?<=\p{L}.?)|(?<![„‚¿¡°])(?=\p{L}))/gu;

/**
 * A wrong encoding shows in characters that the language does not have, as in SCHŠN for SCHÖN. This
 * gives the first word that has one. With `allowsLoanwords`, no letter of Latin-1 counts, as in CAFÉ.
 */
export function findForeignWord(
  text: string,
  alphabet: Alphabet,
  allowsLoanwords = false,
): string | undefined {
  // Tiles that drop accents can spell Š too, but those languages have only the accents of Latin-1.
  const isOwn = (character: string): boolean =>
    alphabet.forms.some(({ letter, lower }) => (letter + lower).includes(character)) ||
    character.toUpperCase() in (alphabet.spelling.replace ?? {}) ||
    (/[À-ÖØ-öø-ÿ]/.test(character) && (allowsLoanwords || alphabet.split(character) !== undefined));
  const seen = new Set('“”‘’«»…–—\u00a0\u00ad');
  for (const { 0: character, index: at } of text.matchAll(PART_OF_WORD)) {
    if (seen.has(character)) continue;
    seen.add(character);
    if (isOwn(character)) continue;
    const [before, after] = [text.slice(Math.max(0, at - 20), at), text.slice(at, at + 20)];
    return before.split(/\s/).slice(-1)[0] + after.split(/\s/)[0];
  }
  return undefined;
}
