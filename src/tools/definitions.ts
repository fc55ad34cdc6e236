// The built-in definitions: WordNet's, with those written for this project where it falls short.
import type { DefinitionSource, Sense } from '../lexicon/format';
import { readRows } from './data-files';
import { senseFinder } from './inflections';
import { OFFENSIVE, PARTS_OF_SPEECH, readWordNet, type Lemmas } from './wordnet';

const NAME = 'Tilejudge, model-written';
const WRITTEN: DefinitionSource = {
  name: NAME,
  credit: `${NAME}: by a language model, and not checked by a lexicographer.`,
};

interface WrittenSenses {
  readonly byWord: ReadonlyMap<string, readonly Sense[]>;
  /** The words whose senses in WordNet are wrong. */
  readonly replaced: ReadonlySet<string>;
}

function readWritten(name: string): WrittenSenses {
  const byWord = new Map<string, Sense[]>();
  const replaced = new Set<string>();
  for (const [marked, partOfSpeech, text, labels = ''] of readRows('definitions', name)) {
    const lemma = marked.replace('!', '');
    if (lemma !== marked) replaced.add(lemma);
    const sense = {
      lemma,
      partOfSpeech,
      text,
      labels: labels.split(', ').filter(Boolean),
      source: WRITTEN,
    };
    byWord.set(lemma, [...(byWord.get(lemma) ?? []), sense]);
  }
  return { byWord, replaced };
}

/** A label that matches no sense is a mistake in the data file, so it stops the build. */
function labelOffensive(wordNet: Lemmas): void {
  for (const [word, start = ''] of readRows('definitions', 'offensive-senses.txt')) {
    const isMeant = ({ text }: Sense): boolean => text.startsWith(start);
    const parts = PARTS_OF_SPEECH.filter((part) => wordNet[part].get(word)?.some(isMeant));
    if (parts.length === 0)
      throw new Error(`WordNet has no sense of ${word} that starts "${start}".`);
    for (const part of parts) {
      const senses = wordNet[part].get(word) ?? [];
      wordNet[part].set(
        word,
        senses.map((sense) =>
          isMeant(sense) ? { ...sense, labels: [...new Set([...sense.labels, OFFENSIVE])] } : sense,
        ),
      );
    }
  }
}

/** Gives, for a list of words, a function from each to its senses. */
export function readDefinitions(): (words: ReadonlySet<string>) => (word: string) => Sense[] {
  const wordNet = readWordNet();
  labelOffensive(wordNet);
  const short = readWritten('short-words.txt');
  const slurs = readWritten('slurs.txt');
  const written: Lemmas = {
    noun: new Map(),
    verb: new Map(),
    adjective: new Map(),
    adverb: new Map(),
  };
  for (const part of PARTS_OF_SPEECH) {
    const inPart = (senses: readonly Sense[]): Sense[] =>
      senses.filter(({ partOfSpeech }) => partOfSpeech === part);
    for (const word of short.replaced) wordNet[part].delete(word);
    for (const [word, senses] of short.byWord)
      if (inPart(senses).length > 0) written[part].set(word, inPart(senses));
    for (const [word, senses] of slurs.byWord) {
      if (inPart(senses).length > 0)
        wordNet[part].set(word, [...(wordNet[part].get(word) ?? []), ...inPart(senses)]);
    }
  }

  return (words) => {
    const [inWordNet, inWritten] = [wordNet, written].map((lemmas) => senseFinder(lemmas, words));
    return (word) => {
      const own = short.byWord.get(word) ?? [];
      const senses = [...own, ...(short.replaced.has(word) ? [] : inWordNet(word))];
      // Suffix rules find too many lemmas among words this short, so they are the last resort.
      return senses.length > 0 ? senses : inWritten(word);
    };
  };
}
