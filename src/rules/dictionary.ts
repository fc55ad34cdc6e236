import type { Alphabet } from './alphabet';

/**
 * The only part of a lexicon that the rules need. Words are in capitals, as `Alphabet.spell` writes
 * them.
 */
export interface Dictionary {
  has(word: string): boolean;
}

export interface HouseWords {
  readonly extraWords: readonly string[];
  readonly bannedWords: readonly string[];
}

export const MIN_WORD_LENGTH = 2;

/** The lexicon name with which a caller asks for every word to be accepted. */
export const NO_LEXICON = 'none';

export const everyWord = (alphabet: Alphabet): Dictionary => ({
  has: (word) => (alphabet.readSpelled(word)?.length ?? 0) >= MIN_WORD_LENGTH,
});

export const hasHouseWords = ({
  extraWords,
  bannedWords,
}: Record<keyof HouseWords, readonly unknown[]>): boolean =>
  extraWords.length + bannedWords.length > 0;

export function withHouseWords(lexicon: Dictionary, house: HouseWords): Dictionary {
  if (!hasHouseWords(house)) return lexicon;
  const extra = new Set(house.extraWords);
  const banned = new Set(house.bannedWords);
  return { has: (word) => !banned.has(word) && (extra.has(word) || lexicon.has(word)) };
}
