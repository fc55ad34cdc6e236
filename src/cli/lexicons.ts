import { existsSync, rmSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { propertyOf } from '../errors';
import { Catalog, isBuiltIn } from '../lexicon/catalog';
import { writeWithDefinitions } from '../lexicon/export-file';
import { SKIP_REASONS } from '../lexicon/import/entry';
import { importLexicon, type ImportReport, type ReadFile } from '../lexicon/import/import';
import type { Lexicon } from '../lexicon/lexicon';
import { columns } from '../api/shared/text';
import { ID_PATTERN, ID_RULE } from '../notation/variant';
import { lexiconFile } from '../paths';
import type { Alphabet } from '../rules/alphabet';
import { listed, printable, quoted } from '../rules/wording';
import { loadVariants } from '../server/variant-files';

export interface ImportOptions {
  readonly id: string;
  readonly name?: string;
  readonly from?: string;
  readonly definitionsFrom?: string;
  readonly without?: readonly string[];
  readonly column?: string;
  readonly variant?: string;
  readonly keepProperNouns?: boolean;
}

const figure = (count: number): string => count.toLocaleString('en');

function print(lines: readonly string[]): void {
  console.log(lines.map(printable).join('\n'));
}

function requireOwnId(catalog: Catalog, given: string): string {
  const id = given.toLowerCase();
  const installed = catalog.find(id);
  if (!ID_PATTERN.test(id)) throw new Error(`The id ${quoted(given)} ${ID_RULE}.`);
  if (installed && isBuiltIn(installed))
    throw new Error(`${id} is built in, so it cannot be replaced or removed. Choose another id.`);
  return id;
}

function requireInstalled(catalog: Catalog, id: string): Lexicon {
  const lexicon = catalog.find(id);
  if (lexicon) return lexicon;
  throw new Error(
    `There is no lexicon ${quoted(id)}; those installed are ${listed(catalog.lexicons.map((other) => other.id))}.`,
  );
}

function requireAlphabet(dataDir: string, id: string): Alphabet {
  // The operator's files are read only if needed, so that a bad one stops no other import.
  const variants = loadVariants(loadVariants().has(id.toLowerCase()) ? undefined : dataDir);
  const variant = variants.get(id.toLowerCase());
  if (variant) return variant.alphabet;
  throw new Error(
    `There is no variant ${quoted(id)}; choose ${listed([...variants.keys()], 'or')}.`,
  );
}

export function runImport(dataDir: string, file: string | undefined, options: ImportOptions): void {
  if (file === undefined && options.from === undefined)
    throw new Error('Give a FILE to import, or --from ID to start from a lexicon.');
  const catalog = new Catalog().refresh(dataDir);
  const id = requireOwnId(catalog, options.id);
  const [base, definitionSource] = [options.from, options.definitionsFrom].map((name) =>
    name === undefined ? undefined : requireInstalled(catalog, name),
  );
  const alphabet =
    base && options.variant === undefined
      ? base.alphabet
      : requireAlphabet(dataDir, options.variant ?? 'classic');
  const english = catalog.find('sowpods');
  const target = lexiconFile(dataDir, id);
  const verb = existsSync(target) ? 'Replaced' : 'Imported';
  const report = importLexicon({
    target,
    name: options.name ?? (base?.id === id ? base.metadata.name : id),
    file,
    column: options.column,
    base,
    definitionSource,
    without: options.without ?? [],
    alphabet,
    keepProperNouns: options.keepProperNouns ?? false,
    english: english?.alphabet.covers(alphabet) ? english : undefined,
    onProgress: (stage) => console.error(printable(`${stage}…`)),
  });
  const { wordCount, definedCount, frequencies } = report.metadata;
  print([
    ...describeImport(report, options),
    ...(frequencies ? [] : ['It does not look like English, so it has no word frequencies.']),
    `${verb} ${id}: ${figure(wordCount)} words, ${figure(definedCount)} with a definition.`,
  ]);
}

function describeImport(
  { list, exclusions }: ImportReport,
  { keepProperNouns }: ImportOptions,
): string[] {
  const dropsNames = list?.isOrdinaryDictionary && !keepProperNouns;
  return [
    ...(list ? describeFile(list) : []),
    ...(dropsNames
      ? [
          'It is an ordinary dictionary, so names and abbreviations were left out; --keep-proper-nouns keeps them.',
        ]
      : []),
    ...exclusions.flatMap((read) => [
      ...describeFile(read),
      `Left out ${figure(read.removed)} of them; the others were not in the list.`,
    ]),
  ];
}

function describeFile({ file, format, words, skipped }: ReadFile): string[] {
  const reasons = [...skipped].sort(([, a], [, b]) => b.count - a.count);
  const total = reasons.reduce((sum, [, { count }]) => sum + count, 0);
  const rows = reasons.map(([reason, { count, example }]) => [
    '',
    figure(count),
    SKIP_REASONS[reason],
    `first on line ${example.line}${example.word === '' ? '' : `: ${quoted(example.word)}`}`,
  ]);
  return [
    `Read ${file} as ${format}: ${figure(words.size)} words, ${figure(total)} ${total === 1 ? 'line' : 'lines'} skipped.`,
    ...columns(rows, 'lrll'),
  ];
}

export function runList(dataDir: string): void {
  const { lexicons, damaged } = new Catalog().refresh(dataDir);
  const rows = lexicons.map((lexicon) => [
    lexicon.id,
    figure(lexicon.metadata.wordCount),
    lexicon.metadata.name,
    isBuiltIn(lexicon) ? 'built in' : lexicon.file,
  ]);
  print([
    ...columns([['Id', 'Words', 'Name', 'File'], ...rows], 'lrll'),
    ...damaged.map(({ message, file }) => `${message} (${file})`),
  ]);
}

export async function runExport(
  dataDir: string,
  id: string,
  { definitions }: { definitions?: boolean },
): Promise<void> {
  const lexicon = requireInstalled(new Catalog().refresh(dataDir), id);
  const lines = definitions ? [...writeWithDefinitions(lexicon)] : lexicon.words();
  // A reader such as `head` may stop early, which is no failure.
  await pipeline(Readable.from(`${lines.join('\n')}\n`), process.stdout).catch((error: unknown) => {
    if (propertyOf(error, 'code') !== 'EPIPE') throw error;
  });
}

export function runRemove(dataDir: string, given: string): void {
  const catalog = new Catalog().refresh(dataDir);
  const id = requireOwnId(catalog, given);
  const file = lexiconFile(dataDir, id);
  if (!existsSync(file)) requireInstalled(catalog, id);
  catalog.close();
  rmSync(file);
  print([`Removed ${id}.`]);
}
