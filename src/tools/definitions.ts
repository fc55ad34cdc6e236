// The built-in definitions: WordNet's, with those written for this project where it falls short.
import type { DefinitionSource, Sense } from '../lexicon/senses';
import { readRows } from './data-files';
import { formsOf, senseFinder, withoutS } from './inflections';
import { OFFENSIVE, PARTS_OF_SPEECH, readWordNet, type CountedSense, type Lemmas } from './wordnet';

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

function readWritten(...names: string[]): WrittenSenses {
  const byWord = new Map<string, Sense[]>();
  const replaced = new Set<string>();
  for (const [marked, partOfSpeech, text, labels = ''] of names.flatMap((name) =>
    readRows('definitions', name),
  )) {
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

const emptyLemmas = (): Lemmas => ({
  noun: new Map(),
  verb: new Map(),
  adjective: new Map(),
  adverb: new Map(),
});

/** Adds each sense after those that its lemma has in that part of speech. */
function addSenses(lemmas: Lemmas, { byWord }: WrittenSenses): Lemmas {
  for (const sense of [...byWord.values()].flat()) {
    const part = PARTS_OF_SPEECH.find((name) => name === sense.partOfSpeech);
    if (part) lemmas[part].set(sense.lemma, [...(lemmas[part].get(sense.lemma) ?? []), sense]);
  }
  return lemmas;
}

/** WordNet counts a lemma in all its forms together, and any one form has only a share of that. */
const SHARE_OF_A_FORM = 0.1;

const isOffensive = ({ labels }: Sense): boolean => labels.includes(OFFENSIVE);

/** Written senses come first, then WordNet's by their use. Offensive ones come last, and none twice. */
function inUsualOrder(
  word: string,
  written: readonly Sense[],
  found: readonly CountedSense[],
): readonly Sense[] {
  if (written.length + found.length < 2) return [...written, ...found];
  const weight = ({ lemma, uses = 0 }: CountedSense): number =>
    uses * (lemma === word ? 1 : SHARE_OF_A_FORM);
  const all = [
    ...written,
    ...found.toSorted((a, b) => weight(b) - weight(a) || a.labels.length - b.labels.length),
  ];
  const distinct = all.filter(
    ({ text }, at) => all.findIndex((other) => other.text === text) === at,
  );
  return [...distinct.filter((sense) => !isOffensive(sense)), ...distinct.filter(isOffensive)];
}

/**
 * The senses of every word that has any: those that are `listed`, and for lists that an operator
 * imports, every other lemma with its regular forms.
 */
export function defineEnglish(listed: ReadonlySet<string>): Map<string, readonly Sense[]> {
  const wordNet = readWordNet();
  labelOffensive(wordNet);
  const written = readWritten('short-words.txt', 'four-letter-words.txt', 'longer-words.txt');
  for (const part of PARTS_OF_SPEECH)
    for (const word of written.replaced) wordNet[part].delete(word);
  addSenses(wordNet, readWritten('slurs.txt'));
  const writtenLemmas = addSenses(emptyLemmas(), written);

  const defined = new Map<string, readonly Sense[]>();
  const define = (words: Iterable<string>, vocabulary: ReadonlySet<string>): void => {
    const [inWordNet, inWritten] = [wordNet, writtenLemmas].map((lemmas) =>
      senseFinder(lemmas, vocabulary),
    );
    for (const word of words) {
      const own = written.byWord.get(word) ?? [];
      const found = written.replaced.has(word) ? [] : inWordNet(word);
      // Suffix rules find too many lemmas among short words, so the written ones are a last resort.
      const senses = inUsualOrder(
        word,
        own,
        own.length + found.length > 0 ? found : inWritten(word),
      );
      if (senses.length > 0) defined.set(word, senses);
    }
  };
  define(listed, listed);
  followInflections(listed, defined);

  const unlisted = [wordNet, writtenLemmas]
    .flatMap((lemmas) =>
      PARTS_OF_SPEECH.flatMap((part) =>
        [...lemmas[part].keys()].flatMap((lemma) => [lemma, ...formsOf(lemma, part)]),
      ),
    )
    .concat([...written.byWord.keys()])
    .filter((word) => !listed.has(word));
  define(new Set(unlisted), new Set([...listed, ...unlisted]));
  return defined;
}

/**
 * Leads a form that is still undefined to a lemma that is defined as another part of speech: TEXTED
 * to the noun TEXT. A list that has both TEXTED and TEXTING shows that the lemma is a verb too.
 */
function followInflections(
  listed: ReadonlySet<string>,
  defined: Map<string, readonly Sense[]>,
): void {
  const ownSenses = (lemma: string): Sense[] =>
    (defined.get(lemma) ?? []).filter((sense) => sense.lemma === lemma);
  for (const word of listed) {
    const stem = defined.has(word) ? undefined : /^(.{2,})(?:ED|ING)$/.exec(word)?.[1];
    if (!stem) continue;
    const [past, present] =
      stem.endsWith('I') || /[^AEIOU]Y$/.test(stem)
        ? [`${stem.slice(0, -1)}IED`, `${stem.slice(0, -1)}YING`]
        : [`${stem}ED`, `${stem}ING`];
    if (!listed.has(past) || !listed.has(present)) continue;
    const lemmas = [
      ...new Set([`${stem}E`, stem, stem.slice(0, -1), `${stem.slice(0, -1)}Y`]),
    ].filter(
      (lemma) =>
        listed.has(lemma) && [past, present].every((form) => formsOf(lemma, 'verb').includes(form)),
    );
    // With two lemmas, such as BATH and BATHE, the choice would be a guess.
    const senses = lemmas.length === 1 ? ownSenses(lemmas[0]) : [];
    if (senses.length > 0) defined.set(word, senses);
  }
  for (const word of listed) {
    const stems = defined.has(word) ? [] : withoutS(word).filter((stem) => listed.has(stem));
    if (stems.length !== 1) continue;
    const senses = stems[0].endsWith('ING') ? defined.get(stems[0]) : ownSenses(stems[0]);
    if (senses?.length) defined.set(word, senses);
  }
}
