import { laterEditionOf } from '../../lexicon/later-editions';
import { DamagedLexiconError, type Lexicon } from '../../lexicon/lexicon';
import { isSeveralWords, readTypedWord, withoutOuterPunctuation } from '../../notation/word';
import { sameLanguage } from '../../rules/language';
import { faceValueOfWord, whyInvalid } from '../../rules/word';
import { quoted } from '../../rules/wording';
import type { RulingContext } from '../shared/context';
import { ageNotes, laterWordNotes, outdatedYear } from '../shared/later-words';
import { offensiveWordsIn } from '../shared/offensive';
import { judgedBy } from '../shared/present';
import type { Services } from '../shared/services';
import { LIST_ADVICE, spellWord } from '../shared/words';
import type { WordChecks, WordRuling } from './types';

export function ruleOnWord(services: Services, context: RulingContext, typed: string): WordRuling {
  const { variant, lexicon, dictionary, settings, notes } = context;
  const word = spellWord(context, typed);
  const validIn = findValidIn(services, context, readTypedWord(typed, []));
  const listed = !lexicon || validIn.includes(lexicon.id);
  const valid = dictionary === lexicon ? listed : dictionary.has(word);
  if (valid && !listed)
    notes.push(`${word} is not in ${lexicon.id}, but the house rules allow it.`);
  if (settings.bannedWords.includes(word)) notes.push(`The house rules ban ${word}.`);
  if (!valid)
    notes.push(
      ...misreadingNotes(context, [word], 'to check several, use /v1/word-checks'),
      ...ageNotes(lexicon, [word]),
    );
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
  notes.unshift(
    ...laterWordNotes(lexicon, invalid),
    ...misreadingNotes(context, invalid, LIST_ADVICE),
  );
  return { allValid: invalid.length === 0, results, ...judgedBy(context) };
}

/** For the first of the invalid words that looks like a list, and the first that has stray marks. */
function misreadingNotes(
  { dictionary }: RulingContext,
  invalid: readonly string[],
  listAdvice: string,
): string[] {
  const joined = invalid.find(isSeveralWords);
  const marked = invalid.find((word) => {
    const bare = withoutOuterPunctuation(word);
    return bare !== word && dictionary.has(bare);
  });
  return [
    ...(joined ? [`${quoted(joined)} was judged as one word; ${listAdvice}.`] : []),
    ...(marked
      ? [
          `${quoted(marked)} was judged with its punctuation. ${withoutOuterPunctuation(marked)} alone is valid.`,
        ]
      : []),
  ];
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
    const note = `validIn leaves out ${other.id}, whose file is damaged.`;
    if (!notes.includes(note)) notes.push(note);
    return false;
  }
}
