// The word list and the board. Choosing one in another language brings the other along.
import type { JSX } from 'preact';
import type { Schemas } from '../client';
import { NO_LEXICON } from '../rules/dictionary';
import { isInDefaultLanguage, languageOf, sameLanguage } from '../rules/language';
import type { State } from './state';
import { change } from './store';

export type Variant = Schemas['VariantInfo'];

export interface Installed {
  readonly lexicons: readonly Schemas['LexiconInfo'][];
  readonly variants: readonly Variant[];
  readonly defaultVariant: string;
  readonly rules: readonly Schemas['PresetInfo'][];
}

export type Choice = Pick<State, 'lexicon' | 'variant'>;

export interface TaskProps {
  readonly state: State;
  readonly installed: Installed;
}

export const variantCalled = ({ variants }: Installed, id: string): Variant =>
  variants.find((variant) => variant.id === id) ?? variants[0];

/** An old edition is left out, unless the operator has made it the default or a link names it. */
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

/** What applies, whether or not the player has chosen it. */
export function choiceOf(installed: Installed, chosen: Choice): Choice {
  const variant = chosen.variant || variantFor(installed, chosen.lexicon);
  return {
    variant,
    lexicon: chosen.lexicon || lexiconFor(installed, variantCalled(installed, variant)),
  };
}

export const hasWordList = ({ lexicons }: Installed, { lexicon }: Choice): boolean =>
  lexicon !== NO_LEXICON || lexicons.some(({ id }) => id === NO_LEXICON);

interface SelectProps {
  readonly id: keyof Choice;
  readonly label: string;
  readonly value: string;
  readonly options: readonly { id: string; name: string }[];
  readonly onChoose: (id: string) => void;
}

/** A link that names what is not installed keeps that name, so the service says so instead of ruling by another. */
const Select = ({ id, label, value, options, onChoose }: SelectProps): JSX.Element => (
  <div class="field">
    <label for={id}>{label}</label>
    <select id={id} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
      {options.map((option) => (
        <option key={option.id} value={option.id}>
          {option.name}
        </option>
      ))}
      {options.every((option) => option.id !== value) && <option value={value}>{value}</option>}
    </select>
  </div>
);

export function Selectors({
  installed,
  choice,
  hasLexicon = true,
}: {
  installed: Installed;
  choice: Choice;
  hasLexicon?: boolean;
}): JSX.Element {
  const { variants } = installed;
  const lexicons = currentLexicons(installed, choice.lexicon);
  const variant = variantCalled(installed, choice.variant);
  const chooseLexicon = (id: string): void => {
    const lexicon = lexicons.find((other) => other.id === id);
    change({
      lexicon: id,
      ...(lexicon?.language && !sameLanguage(lexicon, variant) && { variant: '' }),
    });
  };
  const chooseVariant = (id: string): void =>
    change({
      variant: id,
      ...(!sameLanguage(variantCalled(installed, id), variant) && { lexicon: '' }),
    });
  return (
    <div id="table" class="selectors">
      {hasLexicon && (
        <Select
          id="lexicon"
          label="Word list"
          value={choice.lexicon}
          onChoose={chooseLexicon}
          options={
            !hasWordList(installed, choice)
              ? [...lexicons, { id: NO_LEXICON, name: `No ${languageOf(variant)} list` }]
              : lexicons
          }
        />
      )}
      <Select
        id="variant"
        label="Board and tiles"
        value={choice.variant}
        options={variants}
        onChoose={chooseVariant}
      />
    </div>
  );
}

export const NoList = ({ variant }: { variant: Variant }): JSX.Element => (
  <p class="error">
    No {languageOf(variant)} word list is installed here. Whoever runs this service can add one.
  </p>
);
