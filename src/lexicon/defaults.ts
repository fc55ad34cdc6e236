// Decides which lexicon is the default for a language. Each imported file stores its own priority,
// `defaultOrder`, and the highest wins. No central setting names the default, so copying or
// removing a file is all that it takes to change the default.
import { isInDefaultLanguage, sameLanguage } from '../rules/language';
import type { Variant } from '../rules/variant';
import type { Lexicon } from './lexicon';

/** The default English lexicon, unless another English list was imported with `--default`. */
export const BUILT_IN_DEFAULT = 'sowpods';

const orderOf = ({ metadata }: Lexicon): number => metadata.defaultOrder ?? 0;

/**
 * The lexicon with the highest priority, among those in the variant's language that its tiles can
 * spell. If priorities are equal, a list that was imported for this variant wins. For English, the
 * result is undefined unless a list was imported with `--default`.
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

/**
 * The priority for a list that is about to be imported. With `--default`, it goes above all others
 * in its language. Otherwise it keeps the priority of the list that it replaces, or goes below all
 * others.
 */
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
