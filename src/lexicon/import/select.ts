// Which entries of a list are playable words.
import { whyUnspellable } from '../../rules/word';
import type { Alphabet } from '../../rules/alphabet';
import { MIN_WORD_LENGTH, type Dictionary } from '../../rules/dictionary';
import { MAX_SIDE } from '../../rules/square';
import { WordSet } from '../word-set';
import { isAbbreviation } from './abbreviations';
import type { ListEntry, SkipReason } from './entry';
import { caseOf, sampleOf, shareOf, withoutMarks } from './shapes';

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

export interface SelectOptions {
  readonly alphabet: Alphabet;
  readonly keepProperNouns: boolean;
  /** Tells NTH from MPH. Without it, no word in lower case is taken for an abbreviation. */
  readonly english?: Dictionary;
  readonly onProgress?: (stage: string) => void;
}

const ENGLISH_SHARE = 0.25;
const LINES_BETWEEN_REPORTS = 1_000_000;

/** In an ordinary dictionary, most entries are in lower case and a capital means something. */
function survey(
  entries: Iterable<ListEntry>,
  english?: Dictionary,
): { isOrdinary: boolean; isEnglish: boolean } {
  const counts = { upper: 0, lower: 0, mixed: 0 };
  const plain: string[] = [];
  let hasApostrophe = false;
  for (const { word, skip } of entries) {
    if (skip) continue;
    counts[caseOf(word)]++;
    hasApostrophe ||= word.includes("'");
    if (english && /^\p{Ll}+$/u.test(word)) plain.push(word);
  }
  const { upper, lower, mixed } = counts;
  const sample = plain.length > 1000 ? sampleOf(plain) : plain;
  return {
    isOrdinary:
      lower > upper &&
      lower * 2 > upper + mixed &&
      (mixed > 0 || hasApostrophe || (upper > 0 && upper * 10 < lower)),
    // In another language, KRK and VI may well be words.
    isEnglish:
      shareOf(sample, (word) => english?.has(word.toUpperCase()) === true) >= ENGLISH_SHARE,
  };
}

export function selectWords(
  entries: Iterable<ListEntry>,
  { alphabet, keepProperNouns, english, onProgress }: SelectOptions,
): Selection {
  const { isOrdinary, isEnglish } = survey(entries, english);
  const dropsNames = isOrdinary && !keepProperNouns;
  const judge = dropsNames && isEnglish ? english : undefined;
  const { capitalsMarkNames = true } = alphabet.spelling;
  const words = new WordSet();
  const definitions: Selection['definitions'] = new Map();
  const skipped: Selection['skipped'] = new Map();

  const take = (entry: ListEntry): SkipReason | undefined => {
    const { definition, details } = entry;
    const bare = withoutMarks(entry.word);
    const letters = alphabet.split(bare);
    if (!letters) return /^(?:\p{L}+\.)+$/u.test(bare) ? 'abbreviation' : whyUnspellable(bare);
    if (letters.length < MIN_WORD_LENGTH) return 'too-short';
    if (letters.length > MAX_SIDE) return 'too-long';
    if (dropsNames && caseOf(bare) !== 'lower') {
      if (/^\p{Lu}{2}|.\p{Lu}$/u.test(bare)) return 'abbreviation';
      if (capitalsMarkNames || /.\p{Lu}/u.test(bare)) return 'proper-noun';
    }
    if (judge && isAbbreviation(alphabet.spell(letters), judge)) return 'abbreviation';
    if (definition) {
      const word = alphabet.spell(letters);
      const known = definitions.get(word) ?? [];
      // An export has a line for each sense, and two senses may read alike.
      if (details ?? !known.some((other) => other.definition === definition))
        definitions.set(word, [...known, entry]);
    }
    return words.add(letters) || details ? undefined : 'duplicate';
  };

  let count = 0;
  for (const entry of entries) {
    if (++count % LINES_BETWEEN_REPORTS === 0)
      onProgress?.(`Read ${count.toLocaleString('en')} lines`);
    const reason = entry.skip ?? take(entry);
    if (!reason) continue;
    const tally = skipped.get(reason) ?? { count: 0, example: entry };
    tally.count++;
    skipped.set(reason, tally);
  }
  return { words, definitions, skipped, isOrdinaryDictionary: isOrdinary };
}
