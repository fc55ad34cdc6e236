// From a file to its words, or to the reason why the import stops.
import { findForeignWord } from '../../notation/encoding';
import { isInDefaultLanguage, languageOf } from '../../rules/language';
import { quoted } from '../../rules/wording';
import { chooseReading } from './choose-reading';
import type { ListFile } from './list-file';
import { FormatError, type ReadOptions, type SkipReason } from './reading';
import { selectWords, type Selection, type SelectOptions } from './select';
import { Source } from './source';

export interface ReadList extends Selection {
  readonly file: string;
  readonly format: string;
  readonly column?: string;
  /** Undefined for a word graph. */
  readonly encoding?: string;
  readonly wordCount: number;
}

/** So much is skipped that the file is most likely not what it was taken for. */
export class LostLinesError extends Error {
  constructor(
    readonly list: ReadList,
    why: string,
  ) {
    super(`${list.file} was not imported: ${why}.`);
  }
}

/** No word is lost with these. */
const HARMLESS: readonly SkipReason[] = ['blank', 'heading', 'duplicate', 'filtered'];

export function readList(file: ListFile, options: ReadOptions, context: SelectOptions): ReadList {
  const source = new Source(file, context, options);
  const { entries, format, options: chosen } = chooseInOwnLetters(source, options);
  const selection = selectWords(entries, context);
  const list = {
    ...selection,
    file: file.name,
    format,
    column: chosen?.column,
    encoding: source.encoding,
    wordCount: selection.words.size,
  };
  if (list.wordCount === 0)
    throw new LostLinesError(list, 'it holds no word that the tiles can spell');
  const why = context.force ? undefined : findLoss(list, context);
  if (why) throw new LostLinesError(list, why);
  return list;
}

/** A wrong encoding is named before any doubt about the format, since the encoding may be the doubt's cause. */
function chooseInOwnLetters(
  source: Source,
  options: ReadOptions,
): ReturnType<typeof chooseReading> {
  try {
    return chooseReading(source, options);
  } finally {
    requireOwnLetters(source);
  }
}

/** Unicode shows its own faults, but any bytes can be read in an encoding of one byte a character. */
function requireOwnLetters(source: Source): void {
  const { encoding = 'utf-8', context } = source;
  if (context.force || /^utf/i.test(encoding)) return;
  const foreign = findForeignWord(source.text, context.alphabet, isInDefaultLanguage(context));
  if (foreign === undefined) return;
  throw new FormatError(
    `read as ${encoding}, it has ${quoted(foreign)}, which ${languageOf(context)} cannot spell. Name its encoding with --encoding, ` +
      'such as utf-8, windows-1250, iso-8859-15 or macintosh, or add --force if the word is right',
  );
}

function findLoss(
  { skipped, wordCount }: ReadList,
  { alphabet }: SelectOptions,
): string | undefined {
  const countOf = (reason: SkipReason): number => skipped.get(reason)?.count ?? 0;
  const isOver = (reason: SkipReason, share: number): boolean =>
    countOf(reason) > wordCount * share;
  const lost = [...skipped.keys()].filter((reason) => !HARMLESS.includes(reason));
  if (isOver('garbled', 0))
    return 'some of its words have damaged characters, as a wrong encoding leaves them';
  // A large dictionary has a few entries such as (s)he.
  if (isOver('unread', 0.001)) return 'some of its lines are not understood';
  if (countOf('other-letters') > 4 && isOver('other-letters', 0.05))
    return 'many of its words have letters that these tiles lack';
  if (alphabet.longest > 1 && isOver('not-letters', 0.01))
    return 'some of its words have digits or signs, which may stand for tiles of several letters; write those tiles out';
  if (countOf('not-letters') > 4 && isOver('not-letters', 0.1))
    return 'many of its words have digits or signs';
  const isMostLost = lost.reduce((sum, reason) => sum + countOf(reason), 0) > wordCount;
  return isMostLost ? 'most of its lines would be skipped' : undefined;
}
