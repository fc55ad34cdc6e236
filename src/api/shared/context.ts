import type { Lexicon } from '../../lexicon/lexicon';
import { lexiconIdOf } from '../../notation/peer-names';
import { withHouseWords, type Dictionary } from '../../rules/dictionary';
import { PRESETS, type Preset, type Settings } from '../../rules/settings';
import type { Variant } from '../../rules/variant';
import { listed, quoted } from '../../rules/wording';
import { unprocessable, badRequest, ProblemError } from './problem';
import type { Services } from './services';
import type { HouseRules, ConfigBody, ConfigQuery } from './types';
import { applyHouseRules } from './house-rules';

/** A query has its house rules flat, and a body has them nested. */
export type ConfigFields = ConfigQuery | ConfigBody;

/** The variant and the rules that a request chose. */
export interface GameConfig {
  readonly variant: Variant;
  readonly preset: Preset;
  readonly settings: Settings;
  /** Gathers each reading chosen for the caller. */
  readonly notes: string[];
}

/** The variant and the rules, with a lexicon that fits them. */
export interface RulingContext extends GameConfig {
  readonly lexicon: Lexicon;
  /** The lexicon with the house rules' words. */
  readonly dictionary: Dictionary;
}

const DEFAULT_VARIANT = 'classic';

export function readGameConfig(services: Services, fields: ConfigFields): GameConfig {
  const notes: string[] = [];
  const variant = findVariant(services, fields.variant ?? DEFAULT_VARIANT);
  const preset = fields.rules === undefined ? PRESETS[0] : findPreset(fields.rules);
  const nested = (fields as ConfigBody).houseRules;
  const settings = applyHouseRules(
    preset,
    variant,
    nested ?? (fields as HouseRules),
    nested ? 'houseRules.' : '',
    notes,
  );
  return { variant, preset, settings, notes };
}

/** For a ruling that reads no words. A misspelt lexicon is still a mistake. */
export function readConfigOnly(services: Services, fields: ConfigFields): GameConfig {
  if (fields.lexicon !== undefined) findLexicon(services, fields.lexicon);
  return readGameConfig(services, fields);
}

export function readContext(services: Services, fields: ConfigFields): RulingContext {
  const config = readGameConfig(services, fields);
  return withLexicon(services, config, chooseLexicon(services, config, fields.lexicon));
}

export const chooseLexicon = (
  services: Services,
  { preset }: GameConfig,
  named: string | undefined,
  field?: string,
): Lexicon =>
  named === undefined ? defaultLexicon(services, preset) : findLexicon(services, named, field);

/** The caller did not ask for this one, so if it cannot serve, the fault is the service's. */
export function defaultLexicon({ catalog }: Services, { lexicon: id }: Preset): Lexicon {
  const lexicon = catalog.find(id);
  if (lexicon) return lexicon;
  const damage = catalog.damaged.find((other) => other.id === id);
  throw new ProblemError(
    503,
    'damaged-lexicon',
    damage?.message ?? `The lexicon ${id} is missing.`,
  );
}

export function withLexicon(
  services: Services,
  config: GameConfig,
  lexicon: Lexicon,
): RulingContext {
  const { variant, preset, settings, notes } = config;
  requireFit(services, lexicon, variant);
  return {
    variant,
    preset,
    settings,
    notes,
    lexicon,
    dictionary: withHouseWords(lexicon, settings),
  };
}

/** By its id, an alias, or else another program's name for it. */
export function installedLexicon({ catalog }: Services, name: string): Lexicon | undefined {
  const lexicon = catalog.find(name);
  if (lexicon || catalog.damaged.some(({ id }) => id === name.toLowerCase())) return lexicon;
  return catalog.find(lexiconIdOf(name) ?? name);
}

export function findLexicon(services: Services, name: string, field = 'lexicon'): Lexicon {
  const { catalog } = services;
  const lexicon = installedLexicon(services, name.trim());
  if (lexicon) return lexicon;
  const damage = catalog.damaged.find(({ id }) => id === name.trim().toLowerCase());
  const fault = damage
    ? `${damage.message} The lexicons that serve`
    : `the lexicon ${quoted(name)} is not installed; those installed`;
  const installed = listed(catalog.lexicons.map(({ id }) => id));
  throw unprocessable(
    field,
    `${fault} are ${installed}. ` +
      'Choose one with lexicon=ID, or import your own with: tilejudge lexicon import FILE --id ID',
    'unknown-lexicon',
  );
}

export function findVariant({ variants }: Services, name: string, field = 'variant'): Variant {
  const variant = variants.get(name.trim().toLowerCase());
  if (variant) return variant;
  const detail = `there is no variant ${quoted(name)}; choose ${listed([...variants.keys()], 'or')}`;
  throw unprocessable(field, detail, 'unknown-variant');
}

function findPreset(name: string): Preset {
  const preset = PRESETS.find(({ id }) => id === name.trim().toLowerCase());
  if (preset) return preset;
  throw badRequest(
    'rules',
    `there is no preset ${quoted(name)}; choose ${listed(
      PRESETS.map(({ id }) => id),
      'or',
    )}`,
  );
}

export const fits = (lexicon: Lexicon, variant: Variant): boolean =>
  variant.alphabet.covers(lexicon.alphabet);

export function requireFit(
  { variants }: Services,
  lexicon: Lexicon,
  variant: Variant,
  field = 'lexicon',
): void {
  if (fits(lexicon, variant)) return;
  const fitting = [...variants.values()]
    .filter((other) => fits(lexicon, other))
    .map(({ id }) => id);
  throw unprocessable(
    field,
    `${lexicon.id} uses ${listed(variant.alphabet.lacks(lexicon.alphabet))}, for which the variant ${variant.id} has no tile; ` +
      (fitting.length > 0
        ? `choose another lexicon, or the variant ${listed(fitting, 'or')}`
        : 'no installed variant fits it'),
    'alphabet-mismatch',
  );
}
