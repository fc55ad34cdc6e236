import type { Alphabet } from '../../rules/alphabet';
import type { HouseWords } from '../../rules/dictionary';
import type { Letter } from '../../rules/tile';
import type { Variant } from '../../rules/variant';
import type { Lexicon } from '../lexicon';
import type { Marks } from '../marks';
import type { GraphSource } from './amend';

/**
 * Converts between a variant's letter numbers and a word graph's. The graph numbers letters by its
 * lexicon's alphabet. Letters that only the variant has get the numbers after those.
 */
export interface GraphLetters {
  readonly toGraph: readonly Letter[];
  readonly toVariant: readonly Letter[];
  /** `counts`, `points` and `labels` are indexed by the graph's letter numbers. */
  readonly counts: readonly number[];
  readonly points: readonly number[];
  readonly labels: readonly string[];
  readonly blanks: number;
}

const known = new WeakMap<Alphabet, Map<Variant, GraphLetters>>();

export function graphLetters(lexicon: Alphabet, variant: Variant): GraphLetters {
  const byVariant = known.get(lexicon) ?? new Map<Variant, GraphLetters>();
  const found = byVariant.get(variant);
  if (found) return found;
  const letters = variant.tiles.map((_, letter) => letter);
  const rank = (letter: Letter): number =>
    lexicon.find(variant.tiles[letter].letter) ?? lexicon.size + letter;
  const toVariant = letters.toSorted((a, b) => rank(a) - rank(b));
  const made = {
    toVariant,
    toGraph: letters.map((letter) => toVariant.indexOf(letter)),
    counts: toVariant.map((letter) => variant.tiles[letter].count),
    points: toVariant.map((letter) => variant.tiles[letter].points),
    labels: toVariant.map((letter) => variant.alphabet.label(letter)),
    blanks: variant.blanks,
  };
  known.set(lexicon, byVariant.set(variant, made));
  return made;
}

/**
 * A word in the graph's letter numbers. The result is empty if the variant's tiles cannot spell the
 * word.
 */
export function inGraphLetters(lexicon: Lexicon, variant: Variant, word: string): Letter[] {
  const { toGraph } = graphLetters(lexicon.alphabet, variant);
  return variant.alphabet.readSpelled(word)?.map((letter) => toGraph[letter]) ?? [];
}

export function graphSource(lexicon: Lexicon, variant: Variant, house: HouseWords): GraphSource {
  const convert = (word: string): Letter[] => inGraphLetters(lexicon, variant, word);
  return {
    graph: lexicon.graph(),
    checksum: lexicon.metadata.graphSha256,
    extraWords: house.extraWords.map(convert),
    bannedWords: house.bannedWords.map(convert),
  };
}

/**
 * Drops the extra words that a search must hide. The house rules may add an offensive word that the
 * lexicon lacks, and the lexicon's own marks would not catch it.
 */
export const withoutHiddenExtras = (
  lexicon: Lexicon,
  house: HouseWords,
  hidden: Marks,
): HouseWords => ({
  extraWords: house.extraWords.filter((word) => !lexicon.unfitWords.hasAnyMark(word, hidden)),
  bannedWords: house.bannedWords,
});
