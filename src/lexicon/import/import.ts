// Puts a lexicon together from a file, an installed lexicon, Wiktionary and word counts.
import path from 'node:path';
import { isInDefaultLanguage } from '../../rules/language';
import { listed } from '../../rules/wording';
import { englishDefinitions } from '../english-definitions';
import type { Metadata } from '../format';
import { frequenciesOf, hasEnglishFrequencies, readEnglishFrequencies } from '../frequencies';
import type { Frequencies } from '../frequencies';
import type { Lexicon } from '../lexicon';
import { isFromWiktionary, type SenseFinder } from '../senses';
import { WordSet } from '../word-set';
import { writeLexicon } from '../write';
import { readFrequencies, type CountedWords } from './frequency-file';
import { inFile, loadFile } from './list-file';
import { readList, type ReadList } from './read-list';
import type { ReadContext, ReadOptions } from './reading';
import { sampleWords, shareOf } from './text/shapes';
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

export interface ImportReport {
  readonly metadata: Metadata;
  readonly list?: ReadList;
  readonly exclusions: (ReadList & { readonly removed: number })[];
  readonly wiktionary?: Wiktionary;
  readonly counted?: CountedWords;
}

export const WORD_LIST = 'a word list';

export async function importLexicon(plan: ImportPlan): Promise<ImportReport> {
  const { file, frequencyFile, wiktionaryFile, alphabet, base } = plan;
  const read = <T>(name: string, role: string, work: () => Promise<T>): Promise<T> => {
    plan.onProgress?.(`Reading ${name}`);
    return inFile(name, role, work);
  };
  const readWords = (name: string, how: ReadOptions, context: ReadContext): Promise<ReadList> =>
    read(name, WORD_LIST, async () => readList(await loadFile(name), how, context));

  const list = file === undefined ? undefined : await readWords(file, plan.reading, plan);
  let words = list?.words ?? new WordSet();
  if (base && !alphabet.covers(base.alphabet))
    throw new Error(
      `${base.id} uses ${listed(alphabet.lacks(base.alphabet))}, for which the variant has no tile.`,
    );
  for (const word of base?.words() ?? []) words.add(alphabet.readSpelled(word) ?? []);
  const exclusions: ImportReport['exclusions'] = [];
  for (const name of plan.without) {
    // A word to leave out counts however it is capitalised.
    const context = { ...plan, keepProperNouns: true, areTilesChosen: true };
    const unwanted = await readWords(name, plan.withoutReading, context);
    const before = words;
    words = new WordSet();
    for (const word of before) if (!unwanted.words.has(word)) words.add(word);
    exclusions.push({ ...unwanted, removed: before.size - words.size });
  }
  if (words.size === 0) throw new Error('No word is left to import.');

  let counted: CountedWords | undefined;
  if (frequencyFile !== undefined)
    counted = await read(frequencyFile, 'word frequencies', () =>
      readFrequencies(frequencyFile, words, plan),
    );
  let wiktionary: Wiktionary | undefined;
  if (wiktionaryFile !== undefined)
    wiktionary = await read(wiktionaryFile, "Wiktionary's definitions", () =>
      readWiktionary(wiktionaryFile, words, plan),
    );
  const english = findEnglishFrequencies(words, plan);
  // The built-in counts replace the base's copy of them, which lacks the words that a file adds.
  const inherited =
    base && !(english && hasEnglishFrequencies(base)) ? frequenciesOf(base) : undefined;
  const metadata = writeLexicon(plan.target, {
    name: plan.nameOf(list),
    variant: plan.variant,
    language: plan.language,
    // The base's age no longer applies once a file may have added newer words.
    age: list ? undefined : base?.metadata.age,
    defaultOrder: plan.defaultOrder,
    alphabet,
    words,
    sensesOf: gatherDefinitions(plan, list, wiktionary, english !== undefined),
    canBorrow: english && englishDefinitions().defines,
    frequencies: counted?.frequencies ?? inherited ?? english,
    onProgress: plan.onProgress,
  });
  wiktionary?.store.close();
  return { metadata, list, exclusions, counted, wiktionary };
}

/** An English list borrows the built-in definitions when it is used, so those are not copied. */
function gatherDefinitions(
  plan: ImportPlan,
  list: ReadList | undefined,
  wiktionary: Wiktionary | undefined,
  isEnglish: boolean,
): SenseFinder | undefined {
  const lender = plan.definitionSource ?? plan.base;
  const lends = isEnglish
    ? lender?.metadata.definitionSources.length
    : lender?.metadata.definedCount;
  if (!list?.definitions.size && !lends && !wiktionary) return undefined;
  const credit = `${plan.nameOf(list)} (${path.basename(list?.file ?? '')})`;
  const source = { name: credit, credit };
  return (word) => {
    const inList = list?.definitions.get(word)?.map(({ definition: text = '', details }) => ({
      lemma: word,
      labels: [],
      source,
      ...details,
      text,
    }));
    const own = inList ?? (isEnglish ? lender?.ownSenses(word) : lender?.senses(word)) ?? [];
    const added = wiktionary?.store.sensesOf(word) ?? [];
    if (added.length === 0) return own;
    // A newer Wiktionary replaces what an older one said of the word.
    return [...own.filter((sense) => !isFromWiktionary(sense)), ...added];
  };
}

/** The built-in frequencies, if the list is mostly English or has most of the commonest words. */
function findEnglishFrequencies(words: WordSet, plan: ImportPlan): Frequencies | undefined {
  const { english, alphabet } = plan;
  if (!english?.alphabet.covers(alphabet) || !isInDefaultLanguage(plan)) return undefined;
  const frequencies = readEnglishFrequencies();
  const sample = sampleWords(words, words.size, 2000).map((word) => alphabet.spell(word));
  const commonest = Object.keys(frequencies.counts).slice(0, 500);
  const isEnglish =
    shareOf(sample, (word) => english.has(word)) >= 0.5 ||
    shareOf(commonest, (word) => words.has(alphabet.readSpelled(word) ?? [])) >= 0.8;
  return isEnglish ? frequencies : undefined;
}
