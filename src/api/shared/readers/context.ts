import type { Note } from '../../../rules/note';
import type { Lexicon } from '../../../lexicon/lexicon';
import { everyWord, NO_LEXICON, withHouseWords, type Dictionary } from '../../../rules/dictionary';
import { languageOf, languagesClash } from '../../../rules/language';
import { PRESETS, type Preset, type Settings } from '../../../rules/settings';
import type { Variant } from '../../../rules/variant';
import { listed, quoted } from '../../../rules/wording';
import { defaultLexicon, defaultVariantId } from './default-lexicon';
import { findLexiconOrNone, importCommand, noListInstalled, requireFit } from './lexicons';
import { unprocessable, badRequest } from '../errors/problem';
import type { Services } from '../services';
import type { HouseRules, ConfigBody, ConfigQuery } from '../types/common';
import { applyHouseRules } from './house-rules';

/**
 * A query string has each house rule as a field of its own, and a JSON body has them in
 * `houseRules`.
 */
export type ConfigFields = ConfigQuery | ConfigBody;

/** The variant and the rules that a request chose. */
export interface GameConfig {
  readonly variant: Variant;
  readonly preset: Preset;
  readonly settings: Settings;
  /** Collects the notes for the answer, such as how unclear input was interpreted. */
  readonly notes: Note[];
}

/** The variant and the rules, with a lexicon that fits them. */
export interface RulingContext extends GameConfig {
  /** Undefined under `lexicon=none`. */
  readonly lexicon?: Lexicon;
  /** The lexicon, with the words that the house rules add or ban. */
  readonly dictionary: Dictionary;
}

export interface SearchContext extends RulingContext {
  readonly lexicon: Lexicon;
}

export function readGameConfig(services: Services, fields: ConfigFields): GameConfig {
  const notes: Note[] = [];
  const variant = findVariant(
    services,
    fields.variant ?? defaultVariantId(services, fields.lexicon),
  );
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

/**
 * For a ruling that judges no words. A `lexicon` that is given is still looked up, so that a
 * misspelt name is refused.
 */
export function readConfigOnly(services: Services, fields: ConfigFields): GameConfig {
  if (fields.lexicon !== undefined) findLexiconOrNone(services, fields.lexicon);
  return readGameConfig(services, fields);
}

export const readContext = (services: Services, fields: ConfigFields): RulingContext =>
  withLexicon(services, readGameConfig(services, fields), fields.lexicon);

/**
 * Adds the lexicon that the request named, or else the default one. `field` is the request field to
 * blame if the named lexicon is not installed.
 */
export function withLexicon(
  services: Services,
  { variant, preset, settings, notes }: GameConfig,
  named: string | undefined,
  field?: string,
): RulingContext {
  const lexicon =
    named === undefined
      ? defaultLexicon(services, variant, preset, notes)
      : findLexiconOrNone(services, named, field);
  if (lexicon) requireFit(services, lexicon, variant);
  else if (named === undefined) throw noListInstalled(variant);
  if (lexicon && named !== undefined && languagesClash(lexicon.metadata, variant))
    notes.push({
      code: 'tiles-of-other-language',
      words: languageOf(lexicon.metadata),
      tiles: languageOf(variant),
    });
  const dictionary = withHouseWords(lexicon ?? everyWord(variant.alphabet), settings);
  return { variant, preset, settings, notes, lexicon, dictionary };
}

export const hasLexicon = (context: RulingContext): context is SearchContext =>
  context.lexicon !== undefined;

export function requireLexicon(context: RulingContext, field = 'lexicon'): SearchContext {
  if (hasLexicon(context)) return context;
  throw unprocessable(
    field,
    `${field === 'lexicon' ? '' : "the game's lexicon "}${NO_LEXICON} has no words to search. Choose an installed lexicon, or import one with: ${importCommand(context.variant)}`,
    'lexicon-needed',
    'a search needs a word list',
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
