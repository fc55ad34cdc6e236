import {
  inCapitals,
  isSeveralWords,
  readTypedWord,
  withoutOuterPunctuation,
} from '../../../notation/word';
import { hasHouseWords } from '../../../rules/dictionary';
import { quoted } from '../../../rules/wording';
import type { RulingContext, SearchContext } from './context';
import { badRequest } from '../errors/problem';
import type { Services } from '../services';

const LIST_ADVICE =
  'separate words with commas in a query or a form, and give each its own string in JSON';

/** The lexicon's own tiles come first, since its words were split by them. */
const fold = ({ lexicon, variant }: RulingContext, word: string): string | undefined =>
  lexicon?.alphabet.fold(word) ?? variant.alphabet.fold(word);

/** A typed word as it is looked up, or a 400 if a ruling on it as it stands would mislead. */
export function spellWord(
  context: RulingContext,
  typed: string,
  field: string,
  listAdvice = LIST_ADVICE,
): string {
  const { variant, dictionary, notes } = context;
  const word = readTypedWord(typed, notes);
  const folded = fold(context, word);
  if (folded !== undefined) return folded;
  if (isSeveralWords(word)) {
    const summary = `${quoted(word)} is more than one word`;
    throw badRequest(field, `${summary}; ${listAdvice}`, summary);
  }
  const validAs = (text: string): string | undefined =>
    [fold(context, text) ?? ''].find((bare) => dictionary.has(bare));
  const bare = validAs(withoutOuterPunctuation(word));
  if (bare) notes.push({ code: 'punctuation-dropped', word: bare });
  const asked = word.endsWith('?') && validAs(word.slice(0, -1));
  if (asked)
    throw badRequest(
      field,
      `in ${quoted(word)} the ? could be a blank or a question mark; write ${asked}, or the blank's letter`,
    );
  return bare ?? inCapitals(variant.alphabet, word);
}

/** A slip in typing the words of a challenge must not take a good play off the board. */
export function spellChallengedWord(context: RulingContext, typed: string, field: string): string {
  const word = spellWord(context, typed, field);
  if (word === '') throw badRequest(field, 'it is empty; give a word that the play formed');
  if (context.variant.alphabet.readSpelled(word)) return word;
  throw badRequest(
    field,
    `tiles cannot spell ${quoted(word)}; type the word as it lies on the board, with a blank as its letter`,
  );
}

/** Call before a search. Loading a word graph is long work, and so is copying it for house words. */
export function expectGraphWork({ budget }: Services, { lexicon, settings }: SearchContext): void {
  if (!lexicon.isGraphLoaded || hasHouseWords(settings)) budget.expectLongWork();
}
