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

/** Decodes by the byte-order mark if there is one, or else by the label, or else as UTF-8. */
export const decodeText = (bytes: Buffer, label?: string): string =>
  legacyHookDecode(bytes, encodingCalled(label));

/**
 * Files often declare the wrong encoding, and text in another encoding is hardly ever valid UTF-8
 * by chance. So `declared` is used only if the file has no byte-order mark and is not valid UTF-8.
 */
export function decodeFile(bytes: Buffer, declared = 'windows-1252'): DecodedFile {
  const encoding = getBOMEncoding(bytes) ?? (isUtf8(bytes) ? 'utf-8' : declared);
  return { text: decodeText(bytes, encoding), encoding };
}

/**
 * Matches a non-ASCII character that is a letter or is next to a letter. Signs that normally come
 * just before a word, such as ¿, do not count there.
 */
const PART_OF_WORD = /[^\0-\x7f](?:(?<=\p{L}.?)|(?<![„‚¿¡°])(?=\p{L}))/gu;

/**
 * Finds the first word with a character that the language does not have. Such a word shows that the
 * text was decoded with the wrong encoding, as with SCHŠN for SCHÖN. With `allowsLoanwords`, every
 * letter of Latin-1 is accepted, as in CAFÉ.
 */
export function findForeignWord(
  text: string,
  alphabet: Alphabet,
  allowsLoanwords = false,
): string | undefined {
  // An alphabet that drops accents can also spell Š, as S. But the languages with such alphabets
  // use only the accents of Latin-1, so being spellable counts only for Latin-1 letters.
  const isOwn = (character: string): boolean =>
    alphabet.forms.some(({ letter, lower }) =>
      (letter + lower).includes(character.replace('ς', 'σ')),
    ) ||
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
