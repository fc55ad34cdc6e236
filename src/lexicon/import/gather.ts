// The definitions and the frequencies of an imported list, from wherever it gets them.
import path from 'node:path';
import { isInDefaultLanguage } from '../../rules/language';
import { readEnglishFrequencies, type Frequencies } from '../frequencies';
import type { Lexicon } from '../lexicon';
import { isFromWiktionary, type Sense, type SenseFinder } from '../senses';
import type { WordSet } from '../word-set';
import type { ReadList } from './read-list';
import type { ReadContext } from './reading';
import { shareOf } from './text/shapes';
import type { WiktionaryStore } from './wiktionary/store';

export interface DefinitionSources {
  /** The list's name, which credits the definitions of its file. */
  readonly name: string;
  readonly list?: ReadList;
  /** It lends its definitions to words that the file does not define. */
  readonly lender?: Lexicon;
  readonly wiktionary?: WiktionaryStore;
  /** Whether the list will borrow the built-in definitions, so that they need no copy. */
  readonly borrows: boolean;
}

export function gatherDefinitions(sources: DefinitionSources): SenseFinder | undefined {
  const { name, list, lender, wiktionary, borrows } = sources;
  const lends = borrows ? lender?.metadata.definitionSources.length : lender?.metadata.definedCount;
  if (!list?.definitions.size && !lends && !wiktionary) return undefined;
  const credit = `${name} (${path.basename(list?.file ?? '')})`;
  const source = { name: credit, credit };
  const ownSenses = (word: string): Sense[] =>
    list?.definitions.get(word)?.map(({ definition: text = '', details }) => ({
      lemma: word,
      labels: [],
      source,
      ...details,
      text,
    })) ??
    (borrows ? lender?.ownSenses(word) : lender?.senses(word)) ??
    [];
  return (word) => {
    const [own, added] = [ownSenses(word), wiktionary?.sensesOf(word) ?? []];
    // A newer Wiktionary replaces what an older one said of the word.
    return added.length === 0
      ? own
      : [...own.filter((sense) => !isFromWiktionary(sense)), ...added];
  };
}

const COMMONEST = 500;
const SAMPLED = 2000;

/** The built-in frequencies, if the words are mostly English or have nearly all the commonest. */
export function findEnglishFrequencies(
  words: WordSet,
  context: ReadContext,
): Frequencies | undefined {
  const { english, alphabet } = context;
  if (!english?.alphabet.covers(alphabet) || !isInDefaultLanguage(context)) return undefined;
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
