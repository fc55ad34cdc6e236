// Finds the words that fill one span exactly, by walking the word graph. The search for the best
// moves needs this walk where the anagram index cannot help: for words too long for the index, and
// for any length at which the house rules add or ban a word.
//
// The walk starts at the first board tiles in the span, because fixed letters rule out the most
// words. For example, in the span `..NATIONAL.....` the walk reads NATIONAL backwards, fills the
// two squares on the left, turns round, and fills the five on the right, as in DENATIONALIZING.
import * as graphNodes from '../../../lexicon/graph/nodes';
import type { EngineBoard } from '../board/board';
import type { Scorer } from './scorer';

// Local constants let V8 inline these.
const { countBits, follow, BACKWARD_ROOT_SLOT, NOWHERE } = graphNodes;

/** The span runs from `start` to just before `end`. `held` has a bit for each letter on the rack. */
export type WalkSpan = (
  graph: Uint32Array,
  start: number,
  end: number,
  held: number,
  blanks: number,
) => void;

/** `options` has, by square, the letters that the rack could put there. */
export function createSpanWalker(
  { letterAt, crossLength }: EngineBoard,
  { newLetters, tilesLeft, scoreWord }: Scorer,
  options: Int32Array,
): WalkSpan {
  let graph: Uint32Array = new Uint32Array(0);
  let start = 0;
  let end = 0;
  /** The walk goes left from this square, and then right from the next square. */
  let pivot = 0;

  const walkSpan: WalkSpan = (wordGraph, from, to, held, blanks) => {
    graph = wordGraph;
    start = from;
    end = to;
    pivot = start;
    while (pivot < end && letterAt[pivot] < 0) pivot++;
    if (pivot < end) while (letterAt[pivot + 1] >= 0) pivot++;
    // A span without board tiles starts at its first square with a cross word, since few letters
    // fit there.
    else for (pivot = start; pivot < end - 1 && crossLength[pivot] === 0;) pivot++;
    walkFrom(graph[BACKWARD_ROOT_SLOT] | 0, pivot, -1, held, blanks);
  };

  function walkFrom(from: number, square: number, way: number, held: number, blanks: number): void {
    let node = from;
    let at = square;
    let stride = way;
    // This loop reads board tiles, and turns round at the start of the span, until it reaches an empty square.
    for (;;) {
      while (letterAt[at] >= 0 && node !== NOWHERE) {
        node = follow(graph, node, letterAt[at]);
        at += stride;
      }
      if (node === NOWHERE) return;
      if (at === end || (at < start && pivot + 1 === end)) {
        if ((graph[node + 1] & 1) !== 0) scoreWord(start, end, blanks);
        return;
      }
      if (at >= start) break;
      node = graph[node + 1] >>> 1;
      at = pivot + 1;
      stride = 1;
    }
    const mask = graph[node] | 0;
    for (let rest = mask & options[at] & (blanks > 0 ? -1 : held); rest !== 0;) {
      const bit = rest & -rest;
      rest ^= bit;
      const letter = 31 - Math.clz32(bit);
      const left = --tilesLeft[letter];
      newLetters[at] = letter;
      const child = graph[node + 2 + countBits(mask & ((bit - 1) | 0))] | 0;
      const nextHeld = left === 0 ? held ^ bit : held;
      walkFrom(child, at + stride, stride, nextHeld, left < 0 ? blanks - 1 : blanks);
      tilesLeft[letter]++;
    }
  }

  return walkSpan;
}
