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

/** The lexicon's own tiles come first, since its words were split by them. */
const fold = ({ lexicon, variant }: RulingContext, word: string): string | undefined =>
  lexicon?.alphabet.fold(word) ?? variant.alphabet.fold(word);

/** Other languages' variants say for themselves which accents their tiles drop. */
const foldWithoutAccents = (context: RulingContext, word: string): string | undefined =>
  isInDefaultLanguage(context.variant) ? fold(context, withoutAccents(word)) : undefined;

/** A typed word as it is looked up. Punctuation is dropped if a good word is left. */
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

/** In `QI?` the mark may ask a question or stand for a blank, and the two have different answers. */
export function refuseQuestionMark(context: RulingContext, word: string, field: string): void {
  if (!word.endsWith('?') || !context.dictionary.has(word.slice(0, -1))) return;
  throw badRequest(
    field,
    `in ${quoted(word)} the ? could be a blank or a question mark; write ${word.slice(0, -1)}, or the blank's letter`,
  );
}

/** A slip in typing the words of a challenge must not take a good play off the board. */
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
