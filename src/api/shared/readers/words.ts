import {
  inCapitals,
  isSeveralWords,
  readTypedWord,
  withoutAccents,
  withoutOuterPunctuation,
} from '../../../notation/word';
import { isInDefaultLanguage } from '../../../rules/language';
import { quoted } from '../../../rules/wording';
import type { RulingContext } from './context';
import { badRequest } from '../errors/problem';

/**
 * Converts a word to its spelling in tiles. The lexicon's alphabet is tried before the variant's,
 * because the lexicon's words were split into tiles by that alphabet.
 */
const fold = ({ lexicon, variant }: RulingContext, word: string): string | undefined =>
  lexicon?.alphabet.fold(word) ?? variant.alphabet.fold(word);

/**
 * Drops accents only for English tiles. Another language's variant has its own rules for which
 * accents to drop.
 */
const foldWithoutAccents = (context: RulingContext, word: string): string | undefined =>
  isInDefaultLanguage(context.variant) ? fold(context, withoutAccents(word)) : undefined;

/**
 * Turns a typed word into the form in which it is looked up. Punctuation around the word is dropped
 * only if a valid word remains.
 */
export function spellWord(context: RulingContext, typed: string): string {
  const { variant, dictionary, notes } = context;
  const word = readTypedWord(typed, notes);
  const folded = fold(context, word);
  if (folded !== undefined) return folded;
  const bare = withoutOuterPunctuation(word);
  const asTyped = fold(context, bare);
  const mended = asTyped ?? foldWithoutAccents(context, bare);
  if (mended === undefined || (bare !== word && !dictionary.has(mended)))
    return inCapitals(variant.alphabet, word);
  if (asTyped === undefined) notes.push({ code: 'accents-dropped', word: mended });
  if (bare !== word) notes.push({ code: 'punctuation-dropped', word: mended });
  return mended;
}

/**
 * In `QI?`, the `?` may be a question mark or a blank. The two readings have different answers, so
 * the word is refused.
 */
export function refuseQuestionMark(context: RulingContext, word: string, field: string): void {
  if (!word.endsWith('?') || !context.dictionary.has(word.slice(0, -1))) return;
  throw badRequest(
    field,
    `in ${quoted(word)} the ? could be a blank or a question mark; write ${word.slice(0, -1)}, or the blank's letter`,
  );
}

/**
 * Refuses a challenged word that tiles cannot spell. Ruling such a typing mistake invalid would
 * take a good play off the board.
 */
export function spellChallengedWord(context: RulingContext, typed: string, field: string): string {
  const word = spellWord(context, typed);
  if (word === '') throw badRequest(field, 'it is empty; give a word that the play formed');
  if (isSeveralWords(word))
    throw badRequest(field, `${quoted(word)} is more than one word; give each its own string`);
  if (context.variant.alphabet.readSpelled(word)) return word;
  throw badRequest(
    field,
    `tiles cannot spell ${quoted(word)}; type the word as it lies on the board, with a blank as its letter`,
  );
}
