// Which entries of a list are playable words.
import { MIN_WORD_LENGTH } from '../../rules/dictionary';
import { MAX_SIDE } from '../../rules/square';
import { whyUnspellable } from '../../rules/word';
import { WordSet } from '../word-set';
import { abbreviationFinder } from './abbreviations';
import type { ListEntry, Reading, SkipReason } from './reading';
import type { ReadContext } from './source';
import { caseOf, shareOf, withoutMarks } from './text/shapes';

export interface Skipped {
  count: number;
  /** The first such line. */
  readonly example: ListEntry;
}

export interface Selection {
  readonly words: WordSet;
  /** The entries that define a word, by the word as lexicons store it. */
  readonly definitions: Map<string, ListEntry[]>;
  readonly skipped: Map<SkipReason, Skipped>;
  readonly isOrdinaryDictionary: boolean;
}

export interface SelectOptions extends ReadContext {
  readonly keepProperNouns: boolean;
  readonly onProgress?: (stage: string) => void;
}

const LINES_BETWEEN_REPORTS = 1_000_000;
/** More characters than the longest word takes, with brackets around every tile. */
const LONGEST_ENTRY = 200;
/** What is left of bytes that could not be decoded, or of UTF-8 that was once read as Latin-1. */
const GARBLED = /\ufffd|[ÂÃÄÅ][\u0080-\u00b6\u00b8-\u00bf‚„†‡‰™›]/;
/** Words have digits and a few signs, as in R&B. With any other, a line is not understood. */
const UNKNOWN_SIGN = /[^\p{L}\p{M}\p{N}'.&/*+@·-]/u;

/** In an ordinary dictionary, most entries are in lower case and a capital means something. */
function survey(entries: Iterable<ListEntry>): {
  isOrdinary: boolean;
  sample: string[];
  total: number;
} {
  const counts = { upper: 0, lower: 0, mixed: 0 };
  const sample: string[] = [];
  let hasApostrophe = false;
  for (const { word, skip } of entries) {
    if (skip) continue;
    const letterCase = caseOf(word);
    const count = ++counts[letterCase];
    hasApostrophe ||= word.includes("'");
    if (letterCase === 'lower' && (count < 100 || count % 500 === 0)) sample.push(word);
  }
  const { upper, lower, mixed } = counts;
  const hasMarkedEntries = mixed > 0 || hasApostrophe || (upper > 0 && upper * 10 < lower);
  return {
    isOrdinary: lower > upper && lower * 2 > upper + mixed && hasMarkedEntries,
    sample,
    total: upper + lower + mixed,
  };
}

function whyNoWord(text: string): SkipReason {
  if (GARBLED.test(text)) return 'garbled';
  if (/^(?:\p{L}+\.)+$/u.test(text)) return 'abbreviation';
  if (/^[\p{L}·[\]]+$/u.test(text)) return 'other-letters';
  const why = whyUnspellable(text);
  return why === 'not-letters' && UNKNOWN_SIGN.test(text) ? 'unread' : why;
}

export function selectWords(entries: Reading['entries'], options: SelectOptions): Selection {
  const { alphabet, keepProperNouns, onProgress } = options;
  const { isOrdinary, sample, total } = survey(entries());
  const dropsNames = isOrdinary && !keepProperNouns;
  const plain = sample.filter((word) => /^\p{Ll}+$/u.test(word));
  const englishShare = shareOf(plain, (word) => options.english?.has(word.toUpperCase()) === true);
  const isAbbreviation = abbreviationFinder(options, englishShare);
  const { capitalsMarkNames = true } = alphabet.spelling;
  const words = new WordSet(total);
  const definitions: Selection['definitions'] = new Map();
  const skipped: Selection['skipped'] = new Map();

  const take = (entry: ListEntry): SkipReason | undefined => {
    const { definition, details } = entry;
    if (entry.word.length > LONGEST_ENTRY) return 'too-long';
    const bare = withoutMarks(entry.word);
    const letters = alphabet.split(bare);
    if (!letters) return whyNoWord(bare);
    if (letters.length < MIN_WORD_LENGTH) return 'too-short';
    if (letters.length > MAX_SIDE) return 'too-long';
    if (dropsNames && caseOf(bare) !== 'lower') {
      if (/^\p{Lu}{2}|.\p{Lu}$/u.test(bare)) return 'abbreviation';
      if (capitalsMarkNames || /.\p{Lu}/u.test(bare)) return 'proper-noun';
    }
    if (dropsNames && isAbbreviation(bare)) return 'abbreviation';
    if (definition) {
      const word = alphabet.spell(letters);
      const known = definitions.get(word) ?? [];
      // An export has a line for each sense, and two senses may read alike.
      if (details ?? !known.slice(-50).some((other) => other.definition === definition))
        known.push(entry);
      definitions.set(word, known);
    }
    return words.add(letters) || details ? undefined : 'duplicate';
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
  return { words, definitions, skipped, isOrdinaryDictionary: isOrdinary };
}
