// Gathers the senses of each lemma, with the usual sense first. A lemma is a word as a dictionary
// lists it: BANK, but not BANKS or BANKED.
import { isOffensiveSense, OFFENSIVE_LABEL } from '../lexicon/senses';
import { NamedSenses, type WrittenSenses } from './sense-choices';
import { readWordNet, type CountedSense } from './wordnet';

/** Senses, keyed by their lemma in capitals. */
export type Lemmas = ReadonlyMap<string, readonly CountedSense[]>;

/**
 * Orders each lemma's senses: first those named in `usual`, then the ones written for this project,
 * then WordNet's from the most used to the least.
 */
export function readLemmas(written: WrittenSenses, usual: NamedSenses): Lemmas {
  const wordNet = readWordNet();
  const dropped = new NamedSenses('dropped-senses.txt');
  const offensive = new NamedSenses('offensive-senses.txt');
  const lemmas = new Map<string, CountedSense[]>();
  for (const lemma of new Set([...wordNet.keys(), ...written.byWord.keys()])) {
    const given = written.replaced.has(lemma) ? [] : (wordNet.get(lemma) ?? []);
    const [toDrop, toLabel] = [dropped.among(lemma, given), offensive.among(lemma, given)];
    const kept = given
      .filter((sense) => !toDrop.includes(sense))
      .map((sense) => (toLabel.includes(sense) ? labelledOffensive(sense) : sense))
      // Among equally used senses, those with fewer labels (such as slang) come first.
      .sort((a, b) => b.uses - a.uses || a.labels.length - b.labels.length);
    const own = (written.byWord.get(lemma) ?? []).map((sense) => ({ ...sense, uses: 0 }));
    const senses = [...own, ...kept];
    if (senses.length > 0)
      lemmas.set(lemma, [...new Set([...usual.among(lemma, senses), ...senses])]);
  }
  dropped.requireAllMatched();
  offensive.requireAllMatched();
  return lemmas;
}

const labelledOffensive = (sense: CountedSense): CountedSense =>
  isOffensiveSense(sense) ? sense : { ...sense, labels: [...sense.labels, OFFENSIVE_LABEL] };
