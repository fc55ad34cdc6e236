import { laterEditionOf } from '../../lexicon/later-editions';
import { DamagedLexiconError, type Lexicon } from '../../lexicon/lexicon';
import { isSeveralWords, readTypedWord } from '../../notation/word';
import { sameLanguage } from '../../rules/language';
import type { Note } from '../../rules/note';
import { faceValueOfWord, whyInvalid } from '../../rules/word';
import type { RulingContext } from '../shared/readers/context';
import { ageNotes, laterWordNotes, outdatedYear } from '../shared/presenters/later-words';
import { offensiveWordsIn } from '../shared/readers/offensive';
import { judgedBy } from '../shared/presenters/present';
import type { Services } from '../shared/services';
import { refuseQuestionMark, spellWord } from '../shared/readers/words';
import type { WordChecks, WordRuling } from './types';

export function ruleOnWord(services: Services, context: RulingContext, typed: string): WordRuling {
  const { variant, lexicon, dictionary, settings, notes } = context;
  const word = spellWord(context, typed);
  refuseQuestionMark(context, word, 'word');
  const isMended = notes.at(-1)?.code === 'punctuation-dropped';
  const validIn = findValidIn(services, context, isMended ? word : readTypedWord(typed, []));
  const listed = !lexicon || validIn.includes(lexicon.id);
  const valid = dictionary === lexicon ? listed : dictionary.has(word);
  if (valid && !listed) notes.push({ code: 'house-word', word, lexicon: lexicon.id });
  if (settings.bannedWords.includes(word)) notes.push({ code: 'banned-word', word });
  if (!valid) notes.push(...phraseNotes([word]), ...ageNotes(lexicon, [word]));
  return {
    word,
    valid,
    points: faceValueOfWord(variant, word),
    validIn,
    offensive: offensiveWordsIn(context).has(word),
    reason: valid ? undefined : whyInvalid(variant, word),
    laterEdition: valid ? undefined : laterEditionOf(lexicon?.edition, word),
    listYear: valid ? undefined : outdatedYear(lexicon, [word]),
    ...judgedBy(context),
  };
}

export function ruleOnWords(context: RulingContext, typed: readonly string[]): WordChecks {
  const { lexicon, dictionary, notes } = context;
  const offensiveWords = offensiveWordsIn(context);
  const results = typed.map((text) => {
    const word = spellWord(context, text);
    const valid = dictionary.has(word);
    return {
      word,
      valid,
      offensive: offensiveWords.has(word),
      laterEdition: valid ? undefined : laterEditionOf(lexicon?.edition, word),
    };
  });
  const invalid = results.filter(({ valid }) => !valid).map(({ word }) => word);
  // First, because notes on quotation marks can fill the list.
  notes.unshift(...laterWordNotes(lexicon, invalid), ...phraseNotes(invalid));
  return { allValid: invalid.length === 0, results, ...judgedBy(context) };
}

function phraseNotes(invalid: readonly string[]): Note[] {
  const text = invalid.find(isSeveralWords);
  return text === undefined ? [] : [{ code: 'judged-as-one', text }];
}

/** Among the lexicons of one language. */
export function findValidIn(
  { catalog }: Services,
  context: RulingContext,
  typed: string,
): string[] {
  const { lexicon, variant } = context;
  const word = variant.alphabet.respell(typed);
  return catalog.lexicons
    .filter(
      (other) =>
        sameLanguage(other.metadata, lexicon?.metadata ?? variant) && isIn(other, word, context),
    )
    .map(({ id }) => id);
}

/** Damage to a lexicon that the caller did not choose must not fail the lookup. */
function isIn(other: Lexicon, word: string, { lexicon, notes }: RulingContext): boolean {
  try {
    return other.has(other.alphabet.fold(word) ?? '');
  } catch (error) {
    if (other === lexicon || !(error instanceof DamagedLexiconError)) throw error;
    notes.push({ code: 'damaged-lexicon', lexicon: other.id });
    return false;
  }
}
