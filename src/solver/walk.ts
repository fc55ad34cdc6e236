// Finds every word that the rack can make at an anchor. Each word is walked once, with real tiles
// before blanks; the other ways to place the blanks are left to `scoreWord`. Nothing here allocates.
import * as graphNodes from '../lexicon/graph/nodes';
import { bounds } from './bound';
import { lines } from './lines';
import * as list from './play-list';
import * as scoring from './score-word';

// Local constants let V8 inline these.
const { countBits, follow, BACKWARD_ROOT_SLOT, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;
const { scoreWord } = scoring;
const { stock, chosen } = scoring.walkState;
const { letterAt, allowed, reach } = lines;
const { fromSquare, fromHereOrLeft } = bounds;
const { playList } = list;

let graph: Uint32Array = new Uint32Array(0);
/** For the current anchor: how far left a word may start, and the first empty square on its right. */
let leftmost = 0;
let turnSquare = 0;
/** A bingo of up to this length is found elsewhere. */
let indexedLength = 0;

/** `held` has a bit for each letter on the rack. */
export function walkAnchor(
  wordGraph: Uint32Array,
  anchor: number,
  held: number,
  blanks: number,
  longestIndexed = 0,
): void {
  graph = wordGraph;
  indexedLength = longestIndexed;
  const options = allowed[anchor] & (blanks > 0 ? -1 : held);
  if (letterAt[anchor - 1] >= 0) {
    // The square before these tiles is an earlier anchor, so the word starts with them.
    let start = anchor - 1;
    while (letterAt[start - 1] >= 0) start--;
    let node = graph[FORWARD_ROOT_SLOT] | 0;
    for (let at = start; at < anchor; at++) node = follow(graph, node, letterAt[at]);
    goRight(node, anchor, graph[node] & options, held, blanks, start);
    return;
  }
  leftmost = reach[anchor];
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
  const mayStartHere = fromSquare[at] >= playList.floor;
  const mayStartLeft = at > leftmost && fromHereOrLeft[at - 1] >= playList.floor;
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

    const turn = mayStartHere ? graph[child + 1] | 0 : NOWHERE;
    if ((turn & 1) !== 0 && (playable !== 0 || turnSquare - at > indexedLength))
      scoreWord(at, turnSquare, nextBlanks);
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
    if ((graph[child + 1] & 1) !== 0 && (playable !== 0 || next - start > indexedLength))
      scoreWord(start, next, nextBlanks);
    const more = graph[child] & allowed[next] & playable;
    if (more !== 0) goRight(child, next, more, nextHeld, nextBlanks, start);
    stock[letter]++;
  }
}
