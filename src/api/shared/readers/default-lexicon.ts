// The lexicon and the tiles of a request that names none.
import { BUILT_IN_DEFAULT, claimedDefault } from '../../../lexicon/defaults';
import { familyOfName, type Family } from '../../../lexicon/editions';
import type { Lexicon } from '../../../lexicon/lexicon';
import { isInDefaultLanguage, sameLanguage } from '../../../rules/language';
import type { Note } from '../../../rules/note';
import type { Preset } from '../../../rules/settings';
import type { Variant } from '../../../rules/variant';
import { variantOfLexicon } from './lexicons';
import { ProblemError } from '../errors/problem';
import type { Services } from '../services';

const ENGLISH_VARIANT = 'classic';

/** Words With Friends has a list of its own, which is not public. The North American one is the nearest. */
const NEAREST_LISTS: ReadonlyMap<string, Family> = new Map([['wwf', 'twl']]);

/** The id of the tiles that go with the named lexicon, or else with the operator's default one. */
export function defaultVariantId(services: Services, lexiconName: string | undefined): string {
  const { catalog, defaults } = services;
  const tells =
    lexiconName !== undefined && (catalog.findByAnyName(lexiconName) ?? familyOfName(lexiconName));
  const variant =
    variantOfLexicon(services, lexiconName) ??
    (tells ? undefined : variantOfLexicon(services, defaults.lexicon));
  return variant?.id ?? ENGLISH_VARIANT;
}

/** Undefined if no list of the variant's language is installed. The list may be damaged or gone. */
export function defaultLexiconId(
  { catalog, defaults }: Services,
  variant: Variant,
  preset: Preset,
  notes: Note[] = [],
): string | undefined {
  const named =
    defaults.lexicon === undefined ? undefined : catalog.findByAnyName(defaults.lexicon);
  // No other list may quietly rule in place of the one that the operator named.
  if (defaults.lexicon !== undefined && !named) return defaults.lexicon;
  const chosen =
    named && sameLanguage(named.metadata, variant) && variant.alphabet.covers(named.alphabet)
      ? named
      : claimedDefault(catalog.lexicons, variant);
  if (!isInDefaultLanguage(variant)) return chosen?.id;
  // An association plays by its own list, so a default of the other family does not replace that.
  const suits = chosen && (!preset.lexicon || familyOf(chosen) === preset.lexicon);
  if (suits) return chosen.id;
  const nearest = preset.lexicon ? undefined : NEAREST_LISTS.get(variant.id);
  if (nearest) notes.push({ code: 'own-list-differs', game: variant.name, lexicon: nearest });
  return preset.lexicon ?? nearest ?? BUILT_IN_DEFAULT;
}

const familyOf = ({ id, edition }: Lexicon): string | undefined =>
  familyOfName(edition?.recordNames[0] ?? id);

/** The caller did not ask for this one, so if it cannot serve, the fault is the service's. */
export function defaultLexicon(
  services: Services,
  variant: Variant,
  preset: Preset,
  notes: Note[],
): Lexicon | undefined {
  const { catalog } = services;
  const id = defaultLexiconId(services, variant, preset, notes);
  if (id === undefined) return undefined;
  const lexicon = catalog.find(id);
  if (lexicon) return lexicon;
  const damage = catalog.damaged.find((other) => other.id === id);
  throw new ProblemError(
    503,
    'damaged-lexicon',
    damage?.message ?? `The lexicon ${id} is missing.`,
  );
}
