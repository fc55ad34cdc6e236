// The formats that an import reads. `--format`, its help and the docs all follow this table.
import { isExport, readExportFile } from '../export-file';
import { readDawg } from './graph/dawg';
import { readKwg } from './graph/kwg';
import { graphFormatOf } from './graph/tiles';
import { readJson, readJsonLines } from './json';
import type { Reading, ReadOptions } from './reading';
import { isScrabble3d, readScrabble3d } from './scrabble3d';
import type { Source } from './source';
import { readCsv, readTable } from './text/csv';
import { readDefinitions } from './text/definitions';
import type { Body } from './text/lines';
import { shareOf } from './text/shapes';
import { readRows, readWords } from './text/words';

export interface Format {
  /** Completes "Read FILE as". */
  readonly title: string;
  /** Whether the file bears this format's signature. If it does, no other format is tried. */
  readonly claims?: (source: Source) => boolean;
  readonly hasColumns?: boolean;
  /** It fits almost any file, so it is offered as a choice, and taken only if it is asked for. */
  readonly isLastResort?: boolean;
  readonly read: (source: Source, options: ReadOptions) => Reading[];
}

/** Reads below each heading that the file may have. */
const belowHeading =
  (read: (body: Body, options: ReadOptions) => Reading[]): Format['read'] =>
  ({ bodies }, options) =>
    bodies.flatMap((body) =>
      read(body, options).map((reading) => ({
        ...reading,
        options: { ...reading.options, skipLines: bodies.length > 1 ? body.start : undefined },
      })),
    );

/** Its first line counts its stems, many of which have flags for their endings. */
export const isHunspell = ({ text }: Source): boolean =>
  /^\d+\s*\n/.test(text) &&
  shareOf(text.slice(0, 20_000).split('\n'), (line) => /^[^\s/]+\/\S/.test(line)) > 0.1;

const startsLikeJson = ({ text }: Source): boolean =>
  /^(?:\[\s*["{[\]]|\{\s*["}])/.test(text.trimStart().slice(0, 1000));

/** Its first line is a whole value, and either another follows or it is one word's record. */
const isJsonLines = ({ text }: Source): boolean =>
  /^(?:\{.*\}|\[["\d].*\])\s*\n\s*[{[]|^\{\s*"word"\s*:\s*"[^" ]*".*\}\s*$/.test(
    text.trimStart().slice(0, 1_000_000),
  );

export const FORMATS: Readonly<Record<string, Format>> = {
  dawg: {
    title: "Quackle's word graph",
    claims: ({ file }) => graphFormatOf(file) === 'dawg',
    read: readDawg,
  },
  kwg: {
    title: "Woogles' word graph",
    claims: ({ file }) => graphFormatOf(file) === 'kwg',
    read: readKwg,
  },
  export: {
    title: "Tilejudge's export with definitions",
    claims: ({ text }) => isExport(text),
    read: ({ text }) => [readExportFile(text)],
  },
  jsonl: {
    title: 'JSON Lines',
    claims: isJsonLines,
    hasColumns: true,
    read: ({ text }, options) => readJsonLines(text, options),
  },
  json: {
    title: 'JSON',
    claims: startsLikeJson,
    hasColumns: true,
    read: ({ text }, options) => readJson(text, options),
  },
  scrabble3d: {
    title: "Scrabble3D's dictionary",
    claims: ({ text }) => isScrabble3d(text),
    read: ({ lines }) => readScrabble3d(lines),
  },
  words: { title: 'a word on each line', read: belowHeading(readWords) },
  csv: { title: 'CSV', hasColumns: true, read: belowHeading(readCsv) },
  rows: { title: 'several words on each line', read: belowHeading(readRows) },
  definitions: { title: 'words with their definitions', read: belowHeading(readDefinitions) },
  table: {
    title: 'a plain table',
    hasColumns: true,
    isLastResort: true,
    read: belowHeading(readTable),
  },
};
