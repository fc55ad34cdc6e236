// The words of another program's word graph. Nothing in the file is trusted until it has been checked.
import { MAX_ENTRIES, requireAtMost } from '../limits';
import { FormatError, type ListEntry, type Reading } from '../reading';
import { sampleWords } from '../text/shapes';

/** Nodes in runs of siblings. A node's children are the run that starts at `childOf`, or none if that is 0. */
export interface Nodes {
  readonly count: number;
  readonly childOf: (node: number) => number;
  /** Counted from 0. */
  readonly letterOf: (node: number) => number;
  readonly isLast: (node: number) => boolean;
  readonly endsWord: (node: number) => boolean;
}

const LONGEST_WORD = 64;
/** Marks a run whose words are still being counted. To reach such a run again is a cycle. */
const OPEN = -1;

export const damaged = (why: string): FormatError => new FormatError(`it is damaged: ${why}`);

/** Checks the graph under node 0. Each run is visited once, however many words pass through it. */
export function checkGraph(nodes: Nodes): { wordCount: number; letters: Set<number> } {
  const { count, childOf, letterOf, isLast, endsWord } = nodes;
  for (let node = 0; node < count; node++)
    if (childOf(node) >= count)
      throw damaged(`node ${node} points past its end, so it may be cut short`);
  if (count < 2 || childOf(0) === 0) throw new FormatError('it holds no word');
  const wordsUnder = new Float64Array(count);
  const heights = new Uint8Array(count);
  const letters = new Set<number>();
  const countRun = (first: number, depth: number): number => {
    if (wordsUnder[first] === OPEN) throw damaged(`it has a cycle through node ${first}`);
    if (depth + heights[first] > LONGEST_WORD)
      throw damaged(`it has a word of over ${LONGEST_WORD} letters`);
    if (wordsUnder[first] > 0) return wordsUnder[first];
    wordsUnder[first] = OPEN;
    const seen = new Set<number>();
    let words = 0;
    for (let node = first, isDone = false; !isDone; isDone = isLast(node++)) {
      if (node === count) throw damaged('its last nodes are missing');
      const [child, letter] = [childOf(node), letterOf(node)];
      if (seen.has(letter)) throw damaged(`node ${node} repeats a letter`);
      if (child === 0 && !endsWord(node)) throw damaged(`node ${node} leads to no word`);
      seen.add(letter);
      letters.add(letter);
      words += Number(endsWord(node)) + (child === 0 ? 0 : countRun(child, depth + 1));
      heights[first] = Math.max(heights[first], child === 0 ? 0 : heights[child] + 1);
    }
    requireAtMost(words, MAX_ENTRIES, 'words');
    return (wordsUnder[first] = words);
  };
  return { wordCount: countRun(childOf(0), 1), letters };
}

/** The letters of each word of a checked graph. The array is reused. */
export function* walkGraph(nodes: Nodes): Generator<readonly number[]> {
  const { childOf, letterOf, isLast, endsWord } = nodes;
  const path = [childOf(0)];
  const word: number[] = [];
  while (path.length > 0) {
    const node = path[path.length - 1];
    word.length = path.length - 1;
    word.push(letterOf(node));
    if (endsWord(node)) yield word;
    if (childOf(node) !== 0) path.push(childOf(node));
    else {
      while (path.length > 0 && isLast(path[path.length - 1])) path.pop();
      if (path.length > 0) path[path.length - 1]++;
    }
  }
}

/** `letters` has the text of each tile. If any has several letters, brackets keep the tiles apart. */
export function readGraph(nodes: Nodes, letters: readonly string[]): Reading {
  const needsBrackets = letters.some((letter) => [...letter].length > 1);
  const labels = letters.map((letter) => (needsBrackets ? `[${letter}]` : letter).toUpperCase());
  function* entries(): Generator<ListEntry> {
    let line = 0;
    for (const word of walkGraph(nodes))
      yield { line: ++line, word: word.reduce((text, letter) => text + labels[letter], '') };
  }
  return { entries };
}

export const sampleGraph = (nodes: Nodes, wordCount: number): number[][] =>
  sampleWords(walkGraph(nodes), wordCount, 500);
