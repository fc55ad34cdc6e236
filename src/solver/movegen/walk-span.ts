// Finds the words that fill one span by walking the graph, where the anagram index does not serve:
// for long words, and for the lengths that house words have.
import * as graphNodes from '../../lexicon/graph/nodes';
import * as boardLines from '../position/lines';
import * as scorer from './score-word';
import * as spanList from './spans';

// Local constants let V8 inline these.
const { countBits, follow, BACKWARD_ROOT_SLOT, NOWHERE } = graphNodes;
const { letterAt, crossLength } = boardLines.lines;
const { scoreWord } = scorer;
const { stock, chosen } = scorer.scoring;
const { options } = spanList.spanSquares;

let graph: Uint32Array = new Uint32Array(0);
let start = 0;
let end = 0;
/** The walk goes left from this square, and then right from the next. */
let pivot = 0;

/** `held` has a bit for each letter on the rack. */
export function walkSpan(
  wordGraph: Uint32Array,
  from: number,
  to: number,
  held: number,
  blanks: number,
): void {
  graph = wordGraph;
  start = from;
  end = to;
  // The first tiles that lie there, or else the first cross word, leave the fewest paths.
  pivot = start;
  while (pivot < end && letterAt[pivot] < 0) pivot++;
  if (pivot < end) while (letterAt[pivot + 1] >= 0) pivot++;
  else for (pivot = start; pivot < end - 1 && crossLength[pivot] === 0;) pivot++;
  walkFrom(graph[BACKWARD_ROOT_SLOT] | 0, pivot, -1, held, blanks);
}

function walkFrom(from: number, square: number, way: number, held: number, blanks: number): void {
  let node = from;
  let at = square;
  let stride = way;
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
    const left = --stock[letter];
    chosen[at] = letter;
    const child = graph[node + 2 + countBits(mask & ((bit - 1) | 0))] | 0;
    walkFrom(
      child,
      at + stride,
      stride,
      left === 0 ? held ^ bit : held,
      left < 0 ? blanks - 1 : blanks,
    );
    stock[letter]++;
  }
}
