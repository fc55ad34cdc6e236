// Chooses the variant and the lexicon for a GCG record. Where the query and the file both name one,
// the query wins.
import type { Note } from '../../rules/note';
import type { Lexicon } from '../../lexicon/lexicon';
import { foreignLetters, variantByLetters } from '../../notation/gcg/foreign-letters';
import type { GcgHeader } from '../../notation/gcg/header';
import type { ScannedGcg } from '../../notation/gcg/scan';
import { variantIdOf } from '../../notation/peer-names';
import { isInDefaultLanguage, languageOf, languagesClash } from '../../rules/language';
import type { Variant } from '../../rules/variant';
import { readGameConfig, type GameConfig } from '../shared/readers/context';
import { defaultLexicon } from '../shared/readers/default-lexicon';
import {
  findLexiconOrNone,
  fits,
  headOfFamily,
  importCommand,
  meansNoLexicon,
  requireFit,
  variantOfLexicon,
} from '../shared/readers/lexicons';
import { inField } from '../shared/errors/problem';
import type { Services } from '../shared/services';
import type { ConfigQuery } from '../shared/types/common';

interface VariantChoice {
  readonly variant: Variant;
  readonly scoresKnown: boolean;
  readonly foreign: readonly string[];
  readonly notes: readonly Note[];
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
    inField('body', () => variantIdOf(header.names)) ??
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
    const notes: Note[] = [{ code: 'variant-by-letters', variant: fitting.id }];
    return { variant: fitting, scoresKnown: true, foreign: [], notes };
  }
  const why: Note = isMissing
    ? { code: 'tile-set-missing', name: named }
    : { code: 'tiles-foreign', letters: foreign.slice(0, 10) };
  return { variant, scoresKnown: false, foreign, notes: [why, { code: 'only-sums-checked' }] };
}

/** Returns undefined if the record's words should not be judged. */
export function chooseLexicon(
  services: Services,
  { variant, preset, notes }: GameConfig,
  query: ConfigQuery,
  { lexicon: recorded, isOwn }: GcgHeader,
): Lexicon | undefined {
  if (query.lexicon !== undefined) {
    const asked = findLexiconOrNone(services, query.lexicon);
    if (asked && query.variant === undefined && languagesClash(asked.metadata, variant)) {
      notes.push({
        code: 'lexicon-foreign',
        lexicon: asked.id,
        words: languageOf(asked.metadata),
        tiles: languageOf(variant),
      });
      return undefined;
    }
    if (asked) requireFit(services, asked, variant);
    return asked;
  }
  if (recorded !== undefined && meansNoLexicon(services, recorded)) {
    notes.push({ code: 'played-without-lexicon' });
    return undefined;
  }

  const installed = recorded === undefined ? undefined : services.catalog.find(recorded);
  // A record that this service wrote names the lexicon and variant that its game really used, so
  // the pair is accepted even if their languages differ.
  const clashes =
    installed &&
    !(isOwn && query.variant === undefined) &&
    languagesClash(installed.metadata, variant);
  const standIn =
    recorded !== undefined && isInDefaultLanguage(variant)
      ? headOfFamily(services, recorded)
      : undefined;
  const lexicon =
    installed && !clashes
      ? installed
      : (standIn ?? defaultLexicon(services, variant, preset, notes));
  const usable = lexicon && fits(lexicon, variant) ? lexicon : undefined;
  if (recorded !== undefined && (!installed || clashes)) {
    const values = { name: recorded, language: languageOf(variant), used: usable?.id };
    notes.push({ code: clashes ? 'record-lexicon-foreign' : 'record-lexicon-missing', ...values });
  }
  if (!usable) notes.push(...whyNoLexicon(variant, lexicon));
  return usable;
}

const whyNoLexicon = (variant: Variant, unfit?: Lexicon): Note[] =>
  unfit
    ? [{ code: 'lexicon-unfit', lexicon: unfit.id, variant: variant.id }]
    : [
        { code: 'no-list-installed', language: languageOf(variant) },
        { code: 'import-advice', command: importCommand(variant) },
      ];
