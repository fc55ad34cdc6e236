// Finds the lexicon that a request means. A lexicon is used with another language's tiles only if
// the caller names both the lexicon and the variant.
import { familyOfName } from '../../../lexicon/editions';
import type { Lexicon } from '../../../lexicon/lexicon';
import { variantByLexiconName } from '../../../notation/peer-names';
import { NO_LEXICON } from '../../../rules/dictionary';
import { isInDefaultLanguage, languageOf, sameLanguage } from '../../../rules/language';
import type { Variant } from '../../../rules/variant';
import { listed, quoted } from '../../../rules/wording';
import { unprocessable, type ProblemError } from '../errors/problem';
import type { Services } from '../services';

const OR_NONE = `lexicon=${NO_LEXICON} judges no word, and lets every one stand`;

/**
 * Whether the name asks for no lexicon. An earlier release could import a list with the id `none`,
 * and if such a list is installed, the name means that list.
 */
export const meansNoLexicon = ({ catalog }: Services, name: string): boolean =>
  name.trim().toLowerCase() === NO_LEXICON &&
  ![...catalog.lexicons, ...catalog.damaged].some(({ id }) => id === NO_LEXICON);

/** Finds the named lexicon, or returns undefined if the name is `none`. */
export const findLexiconOrNone = (
  services: Services,
  name: string,
  field = 'lexicon',
): Lexicon | undefined =>
  meansNoLexicon(services, name) ? undefined : findLexicon(services, name, field, `. ${OR_NONE}`);

export function findLexicon(services: Services, name: string, field: string, advice = ''): Lexicon {
  const { catalog } = services;
  const lexicon = field === 'game' ? catalog.find(name) : catalog.findByAnyName(name);
  if (lexicon) return lexicon;
  const damage = catalog.damaged.find(({ id }) => id === name.trim().toLowerCase());
  const fault = damage
    ? `${damage.message} The lexicons that serve`
    : `the lexicon ${quoted(name)} is not installed; those installed`;
  if (field === 'game') {
    const cause = damage?.message ?? `its lexicon, ${quoted(name)}, is no longer installed.`;
    const cure = `A game keeps its lexicon, so import it again with: tilejudge lexicon import FILE --id ${name}`;
    throw unprocessable(field, `${cause} ${cure}`, 'unknown-lexicon');
  }
  const installed = listed(catalog.lexicons.map(({ id }) => id));
  throw unprocessable(
    field,
    `${fault} are ${installed}. Choose one with lexicon=ID, or import your own with: ` +
      importCommand(variantByLexiconName(services.variants.values(), name)) +
      advice,
    'unknown-lexicon',
    `the word list ${quoted(name)} is ${damage ? 'damaged' : 'not installed'}. Choose another word list`,
  );
}

export const importCommand = (variant?: Variant): string =>
  `tilejudge lexicon import FILE --id ID${variant ? ` --variant ${variant.id}` : ''}`;

/**
 * A game record or a CGP line may name an English edition that is not installed, such as CSW19.
 * This finds the list of the same family to use in its place, which is `sowpods` or `twl`.
 */
export function headOfFamily({ catalog }: Services, name: string): Lexicon | undefined {
  const family = catalog.find(name) ? undefined : familyOfName(name);
  return family && catalog.find(family);
}

export const noListInstalled = (variant: Variant): ProblemError =>
  unprocessable(
    'lexicon',
    `no ${languageOf(variant)} word list is installed. Import one with: ${importCommand(variant)}. ` +
      `Except in a search, ${OR_NONE}`,
    'lexicon-needed',
    `no ${languageOf(variant)} word list is installed`,
  );

/**
 * The variant whose tiles go with a lexicon, or undefined for an English lexicon. If the lexicon is
 * not installed, the variant is guessed from the lexicon's name.
 */
export function variantOfLexicon(services: Services, name?: string): Variant | undefined {
  if (name === undefined) return undefined;
  const { catalog, variants } = services;
  const metadata = catalog.findByAnyName(name)?.metadata;
  if (!metadata) return variantByLexiconName(variants.values(), name);
  if (isInDefaultLanguage(metadata)) return undefined;
  return (
    variants.get(metadata.variant ?? '') ??
    [...variants.values()].find((variant) => sameLanguage(variant, metadata))
  );
}

export const describeClash = (lexicon: Lexicon, variant: Variant): string =>
  `${lexicon.id} is in ${languageOf(lexicon.metadata)} and the tiles of ${variant.id} are ${languageOf(variant)}. ` +
  `To use them together, give both lexicon=${lexicon.id} and variant=${variant.id}`;

export const fits = (lexicon: Lexicon, variant: Variant): boolean =>
  variant.alphabet.covers(lexicon.alphabet);

export function requireFit({ variants }: Services, lexicon: Lexicon, variant: Variant): void {
  if (fits(lexicon, variant)) return;
  const fitting = [...variants.values()]
    .filter((other) => fits(lexicon, other))
    .map(({ id }) => id);
  throw unprocessable(
    'lexicon',
    `${lexicon.id} uses ${listed(variant.alphabet.lacks(lexicon.alphabet))}, for which the variant ${variant.id} has no tile; ` +
      (fitting.length > 0
        ? `choose another lexicon, or the variant ${listed(fitting, 'or')}`
        : 'no installed variant fits it'),
    'alphabet-mismatch',
  );
}
