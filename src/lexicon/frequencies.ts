import { readFileSync } from 'node:fs';
import { BUILT_IN_DATA, englishFrequenciesFile } from '../paths';
import { wordAt } from './graph/word-table';
import type { Lexicon } from './lexicon';

/** How often each word of a language is used. */
export interface Frequencies {
  readonly credit: string;
  /** The count from which a word is common. */
  readonly commonFrom: number;
  readonly counts: Readonly<Record<string, number | undefined>>;
}

export const readEnglishFrequencies = (): Frequencies =>
  JSON.parse(readFileSync(englishFrequenciesFile(BUILT_IN_DATA), 'utf8')) as Frequencies;

/** Those of an installed lexicon. Its levels stand in for the counts, which it does not keep. */
export function frequenciesOf(lexicon: Lexicon): Frequencies | undefined {
  const { frequencies } = lexicon.metadata;
  if (!frequencies) return undefined;
  const { words } = lexicon.loaded();
  const counts: Record<string, number> = {};
  words.levels.forEach((level, id) => {
    if (level > 0) counts[lexicon.alphabet.spell([...wordAt(words, id)])] = level;
  });
  return { credit: frequencies.credit, commonFrom: frequencies.commonLevel, counts };
}

const MOST_LEVELS = 2 ** 16;

/** A word's level is the place of its count among all counts, from 1 for the rarest; 0 if it has none. */
export function toLevels(
  counts: Float64Array,
  commonFrom: number,
): { levels: Uint16Array; commonLevel: number } {
  const distinct = [...new Set(counts).add(0).add(commonFrom)].sort((a, b) => a - b);
  // Where there are more counts than levels, neighbours share one, but never across these two limits.
  const step = Math.ceil(distinct.length / (MOST_LEVELS - 3));
  let level = 0;
  const levelOf = new Map(
    distinct.map((count, at) => {
      if (at > 0 && (at === 1 || count === commonFrom || at % step === 0)) level++;
      return [count, level];
    }),
  );
  return {
    levels: Uint16Array.from(counts, (count) => levelOf.get(count) ?? 0),
    commonLevel: levelOf.get(commonFrom) ?? 0,
  };
}
