// A word and its count on each line, in either order.
import path from 'node:path';
import { quoted } from '../../rules/wording';
import type { Frequencies } from '../frequencies';
import type { WordSet } from '../word-set';
import { loadFile } from './list-file';
import { FormatError, type ReadContext } from './reading';
import { Source } from './source';
import { isEmpty } from './text/shapes';

export interface CountedWords {
  readonly frequencies: Frequencies;
  readonly encoding?: string;
  /** How many words of the list have a count. */
  readonly countedCount: number;
}

const NUMBER = /^\d[\d.,']*(?:e[-+]?\d+)?$/i;
/** A whole number, perhaps with signs between its thousands. */
const WHOLE_NUMBER = /^\d+$|^[1-9]\d{0,2}(?:[.,']\d{3})+$/;
const LONGEST_HEADING = 50;
/** A word is common if it has this share of the file's total, as with the built-in frequencies. */
const COMMON_SHARE = 0.3e-6;
/** A small corpus has no word so rare, so the rarest words, up to this share, are never common. */
const RARE_SHARE = 0.005;

/** The count is the first number after the word or, if there is none, the last before it. */
function splitLine(text: string): [word: string, count: string] | undefined {
  const delimiter = /[\t;]/.test(text)
    ? /[\t;]/
    : /^[^\s,]*\s+\S/.test(text) && !/,\s|,\D|\D,/.test(text)
      ? /\s+/
      : /,(?![\d,]*"(?:,|$))/;
  const cells = text.split(delimiter).map((cell) => cell.replaceAll('"', '').trim());
  const at = cells.findIndex((cell) => cell !== '' && !NUMBER.test(cell));
  const count = cells.slice(at + 1).find((cell) => NUMBER.test(cell)) ?? cells.slice(0, at).at(-1);
  // Where only spaces separate the cells, a second word belongs to a phrase.
  const isPhrase = !/[\t;,]/.test(text) && cells.filter((cell) => !NUMBER.test(cell)).length > 1;
  if (at < 0 || !count || (isPhrase && cells.length > 5)) return undefined;
  return [isPhrase ? '' : cells[at], count];
}

export async function readFrequencies(
  file: string,
  words: WordSet,
  context: ReadContext,
): Promise<CountedWords> {
  // Counts come from running text, in which a foreign word is no sign of a wrong encoding.
  const source = new Source(await loadFile(file), { ...context, force: true }, {});
  const { lines } = source;
  const { alphabet } = context;
  function* pairs(): Generator<[word: string, count: string]> {
    let hasBegun = false;
    for (let index = 0; index < lines.length; index++) {
      const text = lines.at(index).trim().slice(0, 1000);
      if (isEmpty(text)) continue;
      const pair = splitLine(text);
      if (pair?.[0]) yield pair;
      else if (!pair && (hasBegun || index >= LONGEST_HEADING))
        throw new FormatError(`line ${index + 1}, ${quoted(text)}, is not a word and its count`);
      hasBegun ||= Boolean(pair?.[0]);
    }
  }
  let [areWhole, areRanks, rank] = [true, true, 0];
  for (const [, count] of pairs()) {
    areWhole &&= WHOLE_NUMBER.test(count);
    areRanks &&= parseFloat(count) === ++rank;
  }
  if (rank === 0) throw new FormatError('no line has a word and its count');
  if (areRanks && rank > 3)
    throw new FormatError('its numbers are ranks, 1, 2, 3 and so on, and not counts');

  const counts: Record<string, number | undefined> = {};
  let total = 0;
  for (const [written, figure] of pairs()) {
    const count = Number(areWhole ? figure.replace(/\D/g, '') : figure.replace(',', '.'));
    if (!Number.isFinite(count))
      throw new FormatError(`the count of ${quoted(written)}, ${quoted(figure)}, is not a number`);
    total += count;
    const letters = alphabet.split(written);
    if (!letters || !words.has(letters)) continue;
    // Words that differ only in case or accents are one word in tiles.
    const word = alphabet.spell(letters);
    counts[word] = (counts[word] ?? 0) + count;
  }
  const rising = Float64Array.from(Object.values(counts), Number).sort().filter(Boolean);
  if (rising.length === 0) throw new FormatError('it counts no word of the list');
  let rare = rising.reduce((sum, count) => sum + count) * RARE_SHARE;
  const firstCommon = rising.find((count) => (rare -= count) < 0) ?? 0;
  const commonFrom = Math.max(firstCommon, total * COMMON_SHARE);
  const common = Object.keys(counts).filter((word) => (counts[word] ?? 0) >= commonFrom);
  const frequencies = { credit: path.basename(file), counts, common, total };
  return { frequencies, encoding: source.encoding, countedCount: rising.length };
}
