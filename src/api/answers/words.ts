import { isSeveralWords, inCapitals, tidyWord, whyUnspellable } from '../../notation/word';
import { MIN_WORD_LENGTH } from '../../rules/dictionary';
import type { Letter } from '../../rules/tile';
import { faceValue } from '../../rules/variant';
import { quoted } from '../../rules/wording';
import { readTable, type Table, type TableFields } from '../input/table';
import type { Services } from '../services';
import type { WordCheck, WordChecks, WordList, WordRuling } from '../types/words';
import { judgedBy } from './common';

/** A typed word as it is looked up. The lexicon's own tiles come first, since it was split by them. */
export function spellWord({ lexicon, variant }: Table, typed: string): string {
  const word = tidyWord(typed);
  return (
    lexicon.alphabet.fold(word) ?? variant.alphabet.fold(word) ?? inCapitals(variant.alphabet, word)
  );
}

export function lookUpWord({ catalog }: Services, table: Table, typed: string): WordRuling {
  const { variant, lexicon, settings, notes } = table;
  const word = spellWord(table, typed);
  const letters = variant.alphabet.readSpelled(word);
  const tidied = tidyWord(typed);
  const validIn = catalog.lexicons
    .filter((other) => other.has(other.alphabet.fold(tidied) ?? ''))
    .map(({ id }) => id);
  const listed = validIn.includes(lexicon.id);
  const valid = table.dictionary === lexicon ? listed : table.dictionary.has(word);
  if (valid && !listed)
    notes.push(`${word} is not in ${lexicon.id}, but the house rules allow it.`);
  if (settings.bannedWords.includes(word)) notes.push(`The house rules ban ${word}.`);
  return {
    word,
    valid,
    points: letters ? faceValue(variant, letters) : 0,
    validIn,
    reason: valid ? undefined : whyInvalid(table, word, letters),
    ...judgedBy(table),
  };
}

function whyInvalid(
  { variant }: Table,
  word: string,
  letters: readonly Letter[] | undefined,
): string {
  if (!letters) return whyUnspellable(word);
  if (letters.length < MIN_WORD_LENGTH) return 'too-short';
  return letters.length > Math.max(variant.width, variant.height) ? 'too-long' : 'not-in-lexicon';
}

export const LIST_ADVICE =
  'part words with commas in a query or a form, and give each its own string in JSON';

export function checkWords(services: Services, fields: WordList & TableFields): WordChecks {
  const table = readTable(services, fields);
  const results = fields.words.map((typed): WordCheck => {
    const word = spellWord(table, typed);
    return { word, valid: table.dictionary.has(word) };
  });
  const joined = results.find(({ word, valid }) => !valid && isSeveralWords(word));
  if (joined) table.notes.push(`${quoted(joined.word)} was judged as one word; ${LIST_ADVICE}.`);
  return { allValid: results.every(({ valid }) => valid), results, ...judgedBy(table) };
}
