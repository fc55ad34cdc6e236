// A word's hooks are the letters that make another word when added at its front or its back.
import type { HouseWords } from '../rules/dictionary';
import type { Letter } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { amendGraph } from './graph/amend';
import { graphLetters, graphSource, inGraphLetters } from './graph/letters';
import { BACKWARD_ROOT_SLOT, follow, FORWARD_ROOT_SLOT } from './graph/nodes';
import type { Lexicon } from './lexicon';
import type { Marks } from './marks';

export interface Hooks {
  readonly frontHooks: string[];
  readonly backHooks: string[];
}

/**
 * Makes a function that finds a word's hooks. If house rules change the words, the function is
 * valid only until the next call of `amendGraph`, which a search for plays also makes.
 */
export function hookFinder(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  hidden: Marks,
): (word: string) => Hooks {
  const graph = amendGraph(graphSource(lexicon, variant, house));
  const { labels } = graphLetters(lexicon.alphabet, variant);
  const hooksAfter = (rootSlot: number, letters: readonly Letter[]): string[] => {
    const node = letters.reduce((from, letter) => follow(graph, from, letter), graph[rootSlot]);
    const hooks: string[] = [];
    for (let rest = graph[node] | 0, arc = node + 2; rest !== 0; rest &= rest - 1, arc++)
      if ((graph[graph[arc] + 1] & 1) === 1) hooks.push(labels[31 - Math.clz32(rest & -rest)]);
    return hooks;
  };
  return (word) => {
    const letters = inGraphLetters(lexicon, variant, word);
    const isShown = (hooked: string): boolean => !lexicon.unfitWords.hasAnyMark(hooked, hidden);
    return {
      frontHooks: hooksAfter(BACKWARD_ROOT_SLOT, letters.toReversed()).filter((hook) =>
        isShown(hook + word),
      ),
      backHooks: hooksAfter(FORWARD_ROOT_SLOT, letters).filter((hook) => isShown(word + hook)),
    };
  };
}
