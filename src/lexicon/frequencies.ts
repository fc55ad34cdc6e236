import { readFileSync } from 'node:fs';
import { BUILT_IN_DATA, englishFrequenciesFile } from '../paths';
import { findWordId, wordAt } from './graph/word-table';
import type { Lexicon } from './lexicon';
import { RARE } from './marks';

/** How often each word of a language is used. */
export interface Frequencies {
  readonly credit: string;
  readonly counts: Readonly<Record<string, number | undefined>>;
  /** The words that most people know. */
  readonly common: readonly string[];
  /**
   * The number of words in the corpus. If it is given, the lexicon stores uses per million words.
   */
  readonly total?: number;
}

const MILLION = 1e6;

export const readEnglishFrequencies = (): Frequencies =>
  JSON.parse(readFileSync(englishFrequenciesFile(BUILT_IN_DATA), 'utf8')) as Frequencies;

/**
 * The frequencies of an installed lexicon. If the lexicon did not store its counts, its levels (see
 * `toLevels`) are used as counts.
 */
export function frequenciesOf(lexicon: Lexicon): Frequencies | undefined {
  const { frequencies } = lexicon.metadata;
  if (!frequencies) return undefined;
  const { words } = lexicon.loaded();
  const counts: Record<string, number> = {};
  const common: string[] = [];
  words.levels.forEach((level, id) => {
    if (level === 0) return;
    const word = lexicon.alphabet.spell([...wordAt(words, id)]);
    counts[word] = frequencies.perMillion?.[level] ?? level;
    if ((words.marks[id] & RARE) === 0) common.push(word);
  });
  return { credit: frequencies.credit, counts, common, total: frequencies.perMillion && MILLION };
}

/** Whether a lexicon has the built-in frequencies of this release or of an earlier one. */
export const hasEnglishFrequencies = ({ metadata }: Lexicon): boolean =>
  metadata.frequencies?.credit.startsWith('SUBTLEX-US, by Marc Brysbaert') ?? false;

/** The size of SUBTLEX-US, in millions of words. */
const ENGLISH_MILLIONS = 51;

const rounded = (frequency: number): number => Number(frequency.toPrecision(4));

let englishCounts: ReadonlyMap<string, number | undefined> | undefined;

/**
 * Returns a function that gives a word's uses per million words, or undefined if the lexicon's
 * counts are not known.
 */
export function frequencyFinder(
  lexicon: Lexicon,
): ((word: string) => number | undefined) | undefined {
  const perMillion = lexicon.metadata.frequencies?.perMillion;
  if (perMillion) {
    const { words } = lexicon.loaded();
    return (word) => {
      const id = findWordId(words, lexicon.alphabet.readSpelled(word) ?? []);
      return id === undefined || words.levels[id] === 0
        ? undefined
        : rounded(perMillion[words.levels[id]]);
    };
  }
  if (!hasEnglishFrequencies(lexicon)) return undefined;
  // A count below 1 is not a real count: it only ranks a word that the corpus lacks.
  const counts = (englishCounts ??= new Map(
    Object.entries(readEnglishFrequencies().counts).filter(([, count = 0]) => count >= 1),
  ));
  return (word) => {
    const count = lexicon.has(word) ? counts.get(word) : undefined;
    return count && rounded(count / ENGLISH_MILLIONS);
  };
}

const MOST_LEVELS = 2 ** 16;

/**
 * Turns counts into ranks, called levels, that fit in 16 bits. The rarest words have level 1, and a
 * word with no count has level 0.
 */
export function toLevels(counts: Float64Array): Uint16Array {
  const distinct = [...new Set(counts).add(0)].sort((a, b) => a - b);
  // Where there are more counts than levels, neighbours share one.
  const step = Math.ceil(distinct.length / MOST_LEVELS);
  const levelOf = new Map(distinct.map((count, at) => [count, Math.ceil(at / step)]));
  return Uint16Array.from(counts, (count) => Math.min(MOST_LEVELS - 1, levelOf.get(count) ?? 0));
}

/** For each level, the uses of its words in a million words. A level that no word has gets 0. */
export function perMillionByLevel(
  counts: Float64Array,
  levels: Uint16Array,
  total: number,
): number[] {
  const shares = new Float64Array(1 + levels.reduce((a, b) => Math.max(a, b), 0));
  levels.forEach((level, id) => (shares[level] = (counts[id] * MILLION) / total));
  return [...shares];
}
