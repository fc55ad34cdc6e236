// Which entries of a list are playable words.
import { whyUnspellable } from '../../rules/word';
import type { Alphabet } from '../../rules/alphabet';
import { MIN_WORD_LENGTH, type Dictionary } from '../../rules/dictionary';
import { MAX_SIDE } from '../../rules/square';
import { isAbbreviation } from './abbreviations';
import { caseOf, shareOf, type ListEntry, type SkipReason } from './entry';

export interface Skipped {
  count: number;
  /** The first such line. */
  readonly example: ListEntry;
}

export interface Selection {
  /** Each word as lexicons store it, with the entries that define it. */
  readonly words: Map<string, ListEntry[] | undefined>;
  readonly skipped: Map<SkipReason, Skipped>;
  readonly isOrdinaryDictionary: boolean;
}

export interface SelectOptions {
  readonly alphabet: Alphabet;
  readonly keepProperNouns: boolean;
  /** Tells NTH from MPH. Without it, no word in lower case is taken for an abbreviation. */
  readonly english?: Dictionary;
}

const ENGLISH_SHARE = 0.25;

/** In an ordinary dictionary, most entries are in lower case and a capital means something. */
function isOrdinary(entries: readonly ListEntry[]): boolean {
  const counts = { upper: 0, lower: 0, mixed: 0 };
  let hasApostrophe = false;
  for (const { word } of entries) {
    counts[caseOf(word)]++;
    hasApostrophe ||= word.includes("'");
  }
  const { upper, lower, mixed } = counts;
  return (
    lower > upper &&
    lower * 3 > entries.length &&
    (mixed > 0 || hasApostrophe || (upper > 0 && upper * 10 < lower))
  );
}

/** In another language, KRK and VI may well be words. */
function isEnglish(entries: readonly ListEntry[], english: Dictionary): boolean {
  const plain = entries.filter(({ word }) => /^\p{Ll}+$/u.test(word));
  return shareOf(plain, ({ word }) => english.has(word.toUpperCase())) >= ENGLISH_SHARE;
}

export function selectWords(
  entries: readonly ListEntry[],
  { alphabet, keepProperNouns, english }: SelectOptions,
): Selection {
  const listed = entries.filter(({ skip }) => !skip);
  const isOrdinaryDictionary = isOrdinary(listed);
  const dropsNames = isOrdinaryDictionary && !keepProperNouns;
  const judge = dropsNames && english && isEnglish(listed, english) ? english : undefined;
  const words: Selection['words'] = new Map();
  const skipped: Selection['skipped'] = new Map();

  const take = (entry: ListEntry): SkipReason | undefined => {
    const { word: written, definition, details } = entry;
    // Published lists mark a word that is new, or only in one edition, with a sign after it.
    const bare = written.replace(/[#+$]$/, '');
    const letters = alphabet.split(bare);
    if (!letters) return /^(?:\p{L}+\.)+$/u.test(bare) ? 'abbreviation' : whyUnspellable(bare);
    if (letters.length < MIN_WORD_LENGTH) return 'too-short';
    if (letters.length > MAX_SIDE) return 'too-long';
    const word = alphabet.spell(letters);
    if (dropsNames) {
      if (caseOf(bare) !== 'lower')
        return /^\p{Lu}{2}|^\p{Ll}+\p{Lu}$/u.test(bare) ? 'abbreviation' : 'proper-noun';
      if (judge && isAbbreviation(word, judge)) return 'abbreviation';
    }
    const isNew = !words.has(word);
    const known = words.get(word);
    // An export has a line for each sense, and two senses may read alike.
    const isNewSense =
      definition && (details ?? !known?.some((other) => other.definition === definition));
    words.set(word, isNewSense ? [...(known ?? []), entry] : known);
    return isNew || details ? undefined : 'duplicate';
  };

  for (const entry of entries) {
    const reason = entry.skip ?? take(entry);
    if (!reason) continue;
    const tally = skipped.get(reason) ?? { count: 0, example: entry };
    tally.count++;
    skipped.set(reason, tally);
  }
  return { words, skipped, isOrdinaryDictionary };
}
