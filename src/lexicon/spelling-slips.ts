// Finds the words that someone may have meant to type. A slip is one letter added, dropped or changed,
// or two neighbours swapped. The search follows the typed letters through the word graph, and branches
// at each place into every slip that the graph allows there. For TEH, a swap after the T reaches THE.
import { splitSymbols } from '../notation/text';
import type { HouseWords } from '../rules/dictionary';
import { MAX_SIDE } from '../rules/square';
import type { Letter } from '../rules/tile';
import type { Variant } from '../rules/variant';
import { amendGraph } from './graph/amend';
import { graphLetters, graphSource } from './graph/letters';
import * as graphNodes from './graph/nodes';
import { findWordId, type WordTable } from './graph/word-table';
import type { Lexicon } from './lexicon';
import { RARE, type Marks } from './marks';

// These are copied to local constants so that V8 can inline them.
const { follow, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;

/**
 * How unlikely each kind of slip is. Suggestions are ranked by their cost, less the logarithm of
 * their frequency level (see `toLevels`). The figures were tested on 29,000 real misspellings.
 */
const COST = {
  swapped: 1,
  doubling: 1,
  vowelChanged: 2,
  letterMissing: 2,
  letterExtra: 3,
  letterChanged: 4,
  /** Added to the cost of a slip in the first letter, since people seldom get that letter wrong. */
  atStart: 2,
};
/** Added to a word's cost if most people do not know it. */
const RARE_WORD_COST = 2;
/** Added to a word's cost if it takes two slips. */
const SECOND_SLIP_COST = 2;
/**
 * From this length on, few words are similar by chance, so words that are two slips away are
 * considered too.
 */
const LONG_WORD = 7;
const MOST_SUGGESTIONS_WITH_TWO_SLIPS = 10;

/**
 * Stands for a typed symbol that is not a tile, such as a hyphen, and for the place before or after
 * a word.
 */
const NO_LETTER = -1;

/**
 * The highest total cost allowed for a word that is one slip away, and for a word that is two slips
 * away.
 */
type Budget = readonly [oneSlip: number, twoSlips: number];

const SUGGESTED: Record<'short' | 'long', Budget> = {
  short: [Infinity, 0],
  long: [Infinity, Infinity],
};
/**
 * The limits within which a word counts as an obvious misspelling. A short word may have one likely
 * slip (TRUELY). A long word may have nearly any one slip, or two of the likeliest kind (TOMMOROW).
 */
const PLAINLY_MISSPELT: typeof SUGGESTED = {
  short: [COST.letterExtra, 0],
  long: [COST.letterChanged, 2 * COST.doubling],
};

interface NearWord {
  readonly letters: readonly Letter[];
  readonly slips: number;
  readonly cost: number;
}

/** The words that are a slip or two away from the typed one, the likeliest first. */
export function suggestWords(
  lexicon: Lexicon,
  variant: Variant,
  house: HouseWords,
  typed: string,
  hidden: Marks,
): string[] {
  const { labels } = graphLetters(lexicon.alphabet, variant);
  const { words: table } = lexicon.loaded();
  const graph = amendGraph(graphSource(lexicon, variant, house));
  const ranked = findNearWords(graph, labels, typed, SUGGESTED)
    .map(({ letters, slips, cost }) => {
      const id = findWordId(table, letters);
      const level = id === undefined ? 0 : table.levels[id];
      const word = letters.map((letter) => labels[letter]).join('');
      const added = (isRare(table, id) ? RARE_WORD_COST : 0) + (slips > 1 ? SECOND_SLIP_COST : 0);
      return { word, slips, doubt: cost + added - Math.log1p(level) };
    })
    .filter(({ word }) => !lexicon.unfitWords.hasAnyMark(word, hidden))
    .sort((a, b) => a.doubt - b.doubt || (a.word < b.word ? -1 : 1));
  let withTwoSlips = 0;
  return ranked
    .filter(({ slips }) => slips === 1 || ++withTwoSlips <= MOST_SUGGESTIONS_WITH_TWO_SLIPS)
    .map(({ word }) => word);
}

/** Whether likely slips turn a common word into the typed one. */
export function isPlainMisspelling(lexicon: Lexicon, typed: string): boolean {
  const { nodes, words: table } = lexicon.loaded();
  return findNearWords(nodes, lexicon.alphabet.labels, typed, PLAINLY_MISSPELT).some(
    ({ letters }) => !isRare(table, findWordId(table, letters)),
  );
}

/** A word that the house rules add has no id and no frequency, so it counts as rare. */
const isRare = ({ marks }: WordTable, id: number | undefined): boolean =>
  id === undefined || (marks[id] & RARE) !== 0;

interface Letters {
  readonly byLabel: ReadonlyMap<string, Letter>;
  /** A bit for each letter that is a vowel, with or without an accent. */
  readonly vowels: number;
}

const knownLetters = new WeakMap<readonly string[], Letters>();

function lettersOf(labels: readonly string[]): Letters {
  const known = knownLetters.get(labels);
  if (known) return known;
  const isVowel = (letter: Letter): boolean => /^[AEIOUYÆØ]/.test(labels[letter].normalize('NFD'));
  const letters = {
    byLabel: new Map(labels.map((label, letter) => [label, letter])),
    vowels: graphNodes.maskOf([...labels.keys()].filter(isVowel)),
  };
  knownLetters.set(labels, letters);
  return letters;
}

/**
 * Finds the words whose slips are within the budgets. Each word is returned once, with its fewest
 * slips. `labels` has the written form of each of the graph's letters. See `graph/nodes.ts` for the
 * layout of a node.
 */
function findNearWords(
  graph: Uint32Array,
  labels: readonly string[],
  text: string,
  budgets: typeof SUGGESTED,
): NearWord[] {
  const symbols = splitSymbols(text);
  // Even with two letters dropped, a longer text would not fit any board.
  if (symbols.length > MAX_SIDE + 2) return [];
  // The highest cost allowed, indexed by the number of slips. A limit of 0 forbids that many slips.
  const maxCosts = [0, ...(symbols.length < LONG_WORD ? budgets.short : budgets.long), 0];
  const { byLabel, vowels } = lettersOf(labels);
  const typed = symbols.map((symbol) => byLabel.get(symbol) ?? NO_LETTER);
  const after = (node: number, letter: Letter): number =>
    letter === NO_LETTER ? NOWHERE : follow(graph, node, letter);
  const bitOf = (at: number): number =>
    at < typed.length && typed[at] !== NO_LETTER ? 1 << typed[at] : 0;
  const found = new Map<string, NearWord>();
  const word = new Array<Letter>(typed.length + 2).fill(0);

  /**
   * Continues the search from `node`. The first `length` letters of `word` lead to that node, and
   * account for the typed letters before the index `at`.
   */
  function visit(node: number, at: number, length: number, slips: number, cost: number): void {
    if (cost > maxCosts[slips]) return;
    const maySlip = cost < maxCosts[slips + 1];
    for (; node !== NOWHERE; node = after(node, (word[length++] = typed[at++]))) {
      if (maySlip) trySlips(node, at, length, slips + 1, cost);
      if (at < typed.length) continue;
      if ((graph[node + 1] & 1) === 1) record({ letters: word.slice(0, length), slips, cost });
      return;
    }
  }

  function trySlips(node: number, at: number, length: number, slips: number, cost: number): void {
    const previous = length > 0 ? word[length - 1] : NO_LETTER;
    const next = at < typed.length ? typed[at] : NO_LETTER;
    const base = cost + (at === 0 ? COST.atStart : 0);
    const spare = maxCosts[slips] - base;
    if (at < typed.length)
      visit(
        node,
        at + 1,
        length,
        slips,
        base + (next === previous ? COST.doubling : COST.letterExtra),
      );
    if (at + 1 < typed.length) {
      word[length] = typed[at + 1];
      word[length + 1] = next;
      const swapped = after(after(node, typed[at + 1]), next);
      visit(swapped, at + 2, length + 2, slips, base + COST.swapped);
    }
    if (previous !== NO_LETTER)
      visit(after(node, (word[length] = previous)), at, length + 1, slips, base + COST.doubling);
    if (spare < COST.letterMissing) return;
    // If no further slip is affordable, the next typed letter must follow this one. Testing for
    // that letter here rules out most children without a call.
    const isLast = maxCosts[slips + 1] <= base + COST.letterMissing;
    const afterMissing = isLast ? bitOf(at) : 0;
    const afterChanged = isLast ? bitOf(at + 1) : 0;
    const sameKind = next !== NO_LETTER && ((vowels >> next) & 1) === 1 ? vowels : 0;
    for (let rest = graph[node] | 0, arc = node + 2; rest !== 0; rest &= rest - 1, arc++) {
      const bit = rest & -rest;
      const child = graph[arc] | 0;
      word[length] = 31 - Math.clz32(bit);
      if ((afterMissing & ~graph[child]) === 0)
        visit(child, at, length + 1, slips, base + COST.letterMissing);
      if (at === typed.length || word[length] === next || (afterChanged & ~graph[child]) !== 0)
        continue;
      const changed = (bit & sameKind) === 0 ? COST.letterChanged : COST.vowelChanged;
      visit(child, at + 1, length + 1, slips, base + changed);
    }
  }

  function record(near: NearWord): void {
    const key = near.letters.join();
    const known = found.get(key);
    if (!known || (near.slips - known.slips || near.cost - known.cost) < 0) found.set(key, near);
  }

  visit(graph[FORWARD_ROOT_SLOT], 0, 0, 0, 0);
  // Two slips can cancel out and give the typed word itself, which is not a suggestion.
  found.delete(typed.join());
  return [...found.values()];
}
