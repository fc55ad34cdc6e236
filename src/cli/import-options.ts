// The options of `lexicon import`. Every command loads this file, so it imports none of the code
// that reads word lists, which would slow each command's start.
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { ReadOptions } from '../lexicon/import/reading';

type ForExclusions = {
  readonly [Name in keyof ReadOptions as `without${Capitalize<Name>}`]: ReadOptions[Name];
};

export interface ImportOptions extends ReadOptions, ForExclusions {
  readonly id: string;
  readonly name?: string;
  readonly default?: boolean;
  readonly from?: string;
  readonly definitions?: string;
  readonly definitionsFrom?: string;
  readonly frequencies?: string;
  readonly without?: readonly string[];
  readonly variant?: string;
  readonly keepProperNouns?: boolean;
  readonly force?: boolean;
  readonly dryRun?: boolean;
}

function toCount(text: string): number {
  if (/^\d{1,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number, 0 or more.');
}

function toFilter(text: string): string {
  if (/^[^=]+=/.test(text)) return text;
  throw new InvalidArgumentError('It must be a column and a value, such as valid=true.');
}

const toName = (text: string): string => text.trim().toLowerCase();

/**
 * The options that say how a file is read. Each has a hidden counterpart for the `--without` lists,
 * such as `--without-format` for `--format`.
 */
const READING: [flags: string, help: string, read?: (text: string) => unknown][] = [
  [
    'format <format>',
    'its layout: words, definitions, rows, csv, table, json, jsonl, scrabble3d, export, dawg or kwg',
    toName,
  ],
  ['encoding <encoding>', 'its text encoding, such as windows-1250', toName],
  [
    'column <column>',
    "where the words are: a column's title or number from 1, or a JSON key; commas join several",
  ],
  ['only <column=value>', 'take only the rows with this value', toFilter],
  ['skip-lines <count>', 'how many lines its heading has', toCount],
];

export function addImportOptions(command: Command): Command {
  command
    .argument('[file]', 'text, CSV, JSON, or a .dawg or .kwg file, gzipped or not')
    .requiredOption(
      '--id <id>',
      'what requests will call it; sowpods or twl replaces that built-in list',
    )
    .option('--default', "make it its language's default list")
    .option('--name <name>', 'its name and edition, shown in rulings')
    .option(
      '--variant <id>',
      'whose tiles spell the words, and so their language (default classic)',
    )
    .option('--from <id>', "start from an installed lexicon's words and definitions")
    .option(
      '--without <file>',
      'leave out the words of this list; may be repeated',
      (file, files: string[] = []) => [...files, file],
    )
    .option('--definitions <file>', 'add meanings from Wiktionary, as kaikki.org publishes it')
    .option('--definitions-from <id>', "give words without a definition an installed lexicon's")
    .option('--frequencies <file>', 'a word and its count on each line, to tell the common words')
    .option('--keep-proper-nouns', "keep an ordinary dictionary's names and abbreviations")
    .option('--force', 'go on even if lines are lost, or the encoding or the tiles seem wrong')
    .option('--dry-run', 'give the report, and change nothing');
  for (const [flags, help, read = String] of READING) {
    command.addOption(new Option(`--${flags}`, help).argParser(read));
    command.addOption(new Option(`--without-${flags}`).argParser(read).hideHelp());
  }
  return command.addHelpText(
    'after',
    '\nThe last five options have twins for the --without lists, such as --without-format.',
  );
}

/**
 * How to read the `--without` lists. If the import has no main file, the plain options such as
 * `--format` apply to these lists too.
 */
export function readingOfExclusions(options: ImportOptions, hasFile: boolean): ReadOptions {
  const plain: ReadOptions = hasFile ? {} : options;
  return {
    format: options.withoutFormat ?? plain.format,
    encoding: options.withoutEncoding ?? plain.encoding,
    column: options.withoutColumn ?? plain.column,
    only: options.withoutOnly ?? plain.only,
    skipLines: options.withoutSkipLines ?? plain.skipLines,
  };
}
