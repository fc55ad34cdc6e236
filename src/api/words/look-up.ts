import { laterEditionOf } from '../../lexicon/later-editions';
import { DamagedLexiconError, type Lexicon } from '../../lexicon/lexicon';
import { describeMarks } from '../../lexicon/marks';
import { isSeveralWords, readTypedWord } from '../../notation/word';
import { sameLanguage } from '../../rules/language';
import type { Note } from '../../rules/note';
import { faceValueOfWord, whyInvalid } from '../../rules/word';
import { quoted } from '../../rules/wording';
import type { RulingContext } from '../shared/readers/context';
import { laterWordNotes, outdatedYear } from '../shared/presenters/later-words';
import { unfitWordsIn } from '../shared/readers/hidden-words';
import { judgedBy } from '../shared/presenters/present';
import { badRequest } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import { refuseQuestionMark, spellWord } from '../shared/readers/words';
import type { WordChecks, WordRuling } from './types';

/** A message that shows how to ask for several words names at most this many. */
const MOST_WORDS_SHOWN = 20;

export function ruleOnWord(services: Services, context: RulingContext, typed: string): WordRuling {
  const { variant, lexicon, dictionary, settings, notes } = context;
  const word = spellWord(context, typed);
  refuseQuestionMark(context, word, 'word');
  const lastNote = notes.at(-1)?.code;
  const isMended = lastNote === 'punctuation-dropped' || lastNote === 'accents-dropped';
  const validIn = findValidIn(services, context, isMended ? word : readTypedWord(typed, []));
  const listed = !lexicon || validIn.includes(lexicon.id);
  const valid = dictionary === lexicon ? listed : dictionary.has(word);
  if (valid && !listed) notes.push({ code: 'house-word', word, lexicon: lexicon.id });
  if (settings.bannedWords.includes(word)) notes.push({ code: 'banned-word', word });
  const points = faceValueOfWord(variant, word);
  // A word with spaces or commas always has 0 points, so other words can skip these checks.
  if (points === 0) {
    refuseListOfWords(word);
    notes.push(...phraseNotes([word]));
  }
  const listYear = valid ? undefined : outdatedYear(lexicon, [word]);
  if (listYear !== undefined) notes.push({ code: 'old-list', year: listYear });
  const { offensive, sensitive } = describeMarks(unfitWordsIn(context).marksOf(word));
  return {
    word,
    valid,
    points,
    validIn,
    offensive,
    sensitive,
    reason: valid ? undefined : whyInvalid(variant, word),
    laterEdition: valid ? undefined : laterEditionOf(lexicon?.edition, word),
    listYear,
    ...judgedBy(context),
  };
}

/** Each word of `QI,ZA` may be good, so one ruling of "not valid" would mislead. */
function refuseListOfWords(word: string): void {
  if (!/\p{L}\s*[,;+&|][\s,;]*\p{L}/u.test(word)) return;
  const words = word
    .split(/[\s,;+&|]+/, MOST_WORDS_SHOWN)
    .filter((part) => /^\p{L}{1,26}$/u.test(part));
  throw badRequest(
    'word',
    `${quoted(word)} is more than one word; to check several, use /v1/word-checks?words=${words.map(encodeURIComponent).join()}`,
    'check one word at a time',
  );
}

export function ruleOnWords(
  { checkpoint }: Services,
  context: RulingContext,
  typed: readonly string[],
): WordChecks {
  const { lexicon, dictionary, notes } = context;
  const unfitWords = unfitWordsIn(context);
  const results = typed.map((text) => {
    checkpoint();
    const word = spellWord(context, text);
    const valid = dictionary.has(word);
    const { offensive, sensitive } = describeMarks(unfitWords.marksOf(word));
    return {
      word,
      valid,
      offensive,
      sensitive,
      laterEdition: valid ? undefined : laterEditionOf(lexicon?.edition, word),
    };
  });
  const invalid = results.filter(({ valid }) => !valid).map(({ word }) => word);
  // These notes go first, because the list is cut short and notes on quotation marks could fill it.
  notes.unshift(...laterWordNotes(lexicon, invalid), ...phraseNotes(invalid));
  return { allValid: invalid.length === 0, results, ...judgedBy(context) };
}

function phraseNotes(invalid: readonly string[]): Note[] {
  const text = invalid.find(isSeveralWords);
  return text === undefined ? [] : [{ code: 'judged-as-one', text }];
}

/** The ids of the lexicons that have the word, among those in the language of the request. */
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
