// From a file to its words, or to the reason why the import stops.
import { counted, quoted } from '../../rules/wording';
import { chooseFormat, FORMATS } from './formats';
import type { ListFile } from './list-file';
import type { Offer, ReadContext, ReadOptions, SkipReason } from './reading';
import { UnclearError } from './reading';
import { selectWords, type Selection } from './select';
import { Source } from './source';
import { ordersOf } from './text/shapes';
import { holdsOnlyWords } from './text/words';

export interface ReadList extends Selection {
  readonly file: string;
  readonly format: string;
  readonly column?: string;
  /** Undefined for a word graph. */
  readonly encoding?: string;
  readonly wordCount: number;
}

/** The import stops because the file is unclear, or because too much of `list` would be skipped. */
export class Refusal extends Error {
  readonly file: string;
  /** Empty for a word graph. */
  readonly firstLines: readonly string[];

  constructor(
    source: Source,
    why: string,
    readonly offers: readonly Offer[],
    readonly list?: ReadList,
  ) {
    super(why);
    this.file = source.file.name;
    this.firstLines = source.encoding ? source.lines.slice(0, 6) : [];
  }
}

/** A line that is skipped for one of these reasons loses no word. */
const HARMLESS = ['blank', 'heading', 'duplicate', 'filtered'];
const NO_PLAIN_LAYOUT = 'its lines are not plainly words, words with definitions, or columns';

export function readList(file: ListFile, options: ReadOptions, context: ReadContext): ReadList {
  const source = new Source(file, context, options);
  try {
    const format = chooseFormat(source);
    if (format === undefined) throw new Refusal(source, NO_PLAIN_LAYOUT, offerRows(source));
    const list = readAs(source, format);
    const why = list.wordCount === 0 || !context.force ? findLoss(list, source) : undefined;
    if (why) throw new Refusal(source, why, [], list);
    return list;
  } catch (error) {
    throw error instanceof UnclearError ? new Refusal(source, error.message, error.offers) : error;
  }
}

function readAs(source: Source, format: string): ReadList {
  const { entries, column } = FORMATS[format].read(source);
  const selection = selectWords(entries, source.context);
  const { file, encoding } = source;
  return {
    ...selection,
    file: file.name,
    format,
    column,
    encoding,
    wordCount: selection.words.size,
  };
}

/** Offers `--format rows` if a trial loses nothing. No other format takes every word of a file. */
function offerRows(source: Source): Offer[] {
  const { body } = source;
  // If the first words are sorted or have a separator, the rest of each line may be about them.
  const hasHeadwords =
    body.isSetOff || ordersOf(body.wide.map((line) => body.split(line)[0])).length > 0;
  if (hasHeadwords || !holdsOnlyWords(body)) return [];
  const rows = readAs(source, 'rows');
  if (rows.skipped.has('unknown-sign') || findLoss(rows, source)) return [];
  const gives = `${counted(rows.wordCount, 'word')}: all that its lines hold`;
  return [{ options: { format: 'rows' }, gives }];
}

function findLoss({ skipped, wordCount, format }: ReadList, source: Source): string | undefined {
  const isOver = (why: SkipReason, share: number, least = 0): boolean =>
    (skipped.get(why)?.count ?? 0) > Math.max(least, wordCount * share);
  const unread = skipped.get('unread')?.example;
  if (unread) return `line ${unread.line}, ${quoted(unread.word)}, does not fit --format ${format}`;
  if (wordCount === 0) return 'it holds no word that the tiles can spell';
  if (isOver('garbled', 0))
    return 'some of its words have damaged characters, as a wrong encoding leaves them';
  // A large dictionary has a few entries such as (s)he.
  if (isOver('unknown-sign', 0.001)) return 'some of its lines are not understood';
  if (isOver('other-letters', 0.05, 4))
    return 'many of its words have letters that these tiles lack';
  if (source.context.alphabet.longest > 1 && isOver('not-letters', 0.01))
    return 'some of its words have digits or signs, which may stand for tiles of several letters; write those tiles out';
  if (isOver('not-letters', 0.1, 4)) return 'many of its words have digits or signs';
  if (isOver('merged', 0.5)) return 'different lines give one word, so the words are elsewhere';
  const lost = [...skipped].filter(([why]) => !HARMLESS.includes(why));
  const lostCount = lost.reduce((sum, [, { count }]) => sum + count, 0);
  return lostCount > wordCount ? 'most of its lines would be skipped' : undefined;
}
