import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { isBuiltIn } from '../lexicon/built-in';
import { Catalog } from '../lexicon/catalog';
import { BUILT_IN_DEFAULT, claimedDefault, orderOfImport } from '../lexicon/defaults';
import { editionWithChecksum, familyOfName, isFamily } from '../lexicon/editions';
import { FORMATS } from '../lexicon/import/formats';
import { readDawgHeader } from '../lexicon/import/graph/dawg';
import { graphFormatOfName, variantOfLetters, variantOfName } from '../lexicon/import/graph/tiles';
import { importLexicon, WORD_LIST, type ImportPlan } from '../lexicon/import/import';
import { inFile, loadFile } from '../lexicon/import/list-file';
import type { ReadList } from '../lexicon/import/read-list';
import type { ReadOptions } from '../lexicon/import/reading';
import type { Lexicon } from '../lexicon/lexicon';
import { encodingCalled } from '../notation/encoding';
import { lexiconFile } from '../paths';
import { NO_LEXICON } from '../rules/dictionary';
import { isInDefaultLanguage, languageOf } from '../rules/language';
import { listed, printable, quoted } from '../rules/wording';
import { loadVariants } from '../server/variant-files';
import { readingOfExclusions, type ImportOptions } from './import-options';
import { describeImport, explain } from './import-report';
import { figure, print, readId, requireFreeId, requireInstalled, whileLocked } from './lexicons';

type Tiles = Pick<ImportPlan, 'alphabet' | 'variant' | 'language' | 'areTilesChosen' | 'variants'>;

export async function runImport(
  dataDir: string,
  name: string | undefined,
  options: ImportOptions,
): Promise<void> {
  if (name === undefined && options.from === undefined)
    throw new Error('Give a FILE to import, or --from ID to start from a lexicon.');
  const withoutReading = readingOfExclusions(options, name !== undefined);
  [options, withoutReading].forEach(checkReading);
  const work = (): Promise<void> => importInto(dataDir, name, options, withoutReading);
  // The lock is taken before any lexicon is opened, so that `--from` sees the words of an import of
  // the same id that was still running.
  await (options.dryRun ? work() : whileLocked(dataDir, readId(options.id), work));
}

async function importInto(
  dataDir: string,
  name: string | undefined,
  options: ImportOptions,
  withoutReading: ReadOptions,
): Promise<void> {
  const catalog = new Catalog().refresh(dataDir);
  const id = requireFreeId(catalog, options.id);
  const target = lexiconFile(dataDir, id);
  const isNew = !existsSync(target);
  if (id === NO_LEXICON && isNew)
    throw new Error(`lexicon=${id} means that no word is judged. Choose another id.`);
  const [base, definitionSource] = [options.from, options.definitionsFrom].map((other) =>
    other === undefined ? undefined : requireInstalled(catalog, other),
  );
  const named =
    options.variant ?? (base ? undefined : await variantOfGraph(dataDir, name ?? '', options));
  const tiles = chooseTiles(dataDir, named, base);
  if (isFamily(id) && !isInDefaultLanguage(tiles))
    throw new Error(
      `${id} is an English list, and these tiles are ${languageOf(tiles)}. Choose another id; TILEJUDGE_LEXICON makes it the service's default.`,
    );
  const plan: ImportPlan = {
    ...tiles,
    target: options.dryRun ? undefined : target,
    nameOf: (list) =>
      options.name ??
      (base?.id === id ? nameOfChanged(base, name, options) : nameOfNew(id, tiles, base, list)),
    defaultOrder: orderOfImport(catalog.lexicons, { id, ...tiles }, options.default ?? false),
    file: name,
    reading: options,
    usualEncoding: options.encoding,
    force: options.force,
    base,
    definitionSource,
    without: options.without ?? [],
    withoutReading,
    wiktionaryFile: options.definitions,
    frequencyFile: options.frequencies,
    keepProperNouns: options.keepProperNouns,
    // The import recognises an English list by comparing it with this lexicon. `sowpods` is not
    // used, because the operator may have replaced that id with a small list.
    english: catalog.find('csw07'),
    onProgress: (stage) => console.error(printable(`${stage}…`)),
  };
  const report = await importLexicon(plan).catch((cause: unknown) => {
    throw explain(cause, plan, options);
  });
  const { wordCount, definedCount, sha256 } = report.metadata;
  const [done, planned] =
    isNew && !isFamily(id) ? ['Imported', 'Would import'] : ['Replaced', 'Would replace'];
  print([
    ...describeImport(report, plan),
    ...describePlace(catalog, id, plan, sha256),
    `${options.dryRun ? planned : done} ${id}: ${figure(wordCount)} words, ${figure(definedCount)} with a definition.`,
    ...(options.dryRun ? ['This was a dry run, so nothing was changed.'] : []),
  ]);
}

function checkReading({ format, encoding }: ReadOptions): void {
  if (format !== undefined && !Object.hasOwn(FORMATS, format))
    throw new Error(
      `There is no format ${quoted(format)}; choose ${listed(Object.keys(FORMATS), 'or')}.`,
    );
  if (encoding !== undefined && !encodingCalled(encoding))
    throw new Error(
      `There is no encoding ${quoted(encoding)}; some are utf-8, windows-1250, iso-8859-15 and macintosh.`,
    );
}

/**
 * The default name of a new lexicon. Players see the name, so it gives the language of a list that
 * is not English, and warns if the list is only a spelling dictionary.
 */
function nameOfNew(id: string, tiles: Tiles, base?: Lexicon, list?: ReadList): string {
  const language = languageOf(tiles);
  const isInstalled =
    list && existsSync(list.file) && realpathSync(list.file).startsWith('/usr/share/dict/');
  const isLarge = list !== undefined && list.wordCount > 10_000;
  if (!base && (isInstalled || (isLarge && list.isOrdinaryDictionary)))
    return `${language} spelling dictionary (not a tournament list)`;
  if (isInDefaultLanguage(tiles)) return id;
  const isGraph = list !== undefined && list.encoding === undefined;
  return `${language} word list (${isGraph ? path.basename(list.file).split('.')[0] : id})`;
}

/**
 * Adds "amended" to the name of a published or built-in list when an import adds or removes words,
 * since the plain name would no longer be true.
 */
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

/**
 * The id of the variant that a DAWG or KWG file's letters or file name suggest. Undefined for other
 * formats, or if no variant matches.
 */
async function variantOfGraph(
  dataDir: string,
  file: string,
  { format = graphFormatOfName(file) }: ReadOptions,
): Promise<string | undefined> {
  if (format !== 'dawg' && format !== 'kwg') return undefined;
  const variants = [...loadVariants(dataDir).values()];
  const readLetters = async (): Promise<string[]> =>
    readDawgHeader((await loadFile(file)).bytes).letters;
  const letters = format === 'dawg' ? await inFile(file, WORD_LIST, readLetters) : [];
  return (variantOfLetters(letters, variants) ?? variantOfName(file, variants))?.id;
}

function chooseTiles(dataDir: string, named: string | undefined, base?: Lexicon): Tiles {
  // The operator's variant files are read only if needed, so that a broken variant file does not
  // stop an import that uses the default tiles.
  const needsOwn = named !== undefined || (base && !isInDefaultLanguage(base.metadata));
  const installed = loadVariants(needsOwn ? dataDir : undefined);
  const variants = [...installed.values()];
  if (base && named === undefined) {
    const { variant, language } = base.metadata;
    // The variant's alphabet is preferred because it has the spelling rules, which a lexicon file
    // does not store.
    const own = needsOwn ? installed.get(variant ?? '') : undefined;
    const alphabet = own?.alphabet.covers(base.alphabet) ? own.alphabet : base.alphabet;
    return { variant, language, alphabet, variants, areTilesChosen: true };
  }
  const wanted = named ?? 'classic';
  const chosen = installed.get(wanted.trim().toLowerCase());
  if (!chosen)
    throw new Error(
      `There is no variant ${quoted(wanted)}; choose ${listed([...installed.keys()], 'or')}.`,
    );
  const { id, language, alphabet } = chosen;
  return { variant: id, language, alphabet, variants, areTilesChosen: named !== undefined };
}
