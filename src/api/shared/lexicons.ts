// Which lexicon a request means. A lexicon judges another language's tiles only if the caller names both.
import type { Lexicon } from '../../lexicon/lexicon';
import { lexiconIdOf, variantByLexiconName } from '../../notation/peer-names';
import { NO_LEXICON } from '../../rules/dictionary';
import { isInDefaultLanguage, languageOf, sameLanguage } from '../../rules/language';
import type { Preset } from '../../rules/settings';
import type { Variant } from '../../rules/variant';
import { listed, quoted } from '../../rules/wording';
import { ProblemError, unprocessable } from './problem';
import type { Services } from './services';

const OR_NONE = `lexicon=${NO_LEXICON} judges no word, and lets every one stand`;

/** By its id, an alias, or else another program's name for it. */
export function installedLexicon({ catalog }: Services, name: string): Lexicon | undefined {
  const id = name.trim().toLowerCase();
  const lexicon = catalog.find(id);
  if (lexicon || catalog.damaged.some((damage) => damage.id === id)) return lexicon;
  return catalog.find(lexiconIdOf(id) ?? id);
}

/** A file that was imported as `none` by an earlier release wins. */
export const meansNoLexicon = ({ catalog }: Services, name: string): boolean =>
  name.trim().toLowerCase() === NO_LEXICON &&
  ![...catalog.lexicons, ...catalog.damaged].some(({ id }) => id === NO_LEXICON);

/** Undefined for `none`. */
export const findLexiconOrNone = (
  services: Services,
  name: string,
  field = 'lexicon',
): Lexicon | undefined =>
  meansNoLexicon(services, name) ? undefined : findLexicon(services, name, field, `. ${OR_NONE}`);

export function findLexicon(services: Services, name: string, field: string, advice = ''): Lexicon {
  const { catalog } = services;
  const lexicon = installedLexicon(services, name);
  if (lexicon) return lexicon;
  const damage = catalog.damaged.find(({ id }) => id === name.trim().toLowerCase());
  const fault = damage
    ? `${damage.message} The lexicons that serve`
    : `the lexicon ${quoted(name)} is not installed; those installed`;
  const installed = listed(catalog.lexicons.map(({ id }) => id));
  throw unprocessable(
    field,
    `${fault} are ${installed}. Choose one with lexicon=ID, or import your own with: ` +
      importCommand(variantByLexiconName(services.variants.values(), name)) +
      advice,
    'unknown-lexicon',
  );
}

export const importCommand = (variant?: Variant): string =>
  `tilejudge lexicon import FILE --id ID${variant ? ` --variant ${variant.id}` : ''}`;

/** The preset's or, in another language, an installed one of that language if there is any. */
export function defaultLexicon(
  services: Services,
  variant: Variant,
  preset: Preset,
): Lexicon | undefined {
  if (isInDefaultLanguage(variant)) return presetLexicon(services, preset);
  const own = services.catalog.lexicons.filter(
    (lexicon) => sameLanguage(lexicon.metadata, variant) && fits(lexicon, variant),
  );
  return own.find(({ metadata }) => metadata.variant === variant.id) ?? own.at(0);
}

/** The caller did not ask for this one, so if it cannot serve, the fault is the service's. */
export function presetLexicon({ catalog }: Services, { lexicon: id }: Preset): Lexicon {
  const lexicon = catalog.find(id);
  if (lexicon) return lexicon;
  const damage = catalog.damaged.find((other) => other.id === id);
  throw new ProblemError(
    503,
    'damaged-lexicon',
    damage?.message ?? `The lexicon ${id} is missing.`,
  );
}

export const noListInstalled = (variant: Variant): ProblemError =>
  unprocessable(
    'lexicon',
    `no ${languageOf(variant)} word list is installed. Import one with: ${importCommand(variant)}. ` +
      `Except in a search, ${OR_NONE}`,
    'lexicon-needed',
  );

/** The tiles that go with a lexicon, unless they are the default ones. Its name tells, if it is not installed. */
export function variantOfLexicon(services: Services, name?: string): Variant | undefined {
  if (name === undefined) return undefined;
  const { variants } = services;
  const metadata = installedLexicon(services, name)?.metadata;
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
