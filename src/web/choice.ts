// Works out which word list and variant apply, from the player's choices and what is installed.
import type { Schemas } from '../client';
import { NO_LEXICON } from '../rules/dictionary';
import { isInDefaultLanguage, sameLanguage } from '../rules/language';
import type { Choice, State } from './state';

export type Variant = Schemas['VariantInfo'];

export interface Installed {
  readonly lexicons: readonly Schemas['LexiconInfo'][];
  readonly variants: readonly Variant[];
  readonly defaultVariant: string;
  readonly rules: readonly Schemas['PresetInfo'][];
}

export interface TaskProps {
  readonly state: State;
  readonly installed: Installed;
}

export const variantCalled = ({ variants }: Installed, id: string): Variant =>
  variants.find((variant) => variant.id === id) ?? variants[0];

/**
 * The word lists to offer. A superseded edition is left out, unless the edition is the default or
 * is the `chosen` list, as when a link names it.
 */
export const currentLexicons = ({ lexicons }: Installed, chosen = ''): Installed['lexicons'] =>
  lexicons.filter(({ id, supersededBy, isDefault }) => !supersededBy || isDefault || id === chosen);

function lexiconFor({ lexicons }: Installed, variant: Variant): string {
  const own = lexicons.filter((lexicon) => sameLanguage(lexicon, variant));
  return (own.find(({ isDefault }) => isDefault) ?? own.at(0))?.id ?? NO_LEXICON;
}

function variantFor({ lexicons, variants, defaultVariant }: Installed, id: string): string {
  const lexicon = lexicons.find((other) => other.id === id);
  if (!lexicon) return defaultVariant;
  return (isInDefaultLanguage(lexicon) ? undefined : lexicon.variant) ?? variants[0].id;
}

/** Fills in the default for the word list or variant that the player has not chosen. */
export function choiceOf(installed: Installed, chosen: Choice): Choice {
  const variant = chosen.variant || variantFor(installed, chosen.lexicon);
  return {
    lexicon: chosen.lexicon || lexiconFor(installed, variantCalled(installed, variant)),
    variant,
  };
}

export const hasWordList = ({ lexicons }: Installed, { lexicon }: Choice): boolean =>
  lexicon !== NO_LEXICON || lexicons.some(({ id }) => id === NO_LEXICON);
