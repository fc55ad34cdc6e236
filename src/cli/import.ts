import { existsSync } from 'node:fs';
import { columns } from '../api/shared/text';
import { isBuiltIn } from '../lexicon/built-in';
import { Catalog } from '../lexicon/catalog';
import { BUILT_IN_DEFAULT, claimedDefault, orderOfImport } from '../lexicon/defaults';
import { editionWithChecksum, familyOfName, isFamily } from '../lexicon/editions';
import { SKIP_REASONS } from '../lexicon/import/entry';
import {
  importLexicon,
  MostlySkippedError,
  type ImportPlan,
  type ImportReport,
  type ReadFile,
} from '../lexicon/import/import';
import type { Lexicon } from '../lexicon/lexicon';
import { lexiconFile } from '../paths';
import { NO_LEXICON } from '../rules/dictionary';
import { isInDefaultLanguage, languageOf } from '../rules/language';
import type { Variant } from '../rules/variant';
import { listed, printable, quoted } from '../rules/wording';
import { loadVariants } from '../server/variant-files';
import { figure, print, requireFreeId, requireInstalled } from './lexicons';

export interface ImportOptions {
  readonly id: string;
  readonly name?: string;
  readonly default?: boolean;
  readonly from?: string;
  readonly definitionsFrom?: string;
  readonly without?: readonly string[];
  readonly column?: string;
  readonly variant?: string;
  readonly keepProperNouns?: boolean;
  readonly force?: boolean;
}

/** If the tiles cannot spell this share of a list, they may be the wrong tiles. */
const FOREIGN_SHARE = 0.05;

export function runImport(dataDir: string, file: string | undefined, options: ImportOptions): void {
  if (file === undefined && options.from === undefined)
    throw new Error('Give a FILE to import, or --from ID to start from a lexicon.');
  const catalog = new Catalog().refresh(dataDir);
  const id = requireFreeId(catalog, options.id);
  const target = lexiconFile(dataDir, id);
  const isNew = !existsSync(target);
  if (id === NO_LEXICON && isNew)
    throw new Error(`lexicon=${id} means that no word is judged. Choose another id.`);
  const [base, definitionSource] = [options.from, options.definitionsFrom].map((name) =>
    name === undefined ? undefined : requireInstalled(catalog, name),
  );
  const tiles = chooseTiles(dataDir, options.variant, base);
  if (isFamily(id) && !isInDefaultLanguage(tiles))
    throw new Error(
      `${id} is an English list, and these tiles are ${languageOf(tiles)}. Choose another id; TILEJUDGE_LEXICON makes it the service's default.`,
    );
  // The operator may have replaced sowpods with a small list, which would not tell what is English.
  const english = catalog.find('csw07');
  const plan: ImportPlan = {
    ...tiles,
    target,
    name: options.name ?? (base?.id === id ? nameOfChanged(base, file, options) : id),
    defaultOrder: orderOfImport(catalog.lexicons, { id, ...tiles }, options.default ?? false),
    file,
    column: options.column,
    force: options.force ?? false,
    base,
    definitionSource,
    without: options.without ?? [],
    keepProperNouns: options.keepProperNouns ?? false,
    english:
      isInDefaultLanguage(tiles) && english?.alphabet.covers(tiles.alphabet) ? english : undefined,
    onProgress: (stage) => console.error(printable(`${stage}…`)),
  };
  const { metadata, list, exclusions } = importOrExplain(plan);
  const { wordCount, definedCount, frequencies } = metadata;
  print([
    ...(list ? [...describeFile(list), ...adviseOn(list, plan)] : []),
    ...exclusions.flatMap((read) => [
      ...describeFile(read),
      `Left out ${figure(read.removed)} of them; the others were not in the list.`,
    ]),
    ...(frequencies ? [] : ['It does not look like English, so it has no word frequencies.']),
    ...describePlace(catalog, id, plan, metadata.sha256),
    `${isNew && !isFamily(id) ? 'Imported' : 'Replaced'} ${id}: ${figure(wordCount)} words, ${figure(definedCount)} with a definition.`,
  ]);
}

/** A published list's name would no longer be true of a changed one. */
function nameOfChanged(
  base: Lexicon,
  file: string | undefined,
  { without }: ImportOptions,
): string {
  const isChanged = file !== undefined || without !== undefined;
  return isChanged && (base.edition ?? isBuiltIn(base))
    ? `${base.metadata.name}, amended`
    : base.metadata.name;
}

/** Says which edition the list is, and whether requests that name no lexicon will get it. */
function describePlace(
  { lexicons }: Catalog,
  id: string,
  plan: ImportPlan,
  sha256: string,
): string[] {
  const edition = editionWithChecksum(sha256);
  const family = edition && familyOfName(edition.recordNames[0]);
  const before = claimedDefault(lexicons, { ...plan, id: plan.variant ?? '' });
  const current = before?.id ?? (isInDefaultLanguage(plan) ? BUILT_IN_DEFAULT : id);
  const isDefault =
    current === id || (plan.defaultOrder ?? 0) > Math.max(0, before?.metadata.defaultOrder ?? 0);
  const language = languageOf(plan);
  return [
    ...(edition ? [`Its checksum is that of ${edition.name}.`] : []),
    ...(family && isFamily(id) && family !== id
      ? [`That edition belongs under --id ${family}, not ${id}.`]
      : []),
    isDefault
      ? `It is the default ${language} list, unless TILEJUDGE_LEXICON names another.`
      : `The default ${language} list is still ${current}; --default would change that.`,
  ];
}

function importOrExplain(plan: ImportPlan): ImportReport {
  try {
    return importLexicon(plan);
  } catch (cause) {
    if (!(cause instanceof MostlySkippedError)) throw cause;
    const { list, message } = cause;
    const lines = [
      message,
      ...describeFile(list),
      ...adviseOn(list, plan),
      'If the words are in another column, choose it with --column.',
      ...(list.wordCount > 0 ? ['To import these words anyway, add --force.'] : []),
    ];
    throw new Error(lines.map(printable).join('\n'), { cause });
  }
}

function chooseTiles(
  dataDir: string,
  named: string | undefined,
  base: Lexicon | undefined,
): Pick<ImportPlan, 'alphabet' | 'variant' | 'language'> {
  if (base && named === undefined) {
    const { variant, language } = base.metadata;
    // The variant knows the spelling, which a lexicon file does not hold.
    const own = isInDefaultLanguage(base.metadata)
      ? undefined
      : loadVariants(dataDir).get(variant ?? '');
    return {
      variant,
      language,
      alphabet: own?.alphabet.covers(base.alphabet) ? own.alphabet : base.alphabet,
    };
  }
  // The operator's files are read only if needed, so that a bad one stops no other import.
  const variants = loadVariants(named === undefined ? undefined : dataDir);
  const { id, language, alphabet } = requireVariant(variants, named ?? 'classic');
  return { variant: id, language, alphabet };
}

function requireVariant(variants: ReadonlyMap<string, Variant>, id: string): Variant {
  const variant = variants.get(id.trim().toLowerCase());
  if (variant) return variant;
  throw new Error(
    `There is no variant ${quoted(id)}; choose ${listed([...variants.keys()], 'or')}.`,
  );
}

function adviseOn(
  { isOrdinaryDictionary, skipped, wordCount }: ReadFile,
  plan: ImportPlan,
): string[] {
  const advice: string[] = [];
  if (isOrdinaryDictionary && !plan.keepProperNouns) {
    const dropped =
      plan.alphabet.spelling.capitalsMarkNames === false
        ? 'abbreviations'
        : 'names and abbreviations';
    advice.push(
      `It is an ordinary dictionary, so ${dropped} were left out; --keep-proper-nouns keeps them.`,
    );
  }
  const unspelled = skipped.get('not-letters');
  if (
    unspelled &&
    unspelled.count > wordCount * FOREIGN_SHARE &&
    /[^\0-~]/.test(unspelled.example.word)
  ) {
    const others = [...loadVariants().values()].filter(
      (variant) => !isInDefaultLanguage(variant) && variant.id !== plan.variant,
    );
    advice.push(
      `If it is in another language, choose its tiles with --variant ${listed(
        others.map(({ id }) => id),
        'or',
      )}.`,
    );
  }
  return advice;
}

function describeFile({ file, format, wordCount, skipped }: ReadFile): string[] {
  const reasons = [...skipped].sort(([, a], [, b]) => b.count - a.count);
  const total = reasons.reduce((sum, [, { count }]) => sum + count, 0);
  const rows = reasons.map(([reason, { count, example }]) => [
    '',
    figure(count),
    SKIP_REASONS[reason],
    `first on line ${example.line}${example.word === '' ? '' : `: ${quoted(example.word)}`}`,
  ]);
  return [
    `Read ${file} as ${format}: ${figure(wordCount)} words, ${figure(total)} ${total === 1 ? 'line' : 'lines'} skipped.`,
    ...columns(rows, 'lrll'),
  ];
}
