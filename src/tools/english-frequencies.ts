// Decides which English words are common, and ranks all words by use. Film subtitles give the
// counts. Films lack many words that everyone knows (RECTANGLE, TRAWL), so the missing words come
// from SCOWL, a dictionary that grades words by familiarity.
import type { Frequencies } from '../lexicon/frequencies';
import { readWordSet } from './data-files';
import { readGrades, SCOWL_CREDIT } from './scowl';
import { COMMON_COUNT, readCounts, SUBTLEX_CREDIT } from './subtlex';

/** SCOWL's words up to this grade are everyday words. */
const COMMON_GRADE = 40;

export function readEnglishSources(): Frequencies {
  const [counts, grades] = [readCounts(), readGrades()];
  const added = readWordSet('frequencies', 'common-words.txt');
  const uncommon = readWordSet('frequencies', 'uncommon-words.txt');
  for (const word of added) grades.set(word, Math.min(COMMON_GRADE, grades.get(word) ?? Infinity));
  const isCommon = (word: string): boolean =>
    !uncommon.has(word) &&
    ((counts.get(word) ?? 0) >= COMMON_COUNT || (grades.get(word) ?? Infinity) <= COMMON_GRADE);
  const common = [...new Set([...counts.keys(), ...grades.keys()])].filter(isCommon);
  // A word that no film uses gets a count below 1. That ranks it after every word that films do
  // use, and in order of its grade.
  for (const [word, grade] of grades) if (!counts.get(word)) counts.set(word, 1 / grade);
  return {
    credit: `${SUBTLEX_CREDIT}; ${SCOWL_CREDIT}`,
    counts: Object.fromEntries(counts),
    common,
  };
}
