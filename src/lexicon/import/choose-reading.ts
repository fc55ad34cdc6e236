// Tries every format on a file. It is imported if the readings that fit agree on its words.
import { counted, quoted } from '../../rules/wording';
import { FORMATS, isHunspell } from './formats';
import { MAX_ENTRIES, requireAtMost } from './limits';
import {
  ChoiceNeededError,
  FormatError,
  type Choice,
  type ListEntry,
  type Reading,
  type ReadOptions,
} from './reading';
import type { Source } from './source';
import { looksLikeWord, shareOf } from './text/shapes';

export interface ChosenReading extends Reading {
  readonly format: string;
}

interface Account {
  readonly reading: ChosenReading;
  readonly count: number;
  /** Equal for two readings with the same words. */
  readonly hash: number;
  readonly first: readonly string[];
  /** Of readings that agree, the one that keeps most of the definitions is taken. */
  readonly definedLength: number;
  readonly unread?: ListEntry;
  readonly lostCount: number;
}

const SHOWN_WORDS = 4;
const SHOWN_CHOICES = 8;

export function chooseReading(source: Source, options: ReadOptions): ChosenReading {
  const faults: string[] = [];
  const formats = findFormats(source, options);
  const readAs = (format: string): ChosenReading[] => {
    try {
      return FORMATS[format].read(source, options).map((reading) => ({ ...reading, format }));
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      faults.push(error.message);
      return [];
    }
  };
  const lastResorts = formats.filter(
    (format) => FORMATS[format].isLastResort && formats.length > 1,
  );
  let readings = formats.filter((format) => !lastResorts.includes(format)).flatMap(readAs);
  // With a column named, a table is asked for, and it has no delimiter if CSV gave no reading.
  if (options.column !== undefined && readings.length + faults.length === 0)
    readings = lastResorts.splice(0).flatMap(readAs);
  // The operator who names a format has settled its doubts, unless it still leaves a choice.
  const isSettled = options.format !== undefined && readings.length <= source.headingCount;
  const likely = readings.filter(({ doubt }) => isSettled || !doubt).map(accountFor);
  const fitting = likely.filter(({ unread, count }) => count > 0 && !unread);
  const usable = fitting.length === 0 && source.context.force ? likely : fitting;
  // Where the heading is in doubt, the words must be the same wherever it ends.
  const headings = new Set(usable.map(({ reading }) => reading.options?.skipLines));
  if (headings.size === source.headingCount && usable.every(({ hash }) => hash === usable[0].hash))
    return usable.toSorted((a, b) => b.definedLength - a.definedLength)[0].reading;

  const fault = faults.at(0);
  const doubted = isSettled ? [] : readings.filter(({ doubt }) => doubt);
  const others = [...doubted, ...lastResorts.flatMap(readAs)].map(accountFor);
  const choices = [...fitting, ...likely, ...others]
    .filter(
      ({ count, lostCount, first }) => count >= lostCount && shareOf(first, looksLikeWord) >= 0.5,
    )
    .filter(({ hash }, at, all) => all.findIndex((other) => other.hash === hash) === at)
    .slice(0, SHOWN_CHOICES);
  const why =
    (fitting.length > 0 ? describeDifference(fitting) : fault) ??
    [...choices.slice(0, 1), ...likely, ...others].map(describeFault).find(Boolean) ??
    'it holds no word';
  if (choices.length === 0) throw new FormatError(why);
  const message = `${source.file.name} was not imported: ${[...new Set([why, ...faults])].join('; ')}.`;
  throw new ChoiceNeededError(message, choices.map(toChoice));
}

function findFormats(source: Source, { format, column, only }: ReadOptions): string[] {
  const names = Object.keys(FORMATS);
  const named = format ?? names.find((name) => FORMATS[name].claims?.(source));
  if (named === undefined && isHunspell(source))
    throw new FormatError(
      'it is a Hunspell dictionary, which has only stems; expand it with its affix file first, as in: unmunch xx.dic xx.aff > words.txt',
    );
  const formats = (
    named === undefined ? names.filter((name) => !FORMATS[name].claims) : [named]
  ).filter((name) => (column ?? only) === undefined || FORMATS[name].hasColumns);
  if (formats.length > 0) return formats;
  throw new FormatError(`the format ${named} has no columns to choose from`);
}

function accountFor(reading: ChosenReading): Account {
  let [count, hash, definedLength, lostCount] = [0, 0, 0, 0];
  let unread: ListEntry | undefined;
  const first: string[] = [];
  for (const entry of reading.entries()) {
    const { word, skip, definition } = entry;
    if (skip === 'unread') unread ??= entry;
    if (skip === 'unread' || skip === 'phrase') lostCount++;
    if (skip) continue;
    if (count++ < SHOWN_WORDS) first.push(word);
    requireAtMost(count, MAX_ENTRIES, 'words');
    definedLength += definition?.length ?? 0;
    for (let at = 0; at <= word.length; at++)
      hash = Math.imul(hash ^ (at < word.length ? word.charCodeAt(at) : 1), 0x01000193);
  }
  return { reading, count, hash, first, definedLength, unread, lostCount };
}

function describeDifference(accounts: readonly Account[]): string {
  const line = Math.max(...accounts.map(({ reading }) => reading.options?.skipLines ?? -1));
  return line < 0
    ? 'it can be read in more than one way'
    : `line ${Math.max(line, 1)} may be a title or may hold a word`;
}

const describeFault = ({ reading, unread }: Account): string | undefined =>
  reading.doubt ??
  (unread &&
    `line ${unread.line}, ${quoted(unread.word)}, does not fit the format ${reading.format}`);

const toChoice = ({ reading, count, first, unread }: Account): Choice => ({
  options: { format: reading.format, ...reading.options },
  force: unread !== undefined,
  gives:
    `${counted(count, 'word')}: ${first.map(quoted).join(', ')}${count > first.length ? '…' : ''}` +
    (unread ? `; it skips lines such as line ${unread.line}, ${quoted(unread.word)}` : ''),
});
