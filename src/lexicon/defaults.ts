// Which lexicon of a language is its default. Each imported file holds its own claim, as a number,
// so that copying or removing one file is all that it takes to move or withdraw the claim.
import { isInDefaultLanguage, sameLanguage } from '../rules/language';
import type { Variant } from '../rules/variant';
import type { Lexicon } from './lexicon';

/** The English default, unless another list claims the place. */
export const BUILT_IN_DEFAULT = 'sowpods';

const orderOf = ({ metadata }: Lexicon): number => metadata.defaultOrder ?? 0;

/**
 * Of the lexicons that the tiles can spell, the one with the strongest claim. Among equals, one that
 * was imported for those tiles wins. English has none unless one was imported with `--default`.
 */
export function claimedDefault(
  lexicons: readonly Lexicon[],
  variant: Pick<Variant, 'id' | 'language' | 'alphabet'>,
): Lexicon | undefined {
  const least = isInDefaultLanguage(variant) ? 1 : -Infinity;
  const own = lexicons.filter(
    (lexicon) =>
      orderOf(lexicon) >= least &&
      sameLanguage(lexicon.metadata, variant) &&
      variant.alphabet.covers(lexicon.alphabet),
  );
  const highest = Math.max(...own.map(orderOf));
  const first = own.filter((lexicon) => orderOf(lexicon) === highest);
  return first.find(({ metadata }) => metadata.variant === variant.id) ?? first.at(0);
}

/** The claim of a list about to be imported: above all others, or else as before, or below all. */
export function orderOfImport(
  lexicons: readonly Lexicon[],
  imported: { readonly id: string; readonly language?: string },
  isDefault: boolean,
): number {
  const own = lexicons.filter(({ metadata }) => sameLanguage(metadata, imported));
  if (isDefault) return Math.max(0, ...own.map(orderOf)) + 1;
  const replaced = own.find(({ id }) => id === imported.id);
  return replaced ? orderOf(replaced) : Math.min(0, ...own.map(orderOf)) - 1;
}
