// Builds the built-in definitions from WordNet, adding senses written for this project where
// WordNet falls short.
import { isOffensiveSense, type Sense } from '../lexicon/senses';
import { formsOf, lemmaFinder, withoutS } from './inflections';
import { readLemmas } from './lemmas';
import { NamedSenses, readWrittenSenses } from './sense-choices';
import { PARTS_OF_SPEECH, type CountedSense } from './wordnet';

/**
 * The most senses kept for each lemma and part of speech. Offensive senses are always kept, since a
 * site must be able to warn of them.
 */
const SENSES_KEPT = 5;
/**
 * WordNet counts all the forms of a lemma together, so each inflected form is given this share of
 * the count.
 */
const SHARE_OF_A_FORM = 0.1;
/**
 * A lemma of up to this length that has only model-written senses is usually a rare word. It may
 * look like the stem of a longer word by chance, as the interjection HA does in HAS, so it is used
 * only if no other lemma fits.
 */
const LONGEST_CHANCE_STEM = 4;

/**
 * Finds senses for the `listed` words. It also defines every other lemma and its regular forms,
 * because lists that an operator imports may have those words.
 */
export function defineEnglish(
  listed: ReadonlySet<string>,
  sensesKept = SENSES_KEPT,
): Map<string, readonly Sense[]> {
  const written = readWrittenSenses();
  const usual = new NamedSenses('usual-senses.txt');
  const lemmas = readLemmas(written, usual);
  const isChanceStem = (senses: readonly Sense[]): boolean =>
    senses[0].lemma.length <= LONGEST_CHANCE_STEM &&
    senses.every((sense) =>
      written.byWord.get(sense.lemma)?.some(({ text }) => text === sense.text),
    );

  const defined = new Map<string, readonly Sense[]>();
  const define = (words: Iterable<string>, vocabulary: ReadonlySet<string>): void => {
    const findLemmas = lemmaFinder(lemmas, vocabulary);
    for (const word of words) {
      const own = lemmas.get(word) ?? [];
      const found = written.replaced.has(word) ? [] : findLemmas(word);
      const sure = found.filter((senses) => !isChanceStem(senses));
      const groups = own.length > 0 ? [own, ...sure] : sure.length > 0 ? sure : found;
      if (groups.length === 0) continue;
      const chosen = usual.among(word, [own, ...found].flat());
      const ordered = byLikeliestLemma(word, groups, written.byWord.has(word));
      defined.set(word, withinLimit([...chosen, ...ordered], sensesKept));
    }
  };
  define(listed, listed);
  followInflections(listed, defined);
  usual.requireAllMatched();

  const unlisted = [...lemmas]
    .flatMap(([lemma, senses]) => [
      lemma,
      ...PARTS_OF_SPEECH.filter((part) =>
        senses.some(({ partOfSpeech }) => partOfSpeech === part),
      ).flatMap((part) => formsOf(lemma, part)),
    ])
    .filter((word) => !listed.has(word));
  define(new Set(unlisted), new Set([...listed, ...unlisted]));
  return defined;
}

/** Each group holds the senses of one lemma. LEAVES has a group for LEAF and one for LEAVE. */
function byLikeliestLemma(
  word: string,
  groups: readonly (readonly CountedSense[])[],
  hasWrittenSense: boolean,
): readonly Sense[] {
  if (groups.length === 1) return groups[0];
  const weight = (senses: readonly CountedSense[]): number => {
    const uses = Math.max(...senses.map((sense) => sense.uses));
    if (senses[0].lemma !== word) return uses * SHARE_OF_A_FORM;
    return hasWrittenSense ? Infinity : uses;
  };
  return groups.toSorted((a, b) => weight(b) - weight(a)).flat();
}

/** Drops repeats and the senses past the limit, and moves offensive senses to the end. */
function withinLimit(senses: readonly Sense[], limit: number): readonly Sense[] {
  if (senses.length === 1) return senses;
  const [kept, offensive]: Sense[][] = [[], []];
  const texts = new Set<string>();
  for (const sense of senses) {
    if (texts.has(sense.text)) continue;
    texts.add(sense.text);
    const isAlike = ({ lemma, partOfSpeech }: Sense): boolean =>
      lemma === sense.lemma && partOfSpeech === sense.partOfSpeech;
    if (isOffensiveSense(sense)) offensive.push(sense);
    else if (kept.filter(isAlike).length < limit) kept.push(sense);
  }
  return [...kept, ...offensive];
}

/**
 * Defines a verb form whose lemma is defined only as another part of speech: TEXTED gets the senses
 * of the noun TEXT. If the list has both TEXTED and TEXTING, TEXT is taken to be a verb too.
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
    if (![past, present].includes(word) || !listed.has(past) || !listed.has(present)) continue;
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
  // Likewise, a word that ends in S takes its stem's senses. TEXTINGS takes those that TEXTING was
  // just given.
  for (const word of listed) {
    const stems = defined.has(word) ? [] : withoutS(word).filter((stem) => listed.has(stem));
    if (stems.length !== 1) continue;
    const senses = stems[0].endsWith('ING') ? defined.get(stems[0]) : ownSenses(stems[0]);
    if (senses?.length) defined.set(word, senses);
  }
}
