import { readFileSync } from 'node:fs';
import { BUILT_IN_DATA, englishFrequenciesFile } from '../paths';

/** How often each word of a language is used. */
export interface Frequencies {
  readonly credit: string;
  /** The count from which a word is common. */
  readonly commonFrom: number;
  readonly counts: Readonly<Record<string, number | undefined>>;
}

export const readEnglishFrequencies = (): Frequencies =>
  JSON.parse(readFileSync(englishFrequenciesFile(BUILT_IN_DATA), 'utf8')) as Frequencies;

/** A word's level is the place of its count among all counts, from 1 for the rarest; 0 if it has none. */
export function toLevels(
  { counts, commonFrom }: Frequencies,
  words: readonly string[],
): { levels: Uint16Array; commonLevel: number } {
  const distinct = [...new Set([0, commonFrom, ...words.map((word) => counts[word] ?? 0)])].sort(
    (a, b) => a - b,
  );
  const levelOf = new Map(distinct.map((count, level) => [count, level]));
  return {
    levels: Uint16Array.from(words, (word) => levelOf.get(counts[word] ?? 0) ?? 0),
    commonLevel: distinct.indexOf(commonFrom),
  };
}
