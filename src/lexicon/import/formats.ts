// The formats that an import reads. `--format`, its help and the docs all follow this table.
import { isExport, readExportFile } from '../export-file';
import { readDawg } from './graph/dawg';
import { readKwg } from './graph/kwg';
import { graphFormatOf } from './graph/tiles';
import { readJson, readJsonLines } from './json';
import { FormatError, type Reading } from './reading';
import { isScrabble3d, readScrabble3d } from './scrabble3d';
import type { Source } from './source';
import { delimiterOf, readTable } from './text/csv';
import type { Body } from './text/lines';
import { sampleOf, shareOf } from './text/shapes';
import { arePlainRows, hasFewPhrases, readDefinitions, readRows, readWords } from './text/words';

/** A `title` completes "Read FILE as". */
export const FORMATS: Record<string, { title: string; read: (source: Source) => Reading }> = {
  dawg: { title: "Quackle's word graph", read: readDawg },
  kwg: { title: "Woogles' word graph", read: readKwg },
  export: { title: "Tilejudge's export", read: ({ text }) => readExportFile(text) },
  jsonl: { title: 'JSON Lines', read: ({ text, options }) => readJsonLines(text, options) },
  json: { title: 'JSON', read: ({ text, options }) => readJson(text, options) },
  scrabble3d: { title: "Scrabble3D's dictionary", read: ({ lines }) => readScrabble3d(lines) },
  words: { title: 'a word on each line', read: ({ body }) => readWords(body) },
  csv: { title: 'CSV', read: ({ body, options }) => readTable(body, options, true) },
  rows: { title: 'several words on each line', read: ({ body }) => readRows(body) },
  definitions: { title: 'words with their definitions', read: ({ body }) => readDefinitions(body) },
  table: { title: 'a plain table', read: ({ body, options }) => readTable(body, options, false) },
};

/** The format that the operator names, or else the one that the file plainly has, if any. */
export function chooseFormat(source: Source): string | undefined {
  const { format: named, column, only } = source.options;
  const graph = graphFormatOf(source.file);
  const format = named ?? graph ?? formatBySignature(source);
  if ((column ?? only) === undefined) return format ?? formatOfLines(source.body);
  if (format === undefined) return delimiterOf(source.body) ? 'csv' : 'table';
  if (['csv', 'table', 'json', 'jsonl'].includes(format)) return format;
  throw new FormatError(`the format ${format} has no columns to choose from`);
}

function formatBySignature({ text }: Source): string | undefined {
  const start = text.slice(0, 1_000_000).trimStart();
  if (isExport(text)) return 'export';
  // JSON Lines has a whole value on its first line and another below, or just one word's record.
  if (/^(?:\{.*\}|\[["\d].*\])\s*\n\s*[{[]|^\{\s*"word"\s*:\s*"[^" ]*".*\}\s*$/.test(start))
    return 'jsonl';
  if (/^(?:\[\s*["{[\]]|\{\s*["}])/.test(start)) return 'json';
  if (isScrabble3d(text)) return 'scrabble3d';
  // Many of Hunspell's stems have flags for their endings, as in `cat/SM`.
  const hasFlags = (line: string): boolean => /^[^\s/:<]+\/[^\s/]+(?:$|\t| \w\w:)/.test(line);
  if (shareOf(sampleOf(start.split('\n')), hasFlags) < 0.15) return undefined;
  throw new FormatError(
    'it is a Hunspell or Aspell dictionary, which has only stems; expand it with its affix file first, as in: unmunch xx.dic xx.aff > words.txt',
  );
}

function formatOfLines(body: Body): string | undefined {
  if (arePlainRows(body)) return 'rows';
  const delimiter = delimiterOf(body);
  // A third column, or a cell that is quoted as a spreadsheet does it, makes a table.
  const hasTwoPlainColumns =
    delimiter === '\t' && !body.wide.some((line) => /\t[^\t]+\t|^"|\t"[^"]*$/.test(line));
  if (body.beside === 'definitions' && (!delimiter || hasTwoPlainColumns)) return 'definitions';
  if (delimiter) return 'csv';
  return body.beside === 'notes' || hasFewPhrases(body) ? 'words' : undefined;
}
