import type { Alphabet } from '../rules/alphabet';
import type { Dictionary } from '../rules/dictionary';

/** The letters that make a word when put before, and after, this one. */
export function findHooks(
  dictionary: Dictionary,
  alphabet: Alphabet,
  word: string,
): { front: string[]; back: string[] } {
  const { labels } = alphabet;
  return {
    front: labels.filter((label) => dictionary.has(label + word)),
    back: labels.filter((label) => dictionary.has(word + label)),
  };
}

/** The words made by adding, dropping or changing one symbol, or by swapping two neighbours. */
export function findOneEditAway(
  dictionary: Dictionary,
  alphabet: Alphabet,
  symbols: readonly string[],
): string[] {
  const { labels } = alphabet;
  const candidates = new Set<string>();
  const edit = (at: number, dropped: number, ...added: string[]): void =>
    void candidates.add(symbols.toSpliced(at, dropped, ...added).join(''));
  for (let at = 0; at <= symbols.length; at++) {
    edit(at, 1);
    if (at + 1 < symbols.length) edit(at, 2, symbols[at + 1], symbols[at]);
    for (const label of labels) {
      edit(at, 0, label);
      edit(at, 1, label);
    }
  }
  candidates.delete(symbols.join(''));
  return [...candidates].filter((word) => dictionary.has(word)).sort();
}
