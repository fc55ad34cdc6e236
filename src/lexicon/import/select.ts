// Which entries of a list are playable words.
import { languageWords } from '../../notation/language-words';
import { MIN_WORD_LENGTH } from '../../rules/dictionary';
import { isInDefaultLanguage, languageOf } from '../../rules/language';
import { MAX_SIDE } from '../../rules/square';
import { whyUnspellable } from '../../rules/word';
import { WordSet } from '../word-set';
import { MAX_ENTRIES, requireAtMost } from './limits';
import type { ListEntry, ReadContext, Reading, SkipReason } from './reading';
import { caseOf, shareOf, withoutMarks } from './text/shapes';

export interface Selection {
  readonly words: WordSet;
  /** The entries that define a word, by the word as lexicons store it. */
  readonly definitions: Map<string, ListEntry[]>;
  /** How many lines were skipped for each reason, and the first of them. */
  readonly skipped: Map<SkipReason, { count: number; readonly example: ListEntry }>;
  /** The symbols that were dropped from the ends of words. */
  readonly marks: Set<string>;
  readonly isOrdinaryDictionary: boolean;
}

const LINES_BETWEEN_REPORTS = 1_000_000;
/** More characters than the longest word takes, with brackets around every tile. */
const LONGEST_ENTRY = 200;
/** What is left of bytes that could not be decoded, or of UTF-8 that was once read as Latin-1. */
const GARBLED = /\ufffd|[ÂÃÄÅ][\u0080-\u00b6\u00b8-\u00bf‚„†‡‰™›]/;
/** Words have digits and a few signs, as in R&B. With any other, a line is not understood. */
const UNKNOWN_SIGN = /[^\p{L}\p{M}\p{N}'.&/*+@·-]/u;
/** A stem with Hunspell's flags stands for words that the file does not spell out. */
const FLAGGED_STEM = /^\p{L}{3,}\/[A-Z\d]/u;
const LONGEST_ABBREVIATION = 9;
const NO_VOWEL = /^[b-df-hj-np-tv-xzçćłńñśźżß]+$/;
const ROMAN_NUMERAL = /^m{0,3}(?:c[md]|d?c{0,3})(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})$/;

/** In an ordinary dictionary, most entries are in lower case and a capital means something. */
function survey(all: Iterable<ListEntry>): [isOrdinary: boolean, sample: string[], total: number] {
  const counts = { upper: 0, lower: 0, mixed: 0 };
  const sample: string[] = [];
  let hasApostrophe = false;
  for (const { word, skip } of all) {
    // A single letter is no word, and many lists in lower case have A and I.
    if (skip || word.length < MIN_WORD_LENGTH) continue;
    const letterCase = caseOf(word);
    const count = ++counts[letterCase];
    hasApostrophe ||= word.includes("'");
    if (letterCase === 'lower' && (count < 100 || count % 500 === 0)) sample.push(word);
  }
  const { upper, lower, mixed } = counts;
  const total = upper + lower + mixed;
  requireAtMost(total, MAX_ENTRIES, 'words');
  const hasMarkedEntries = mixed > 0 || hasApostrophe || (upper > 0 && upper * 10 < lower);
  return [lower > upper && lower * 3 > total && hasMarkedEntries, sample, total];
}

/** Makes a test for an ordinary dictionary's abbreviations: it finds MPH and XIV, not NTH or MIX. */
function abbreviationFinder(context: ReadContext, sample: string[]): (entry: string) => boolean {
  const listed = new Set(languageWords('abbreviations', languageOf(context)));
  const real = new Set(languageWords('real-words', languageOf(context)));
  const isEnglish = isInDefaultLanguage(context);
  const isReal = (word: string): boolean =>
    isEnglish ? context.english?.has(word.toUpperCase()) === true : real.has(word);
  // A list for English tiles may be in another language, whose real words cannot be looked up.
  const plain = sample.filter((word) => /^\p{Ll}+$/u.test(word));
  if (listed.size === 0 || (isEnglish && shareOf(plain, isReal) < 0.25)) return () => false;
  return (entry) => {
    if (entry.length > LONGEST_ABBREVIATION) return false;
    const word = entry.toLowerCase();
    return (NO_VOWEL.test(word) || ROMAN_NUMERAL.test(word) || listed.has(word)) && !isReal(word);
  };
}

function whyNoWord(text: string): SkipReason {
  if (GARBLED.test(text)) return 'garbled';
  if (/^(?:\p{L}+\.)+$/u.test(text)) return 'abbreviation';
  if (/^[\p{L}·[\]]+$/u.test(text)) return 'other-letters';
  const why = whyUnspellable(text);
  const isUnknown = FLAGGED_STEM.test(text) || (why === 'not-letters' && UNKNOWN_SIGN.test(text));
  return isUnknown ? 'unknown-sign' : why;
}

export function selectWords(entries: Reading['entries'], context: ReadContext): Selection {
  const { alphabet, keepProperNouns, onProgress } = context;
  const [isOrdinary, sample, total] = survey(entries());
  const dropsNames = isOrdinary && !keepProperNouns;
  const isAbbreviation = abbreviationFinder(context, sample);
  const { capitalsMarkNames = true } = alphabet.spelling;
  const words = new WordSet(total);
  const definitions: Selection['definitions'] = new Map();
  const skipped: Selection['skipped'] = new Map();
  const marks = new Set<string>();
  const wholeLines = new Set<string>();

  const take = (entry: ListEntry): SkipReason | undefined => {
    const { definition, details, wholeLine } = entry;
    if (entry.word.length > LONGEST_ENTRY) return 'too-long';
    const whole = alphabet.split(entry.word);
    // The last byte of a damaged letter may look like a mark, as in cafÃ©.
    const bare = whole || GARBLED.test(entry.word) ? entry.word : withoutMarks(entry.word);
    const letters = whole ?? alphabet.split(bare);
    if (!letters) return whyNoWord(bare);
    if (letters.length < MIN_WORD_LENGTH) return 'too-short';
    if (letters.length > MAX_SIDE) return 'too-long';
    if (dropsNames && caseOf(bare) !== 'lower') {
      if (/^\p{Lu}{2}|.\p{Lu}$/u.test(bare)) return 'abbreviation';
      if (capitalsMarkNames || /.\p{Lu}/u.test(bare)) return 'proper-noun';
    }
    if (dropsNames && isAbbreviation(bare)) return 'abbreviation';
    if (!whole) for (const mark of entry.word.replace(bare, '').trim()) marks.add(mark);
    if (definition) {
      const word = alphabet.spell(letters);
      const known = definitions.get(word) ?? [];
      // An export has a line for each sense, and two senses may read alike.
      if (details ?? !known.slice(-50).some((other) => other.definition === definition))
        known.push(entry);
      definitions.set(word, known);
    }
    const isNewLine = wholeLine !== undefined && wholeLines.size < wholeLines.add(wholeLine).size;
    return words.add(letters) || details ? undefined : isNewLine ? 'merged' : 'duplicate';
  };

  let count = 0;
  for (const entry of entries()) {
    if (++count % LINES_BETWEEN_REPORTS === 0)
      onProgress?.(`Read ${count.toLocaleString('en')} lines`);
    const reason = entry.skip ?? take(entry);
    if (!reason) continue;
    // A copy, because a slice of the file's text would keep all of it in memory.
    const tally = skipped.get(reason) ?? { count: 0, example: structuredClone(entry) };
    tally.count++;
    skipped.set(reason, tally);
  }
  return { words, definitions, skipped, marks, isOrdinaryDictionary: isOrdinary };
}
