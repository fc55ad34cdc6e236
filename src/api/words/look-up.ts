import { DamagedLexiconError, type Lexicon } from '../../lexicon/lexicon';
import { tidyWord } from '../../notation/word';
import { faceValueOfWord, whyInvalid } from '../../rules/word';
import type { RulingContext } from '../shared/context';
import { judgedBy } from '../shared/present';
import type { Services } from '../shared/services';
import { spellWord } from '../shared/words';
import type { WordRuling } from './types';

export function ruleOnWord(
  { catalog }: Services,
  context: RulingContext,
  typed: string,
): WordRuling {
  const { variant, lexicon, dictionary, settings, notes } = context;
  const word = spellWord(context, typed);
  const tidied = tidyWord(typed);
  const validIn = catalog.lexicons
    .filter((other) => isIn(other, tidied, context))
    .map(({ id }) => id);
  const listed = validIn.includes(lexicon.id);
  const valid = dictionary === lexicon ? listed : dictionary.has(word);
  if (valid && !listed)
    notes.push(`${word} is not in ${lexicon.id}, but the house rules allow it.`);
  if (settings.bannedWords.includes(word)) notes.push(`The house rules ban ${word}.`);
  return {
    word,
    valid,
    points: faceValueOfWord(variant, word),
    validIn,
    reason: valid ? undefined : whyInvalid(variant, word),
    ...judgedBy(context),
  };
}

/** Damage to a lexicon that the caller did not choose must not fail the lookup. */
function isIn(other: Lexicon, word: string, { lexicon, notes }: RulingContext): boolean {
  try {
    return other.has(other.alphabet.fold(word) ?? '');
  } catch (error) {
    if (other === lexicon || !(error instanceof DamagedLexiconError)) throw error;
    notes.push(`validIn leaves out ${other.id}, whose file is damaged.`);
    return false;
  }
}
