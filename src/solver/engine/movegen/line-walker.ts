// Finds every play in one line by walking the word graph, as in Gordon's GADDAG algorithm. This
// search is for callers that need all the plays: counting them, the easy and medium computer
// players, and the endgame.
//
// Every play covers an anchor, which is an empty square beside a tile. From each anchor the walk
// puts down tiles to the left. Whenever those tiles could start a word, the walk also turns round
// and goes on to the right. For example, with the R of CARE on the anchor, the walk puts down R, A
// and C, turns, and puts down E. At each square the walk tries only the letters that the graph, the
// rack and the cross-check all allow. It uses a blank only when the real tile has run out, and the
// scorer adds the other ways to use the blanks.
import * as graphNodes from '../../../lexicon/graph/nodes';
import type { Checkpoint } from '../../turn';
import type { EngineBoard } from '../board/board';
import * as squareIndexes from '../board/squares';
import type { Scorer } from './scorer';
import type { Rack, Search } from './search';

// Local constants let V8 inline these.
const { countBits, follow, BACKWARD_ROOT_SLOT, FORWARD_ROOT_SLOT, NOWHERE } = graphNodes;
const { LINE_BITS } = squareIndexes;

/** Offers each of the rack's plays in the line to the move list. */
export type WalkLine = (search: Search, rack: Rack, line: number, onAnchor?: Checkpoint) => void;

export function createLineWalker(board: EngineBoard, scorer: Scorer): WalkLine {
  const { letterAt, allowed, wordMultiplier, anchorsOf } = board;
  const { newLetters, tilesLeft, setRack, scoreWord } = scorer;
  let graph: Uint32Array = new Uint32Array(0);
  /** For the current anchor: how far left a word may start, and the first empty square to the right. */
  let leftmost = 0;
  let turnSquare = 0;

  function walkLine(search: Search, rack: Rack, line: number, onAnchor?: Checkpoint): void {
    const anchors = anchorsOf(line);
    if (anchors === 0) return;
    const { mask, blanks } = rack;
    setRack(search, rack);
    ({ graph } = search);
    // A play is found from the first anchor that it covers, so no walk goes left past an earlier anchor.
    leftmost = (line << LINE_BITS) + 1;
    for (let at = leftmost; wordMultiplier[at] !== 0; at++) {
      if (allowed[at] !== 0 && ((anchors >> at) & 1) === 0) continue;
      const options = allowed[at] & (blanks > 0 ? -1 : mask);
      if (options !== 0) {
        onAnchor?.();
        walkAnchor(at, options, mask, blanks);
      }
      leftmost = at + 1;
    }
  }

  /** Here and below, `options` are the letters to try on the square, and `held` are the letters still on the rack. */
  function walkAnchor(anchor: number, options: number, held: number, blanks: number): void {
    if (letterAt[anchor - 1] >= 0) {
      // A new tile before these board tiles would cover an earlier anchor, whose walk has found
      // those plays already. So the word must start with the board tiles.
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

  /** The squares to the left of the anchor touch no tile, so they have no cross-check. */
  function goLeft(node: number, at: number, options: number, held: number, blanks: number): void {
    const mask = graph[node] | 0;
    const allowedOnRight = allowed[turnSquare];
    const mayStartLeft = at > leftmost;
    for (let rest = options; rest !== 0;) {
      const bit = rest & -rest;
      rest ^= bit;
      const letter = 31 - Math.clz32(bit);
      const child = graph[node + 2 + countBits(mask & ((bit - 1) | 0))] | 0;
      const left = --tilesLeft[letter];
      const nextBlanks = left < 0 ? blanks - 1 : blanks;
      const nextHeld = left === 0 ? held ^ bit : held;
      const playable = nextBlanks > 0 ? -1 : nextHeld;
      newLetters[at] = letter;

      const turn = graph[child + 1] | 0;
      if ((turn & 1) !== 0) scoreWord(at, turnSquare, nextBlanks);
      // Reading the next node is likely to miss the processor's cache, so the read is skipped if no
      // tile on the rack fits the square on the right.
      const onRight = allowedOnRight & playable;
      const rightwards = onRight === 0 ? 0 : graph[turn >>> 1] & onRight;
      if (rightwards !== 0) goRight(turn >>> 1, turnSquare, rightwards, nextHeld, nextBlanks, at);
      const leftwards = mayStartLeft ? graph[child] & playable : 0;
      if (leftwards !== 0) goLeft(child, at - 1, leftwards, nextHeld, nextBlanks);
      tilesLeft[letter]++;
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
      while (letterAt[next] >= 0 && child !== NOWHERE)
        child = follow(graph, child, letterAt[next++]);
      if (child === NOWHERE) continue;

      const letter = 31 - Math.clz32(bit);
      const left = --tilesLeft[letter];
      const nextBlanks = left < 0 ? blanks - 1 : blanks;
      const nextHeld = left === 0 ? held ^ bit : held;
      newLetters[at] = letter;
      const playable = nextBlanks > 0 ? -1 : nextHeld;
      if ((graph[child + 1] & 1) !== 0) scoreWord(start, next, nextBlanks);
      const more = graph[child] & allowed[next] & playable;
      if (more !== 0) goRight(child, next, more, nextHeld, nextBlanks, start);
      tilesLeft[letter]++;
    }
  }

  return walkLine;
}
