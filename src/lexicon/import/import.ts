import { readFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf, propertyOf } from '../../errors';
import type { Alphabet } from '../../rules/alphabet';
import { listed } from '../../rules/wording';
import { englishDefinitions } from '../english-definitions';
import type { Metadata } from '../format';
import { readEnglishFrequencies, type Frequencies } from '../frequencies';
import type { Lexicon } from '../lexicon';
import { requireWritable } from '../replace-file';
import type { Sense } from '../senses';
import { WordSet } from '../word-set';
import { writeLexicon } from '../write';
import type { SkipReason } from './entry';
import { readList } from './list-file';
import { selectWords, type Selection, type SelectOptions } from './select';
import { shareOf } from './shapes';

export interface ImportPlan
  extends SelectOptions, Pick<Metadata, 'name' | 'variant' | 'language' | 'defaultOrder'> {
  readonly target: string;
  readonly file?: string;
  readonly column?: string;
  /** Goes on although most lines are skipped. */
  readonly force: boolean;
  /** A lexicon whose words and definitions the new one starts with. */
  readonly base?: Lexicon;
  /** A lexicon that lends its definitions to words that have none. */
  readonly definitionSource?: Lexicon;
  /** Files of words to leave out. */
  readonly without: readonly string[];
}

export interface ReadFile extends Selection {
  readonly file: string;
  readonly format: string;
  readonly wordCount: number;
}

export interface ImportReport {
  readonly metadata: Metadata;
  readonly list?: ReadFile;
  readonly exclusions: readonly (ReadFile & { readonly removed: number })[];
}

/** The file is most likely not what it was taken for. */
export class MostlySkippedError extends Error {
  constructor(readonly list: ReadFile) {
    super(
      list.wordCount === 0
        ? `${list.file} holds no word that the tiles can spell.`
        : `Most lines of ${list.file} would be skipped, so nothing was imported.`,
    );
  }
}

/** No word is lost with these. */
const HARMLESS: readonly SkipReason[] = ['blank', 'heading', 'duplicate'];

export function importLexicon(plan: ImportPlan): ImportReport {
  const { target, name, variant, language, defaultOrder, alphabet, base, onProgress } = plan;
  requireWritable(path.dirname(target));
  const list = plan.file === undefined ? undefined : readFile(plan.file, plan, plan.column);
  if (list && !plan.force && countLost(list) > list.wordCount) throw new MostlySkippedError(list);
  let words = list?.words ?? new WordSet();
  if (base) addWordsOf(base, alphabet, words);
  const exclusions = plan.without.map((file) => {
    // A word to leave out counts however it is capitalised.
    const read = readFile(file, { ...plan, keepProperNouns: true });
    const before = words;
    words = new WordSet();
    for (const word of before) if (!read.words.has(word)) words.add(word);
    return { ...read, removed: before.size - words.size };
  });
  if (words.size === 0) throw new Error('No word is left to import.');

  const frequencies = chooseFrequencies(words, plan);
  const isEnglish = frequencies !== undefined;
  const metadata = writeLexicon(target, {
    name,
    variant,
    language,
    // A file may have brought the newer words.
    age: list ? undefined : base?.metadata.age,
    defaultOrder,
    alphabet,
    words,
    sensesOf: gatherDefinitions(plan, list, isEnglish),
    canBorrow: isEnglish ? englishDefinitions().defines : undefined,
    frequencies,
    onProgress,
  });
  return { metadata, list, exclusions };
}

const countLost = ({ skipped }: Selection): number =>
  [...skipped].reduce(
    (sum, [reason, { count }]) => sum + (HARMLESS.includes(reason) ? 0 : count),
    0,
  );

function readFile(file: string, plan: ImportPlan, column?: string): ReadFile {
  plan.onProgress?.(`Reading ${file}`);
  let read: ReadFile;
  try {
    const { format, entries } = readList(readFileSync(file), column);
    const selection = selectWords(entries, plan);
    read = { ...selection, file, format, wordCount: selection.words.size };
  } catch (cause) {
    const why = propertyOf(cause, 'code') === 'ENOENT' ? 'there is no such file' : messageOf(cause);
    throw new Error(
      `${file} cannot be read as a word list: ${why}${why.includes('\n') ? '' : '.'}`,
      { cause },
    );
  }
  if (read.wordCount === 0) throw new MostlySkippedError(read);
  return read;
}

function addWordsOf(base: Lexicon, alphabet: Alphabet, words: WordSet): void {
  if (!alphabet.covers(base.alphabet))
    throw new Error(
      `${base.id} uses ${listed(alphabet.lacks(base.alphabet))}, for which the variant has no tile.`,
    );
  for (const word of base.words()) words.add(alphabet.readSpelled(word) ?? []);
}

function gatherDefinitions(
  { base, definitionSource = base, name }: ImportPlan,
  list: ReadFile | undefined,
  borrows: boolean,
): ((word: string) => Sense[]) | undefined {
  if (!list?.definitions.size && !definitionSource?.metadata.definedCount) return undefined;
  // The same sense comes back as a new object for each word that shares it, and should be stored once.
  const senses = new Map<string, Sense>();
  const shared = (sense: Sense): Sense => {
    const key = [sense.lemma, sense.partOfSpeech, sense.labels, sense.source.name, sense.text].join(
      ' ',
    );
    if (!senses.has(key)) senses.set(key, sense);
    return senses.get(key) ?? sense;
  };
  const credit = `${name} (${path.basename(list?.file ?? '')})`;
  const source = { name: credit, credit };
  return (word) =>
    list?.definitions
      .get(word)
      ?.map(({ definition: text = '', details }) =>
        details ? shared({ ...details, text }) : { lemma: word, text, labels: [], source },
      ) ??
    (borrows ? definitionSource?.ownSenses(word) : definitionSource?.senses(word))?.map(shared) ??
    [];
}

const COMMONEST = 500;
const SAMPLED = 2000;

/** English ones, for a list whose words are mostly English, or that has nearly all the commonest. */
function chooseFrequencies(
  words: WordSet,
  { english, alphabet }: ImportPlan,
): Frequencies | undefined {
  if (!english) return undefined;
  const frequencies = readEnglishFrequencies();
  const stride = Math.ceil(words.size / SAMPLED);
  const sample: string[] = [];
  let count = 0;
  for (const word of words) if (count++ % stride === 0) sample.push(alphabet.spell([...word]));
  const commonest = Object.keys(frequencies.counts).slice(0, COMMONEST);
  const isEnglish =
    shareOf(sample, (word) => english.has(word)) >= 0.5 ||
    shareOf(commonest, (word) => words.has(alphabet.readSpelled(word) ?? [])) >= 0.8;
  return isEnglish ? frequencies : undefined;
}
