// The tiles and the lexicon of a GCG record. The query outranks the file.
import type { Lexicon } from '../../lexicon/lexicon';
import { foreignLetters, variantByLetters } from '../../notation/gcg/foreign-letters';
import type { GcgHeader } from '../../notation/gcg/header';
import type { ScannedGcg } from '../../notation/gcg/scan';
import { isInDefaultLanguage, languageOf, languagesClash } from '../../rules/language';
import type { Variant } from '../../rules/variant';
import { listed, quoted } from '../../rules/wording';
import { readGameConfig, type GameConfig } from '../shared/context';
import { defaultLexicon } from '../shared/default-lexicon';
import {
  describeClash,
  findLexiconOrNone,
  fits,
  headOfFamily,
  importCommand,
  meansNoLexicon,
  requireFit,
  variantOfLexicon,
} from '../shared/lexicons';
import type { Services } from '../shared/services';
import type { ConfigQuery } from '../shared/types';

interface VariantChoice {
  readonly variant: Variant;
  readonly scoresKnown: boolean;
  readonly foreign: readonly string[];
  readonly notes: readonly string[];
}

export function chooseVariant(
  services: Services,
  query: ConfigQuery,
  header: GcgHeader,
  scanned: ScannedGcg,
): VariantChoice {
  const named =
    query.variant ??
    header.variant ??
    (variantOfLexicon(services, query.lexicon) ?? variantOfLexicon(services, header.lexicon))?.id;
  const isMissing =
    query.variant === undefined && named !== undefined && !services.variants.has(named);
  const { variant } = readGameConfig(services, {
    variant: isMissing ? undefined : named,
    lexicon: query.lexicon ?? header.lexicon,
  });
  const foreign = foreignLetters(variant.alphabet, scanned);
  if (!isMissing && foreign.length === 0) return { variant, scoresKnown: true, foreign, notes: [] };

  const fitting = named === undefined && variantByLetters([...services.variants.values()], scanned);
  if (fitting) {
    const notes = [`The record's letters are those of the variant ${fitting.id}.`];
    return { variant: fitting, scoresKnown: true, foreign: [], notes };
  }
  const why = isMissing
    ? `The record's tile set, ${quoted(named)}, is not installed.`
    : `The record is in another language: it uses ${listed(foreign.slice(0, 10))}, and its tile set is not installed or not chosen with variant.`;
  return {
    variant,
    scoresKnown: false,
    foreign,
    notes: [`${why} Its sums, racks and placements were checked, but not its scores or words.`],
  };
}

/** Undefined if no word is to be judged. */
export function chooseLexicon(
  services: Services,
  { variant, preset, notes }: GameConfig,
  query: ConfigQuery,
  { lexicon: recorded, isOwn }: GcgHeader,
): Lexicon | undefined {
  if (query.lexicon !== undefined) {
    const asked = findLexiconOrNone(services, query.lexicon);
    if (asked && query.variant === undefined && languagesClash(asked.metadata, variant)) {
      notes.push(`No word was judged, because ${describeClash(asked, variant)}.`);
      return undefined;
    }
    if (asked) requireFit(services, asked, variant);
    return asked;
  }
  if (recorded !== undefined && meansNoLexicon(services, recorded)) {
    notes.push('No word was judged, because the game was played with no lexicon.');
    return undefined;
  }

  const installed = recorded === undefined ? undefined : services.catalog.find(recorded);
  // A record of ours names both the lexicon and the variant, as its game did.
  const clashes =
    installed &&
    !(isOwn && query.variant === undefined) &&
    languagesClash(installed.metadata, variant);
  const standIn =
    recorded !== undefined && isInDefaultLanguage(variant)
      ? headOfFamily(services, recorded)
      : undefined;
  const lexicon =
    installed && !clashes ? installed : (standIn ?? defaultLexicon(services, variant, preset));
  const usable = lexicon && fits(lexicon, variant) ? lexicon : undefined;
  if (recorded !== undefined && (!installed || clashes)) {
    const fault = clashes ? `is not in ${languageOf(variant)}` : 'is not installed';
    const result = usable ? `, so its words were judged by ${usable.id}` : '';
    notes.push(`The record's lexicon, ${quoted(recorded)}, ${fault}${result}.`);
  }
  if (!usable) notes.push(`No word was judged, because ${whyNoLexicon(variant, lexicon)}.`);
  return usable;
}

const whyNoLexicon = (variant: Variant, unfit?: Lexicon): string =>
  unfit
    ? `${unfit.id} does not fit the variant ${variant.id}. Choose another lexicon`
    : `no ${languageOf(variant)} word list is installed. Import one with: ${importCommand(variant)}`;
