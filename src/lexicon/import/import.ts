import type { Alphabet } from '../../rules/alphabet';
import { listed } from '../../rules/wording';
import { englishDefinitions } from '../english-definitions';
import type { Metadata } from '../format';
import { frequenciesOf, hasEnglishFrequencies } from '../frequencies';
import type { Lexicon } from '../lexicon';
import { WordSet } from '../word-set';
import { writeLexicon } from '../write';
import { readFrequencies, type CountedWords } from './frequency-file';
import { findEnglishFrequencies, gatherDefinitions } from './gather';
import { inFile, loadFile } from './list-file';
import { readList, type ReadList } from './read-list';
import type { ReadContext, ReadOptions } from './reading';
import { readWiktionary, type Wiktionary } from './wiktionary/read';

export interface ImportPlan extends ReadContext, Pick<Metadata, 'variant' | 'defaultOrder'> {
  /** Left out for a dry run. */
  readonly target?: string;
  readonly nameOf: (list?: ReadList) => string;
  readonly file?: string;
  readonly reading: ReadOptions;
  /** A lexicon whose words, definitions and frequencies the new one starts with. */
  readonly base?: Lexicon;
  /** A lexicon that lends its definitions to words that have none. */
  readonly definitionSource?: Lexicon;
  /** Files of words to leave out, and how to read them. */
  readonly without: readonly string[];
  readonly withoutReading: ReadOptions;
  readonly wiktionaryFile?: string;
  readonly frequencyFile?: string;
}

export interface Exclusion extends ReadList {
  readonly removed: number;
}

export interface ImportReport {
  readonly metadata: Metadata;
  readonly list?: ReadList;
  readonly exclusions: readonly Exclusion[];
  readonly wiktionary?: Wiktionary;
  readonly counted?: CountedWords;
}

export const WORD_LIST = 'a word list';

export async function importLexicon(plan: ImportPlan): Promise<ImportReport> {
  const { file, variant, language, defaultOrder, alphabet, base, onProgress } = plan;
  const { frequencyFile, wiktionaryFile } = plan;
  const read = <T>(name: string, role: string, work: () => T): Promise<Awaited<T>> => {
    onProgress?.(`Reading ${name}`);
    return inFile(name, role, work);
  };
  const readWords = (name: string, how: ReadOptions, context: ReadContext): Promise<ReadList> =>
    read(name, WORD_LIST, async () => readList(await loadFile(name), how, context));
  const list = file === undefined ? undefined : await readWords(file, plan.reading, plan);
  let words = list?.words ?? new WordSet();
  if (base) addWordsOf(base, alphabet, words);
  const exclusions: Exclusion[] = [];
  for (const name of plan.without) {
    // A word to leave out counts however it is capitalised.
    const context = { ...plan, keepProperNouns: true, areTilesChosen: true };
    const left = await readWords(name, plan.withoutReading, context);
    const before = words;
    words = new WordSet();
    for (const word of before) if (!left.words.has(word)) words.add(word);
    exclusions.push({ ...left, removed: before.size - words.size });
  }
  if (words.size === 0) throw new Error('No word is left to import.');

  const counted =
    frequencyFile === undefined
      ? undefined
      : await read(frequencyFile, 'word frequencies', async () =>
          readFrequencies(await loadFile(frequencyFile), words, plan),
        );
  const wiktionary =
    wiktionaryFile === undefined
      ? undefined
      : await read(wiktionaryFile, "Wiktionary's definitions", () =>
          readWiktionary(wiktionaryFile, words, plan),
        );
  const english = findEnglishFrequencies(words, plan);
  // The built-in counts also cover the words that a file adds.
  const inherited =
    base && !(english && hasEnglishFrequencies(base)) ? frequenciesOf(base) : undefined;
  const name = plan.nameOf(list);
  const lender = plan.definitionSource ?? base;
  const [store, borrows] = [wiktionary?.store, english !== undefined];
  const sensesOf = gatherDefinitions({ name, list, lender, wiktionary: store, borrows });
  const metadata = writeLexicon(plan.target, {
    name,
    variant,
    language,
    // A file may have brought the newer words.
    age: list ? undefined : base?.metadata.age,
    defaultOrder,
    alphabet,
    words,
    sensesOf,
    canBorrow: english && englishDefinitions().defines,
    frequencies: counted?.frequencies ?? inherited ?? english,
    onProgress,
  });
  store?.close();
  return { metadata, list, exclusions, counted, wiktionary };
}

function addWordsOf(base: Lexicon, alphabet: Alphabet, words: WordSet): void {
  if (!alphabet.covers(base.alphabet))
    throw new Error(
      `${base.id} uses ${listed(alphabet.lacks(base.alphabet))}, for which the variant has no tile.`,
    );
  for (const word of base.words()) words.add(alphabet.readSpelled(word) ?? []);
}
