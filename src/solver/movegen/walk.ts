// Finds every word that the rack can make in a line, by walking the graph. Each word is walked once,
// with real tiles before blanks; the other ways to place the blanks are left to `scoreWord`.
import * as graphNodes from '../../lexicon/graph/nodes';
import * as boardLines from '../position/lines';
import type { Checkpoint } from '../turn';
import * as scorer from './score-word';

// Local constants let V8 inline these.
const { countBits, follow, BACKWARD_ROOT_SLOT, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;
const { scoreWord } = scorer;
const { stock, chosen } = scorer.scoring;
const { anchorsOf, LINE_BITS } = boardLines;
const { letterAt, allowed, wordMultiplier } = boardLines.lines;

let graph: Uint32Array = new Uint32Array(0);
/** For the current anchor: how far left a word may start, and the first empty square on its right. */
let leftmost = 0;
let turnSquare = 0;

/** `held` has a bit for each letter on the rack. A play is found from the first anchor that it covers. */
export function walkLine(
  wordGraph: Uint32Array,
  line: number,
  held: number,
  blanks: number,
  beforeAnchor?: Checkpoint,
): void {
  const anchors = anchorsOf(line);
  if (anchors === 0) return;
  graph = wordGraph;
  leftmost = (line << LINE_BITS) + 1;
  for (let at = leftmost; wordMultiplier[at] !== 0; at++) {
    if (allowed[at] !== 0 && ((anchors >> at) & 1) === 0) continue;
    const options = allowed[at] & (blanks > 0 ? -1 : held);
    if (options !== 0) {
      beforeAnchor?.();
      walkAnchor(at, options, held, blanks);
    }
    leftmost = at + 1;
  }
}

function walkAnchor(anchor: number, options: number, held: number, blanks: number): void {
  if (letterAt[anchor - 1] >= 0) {
    // The square before these tiles is an earlier anchor, so the word starts with them.
    let start = anchor - 1;
    while (letterAt[start - 1] >= 0) start--;
    let node = graph[FORWARD_ROOT_SLOT] | 0;
    for (let at = start; at < anchor; at++) node = follow(graph, node, letterAt[at]);
    goRight(node, anchor, graph[node] & options, held, blanks, start);
    return;
  }
  turnSquare = anchor + 1;
  while (letterAt[turnSquare] >= 0) turnSquare++;
  let node = graph[BACKWARD_ROOT_SLOT] | 0;
  for (let at = turnSquare - 1; at > anchor; at--) node = follow(graph, node, letterAt[at]);
  goLeft(node, anchor, graph[node] & options, held, blanks);
}

/** Tries each letter of `options` on the empty square `at`. Left of an anchor, any letter may go. */
function goLeft(node: number, at: number, options: number, held: number, blanks: number): void {
  const mask = graph[node] | 0;
  const allowedOnRight = allowed[turnSquare];
  const mayStartLeft = at > leftmost;
  for (let rest = options; rest !== 0;) {
    const bit = rest & -rest;
    rest ^= bit;
    const letter = 31 - Math.clz32(bit);
    const child = graph[node + 2 + countBits(mask & ((bit - 1) | 0))] | 0;
    const left = --stock[letter];
    const nextBlanks = left < 0 ? blanks - 1 : blanks;
    const nextHeld = left === 0 ? held ^ bit : held;
    const playable = nextBlanks > 0 ? -1 : nextHeld;
    chosen[at] = letter;

    const turn = graph[child + 1] | 0;
    if ((turn & 1) !== 0) scoreWord(at, turnSquare, nextBlanks);
    const rightwards = graph[turn >>> 1] & allowedOnRight & playable;
    if (rightwards !== 0) goRight(turn >>> 1, turnSquare, rightwards, nextHeld, nextBlanks, at);
    const leftwards = mayStartLeft ? graph[child] & playable : 0;
    if (leftwards !== 0) goLeft(child, at - 1, leftwards, nextHeld, nextBlanks);
    stock[letter]++;
  }
}

function goRight(
  node: number,
  at: number,
  options: number,
  held: number,
  blanks: number,
  start: number,
): void {
  const mask = graph[node] | 0;
  for (let rest = options; rest !== 0;) {
    const bit = rest & -rest;
    rest ^= bit;
    let child = graph[node + 2 + countBits(mask & ((bit - 1) | 0))] | 0;
    let next = at + 1;
    while (letterAt[next] >= 0 && child !== NOWHERE) child = follow(graph, child, letterAt[next++]);
    if (child === NOWHERE) continue;

    const letter = 31 - Math.clz32(bit);
    const left = --stock[letter];
    const nextBlanks = left < 0 ? blanks - 1 : blanks;
    const nextHeld = left === 0 ? held ^ bit : held;
    chosen[at] = letter;
    const playable = nextBlanks > 0 ? -1 : nextHeld;
    if ((graph[child + 1] & 1) !== 0) scoreWord(start, next, nextBlanks);
    const more = graph[child] & allowed[next] & playable;
    if (more !== 0) goRight(child, next, more, nextHeld, nextBlanks, start);
    stock[letter]++;
  }
}
