import type { Alphabet } from './alphabet';

/** All that the rules need of a lexicon. Words are in capitals, as `Alphabet.spell` gives them. */
export interface Dictionary {
  has(word: string): boolean;
}

export interface HouseWords {
  readonly extraWords: readonly string[];
  readonly bannedWords: readonly string[];
}

export const MIN_WORD_LENGTH = 2;

/** What a caller names as the lexicon to have no word judged. */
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
