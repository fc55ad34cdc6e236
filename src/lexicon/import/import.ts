import { readFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf, propertyOf } from '../../errors';
import type { Alphabet } from '../../rules/alphabet';
import { listed } from '../../rules/wording';
import type { Metadata, Sense } from '../format';
import { readEnglishFrequencies, type Frequencies } from '../frequencies';
import type { Lexicon } from '../lexicon';
import { writeLexicon } from '../write';
import { shareOf } from './entry';
import { readList } from './list-file';
import { selectWords, type Selection, type SelectOptions } from './select';

export interface ImportPlan extends SelectOptions {
  readonly target: string;
  readonly name: string;
  readonly file?: string;
  readonly column?: string;
  /** A lexicon whose words and definitions the new one starts with. */
  readonly base?: Lexicon;
  /** A lexicon that lends its definitions to words that have none. */
  readonly definitionSource?: Lexicon;
  /** Files of words to leave out. */
  readonly without: readonly string[];
  readonly onProgress: (stage: string) => void;
}

export interface ReadFile extends Selection {
  readonly file: string;
  readonly format: string;
}

export interface ImportReport {
  readonly metadata: Metadata;
  readonly list?: ReadFile;
  readonly exclusions: readonly (ReadFile & { readonly removed: number })[];
}

export function importLexicon(plan: ImportPlan): ImportReport {
  const { alphabet, base, onProgress } = plan;
  const list = plan.file === undefined ? undefined : readFile(plan.file, plan, plan.column);
  const words = new Set([...(base ? wordsOf(base, alphabet) : []), ...(list?.words.keys() ?? [])]);
  const exclusions = plan.without.map((file) => {
    // A word to leave out counts however it is capitalised.
    const read = readFile(file, { ...plan, keepProperNouns: true });
    return { ...read, removed: [...read.words.keys()].filter((word) => words.delete(word)).length };
  });
  if (words.size === 0) throw new Error('No word is left to import.');

  const metadata = writeLexicon(plan.target, {
    name: plan.name,
    aliases: [],
    alphabet,
    words: [...words],
    sensesOf: gatherDefinitions(plan, list),
    frequencies: chooseFrequencies(words, plan),
    onProgress,
  });
  return { metadata, list, exclusions };
}

function readFile(file: string, plan: ImportPlan, column?: string): ReadFile {
  plan.onProgress(`Reading ${file}`);
  try {
    const { format, entries } = readList(readFileSync(file), column);
    const selection = selectWords(entries, plan);
    if (selection.words.size === 0) throw new Error('it holds no word that the tiles can spell');
    return { ...selection, file, format };
  } catch (cause) {
    const why = propertyOf(cause, 'code') === 'ENOENT' ? 'there is no such file' : messageOf(cause);
    throw new Error(`${file} cannot be read as a word list: ${why}.`, { cause });
  }
}

function wordsOf(base: Lexicon, alphabet: Alphabet): string[] {
  if (alphabet.covers(base.alphabet)) return base.words();
  throw new Error(
    `${base.id} uses ${listed(alphabet.lacks(base.alphabet))}, for which the variant has no tile.`,
  );
}

function gatherDefinitions(
  { base, definitionSource = base, name }: ImportPlan,
  list: ReadFile | undefined,
): (word: string) => Sense[] {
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
    list?.words
      .get(word)
      ?.map(({ definition: text = '', details }) =>
        details ? shared({ ...details, text }) : { lemma: word, text, labels: [], source },
      ) ??
    definitionSource?.senses(word).map(shared) ??
    [];
}

const COMMONEST = 500;
const SAMPLED = 2000;

/** English ones, for a list whose words are mostly English, or that has nearly all the commonest. */
function chooseFrequencies(
  words: ReadonlySet<string>,
  { english }: ImportPlan,
): Frequencies | undefined {
  if (!english) return undefined;
  const frequencies = readEnglishFrequencies();
  const stride = Math.ceil(words.size / SAMPLED);
  const sample = [...words].filter((_, at) => at % stride === 0);
  const commonest = Object.keys(frequencies.counts).slice(0, COMMONEST);
  const isEnglish =
    shareOf(sample, (word) => english.has(word)) >= 0.5 ||
    shareOf(commonest, (word) => words.has(word)) >= 0.8;
  return isEnglish ? frequencies : undefined;
}
