// Finds the plays of one span. Each part of the rack that could reach the list's floor there is looked
// up in the anagram index, together with the tiles that lie in the span.
import * as anagrams from '../../lexicon/graph/anagram-index';
import * as boardLines from '../position/lines';
import type { Checkpoint } from '../turn';
import * as branchless from './branchless';
import * as lookUp from './look-up';
import { PlayList } from './play-list';
import * as rackParts from './rack-parts';
import * as scorer from './score-word';
import * as spanList from './spans';
import { walkSpan } from './walk-span';

// Local constants let V8 inline these.
const { mayBeWord, LETTER_KEYS } = anagrams;
const { letterAt, tilePoints, letterMultiplier, wordMultiplier } = boardLines.lines;
const { anyOf, higherOf, lowerOf } = branchless;
const { crossPoints } = boardLines.lines;
const { findWords, found } = lookUp;
const { holdLettersOf, ANY, GROUP_BITS, THROUGH_ONE } = rackParts;
const { keys, blanks, letters, points, highest, secondHighest, plainKeys, completing } =
  rackParts.parts;
const { members, sizes, bestKey } = rackParts.groups;
const { holdBlanks, scoreWord } = scorer;
const { stock, chosen, worths, pointsOf } = scorer.scoring;
const { options, most, crossMultiplier, nextEmpty, runPoints, runKey } = spanList.spanSquares;

/** For each empty square of the span: how many times its tile's points count. */
const weights = new Int32Array(boardLines.SQUARES);
/** The parts that may reach the floor in this span. */
const hopeful = new Int32Array(1 << GROUP_BITS);

let graph: Uint32Array = new Uint32Array(0);
let list = new PlayList();
let filter: Int32Array = new Int32Array(0);
let checkpoint: Checkpoint;
let wholeRack = 0;
let held = 0;
let tiles = 0;
let bonus = 0;
let scale = 1;
let indexedLengths = 0;
let houseLengths = 0;

export function startSpans(
  search: spanList.SpanSearch,
  whole: number,
  onProgress: Checkpoint,
): void {
  ({ graph, list, bonus, scale, filter, indexedLengths, houseLengths } = search);
  checkpoint = onProgress;
  wholeRack = whole;
  tiles = search.letters.length + search.blanks;
  held = 0;
  for (const letter of search.letters) held |= 1 << letter;
}

export function searchSpan(start: number, end: number, group: number, bound: number): void {
  let first = start;
  let lying = 0;
  let lyingKey = 0;
  for (; letterAt[first] >= 0; first++) {
    lying += tilePoints[first];
    lyingKey = (lyingKey + LETTER_KEYS[letterAt[first]]) | 0;
  }
  // A square with a tile, and one with a cross word, or 0.
  let lastLying = first > start ? start : 0;
  let lastCrossed = 0;
  let multiplier = 1;
  let fixed = 0;
  let count = 0;
  for (let at = first; at < end; at = nextEmpty[at], count++) {
    multiplier = Math.imul(multiplier, wordMultiplier[at]);
    lying = (lying + runPoints[at]) | 0;
    lyingKey = (lyingKey + runKey[at]) | 0;
    fixed = (fixed + Math.imul(crossPoints[at], crossMultiplier[at])) | 0;
    lastLying = higherOf(lastLying, (at + 1) & (~letterAt[at + 1] >> 31));
    lastCrossed = higherOf(lastCrossed, at & ((0 - crossMultiplier[at]) >> 31));
  }
  // What does not depend on the new tiles, and what premiums and cross words add to those.
  fixed += Math.imul(lying, multiplier) + (count === tiles ? bonus : 0);
  let mostAdded = 0;
  let topWeight = 0;
  let allWeights = 0;
  for (let at = first; at < end; at = nextEmpty[at]) {
    const weight = Math.imul(letterMultiplier[at], multiplier + crossMultiplier[at]);
    weights[at] = weight;
    mostAdded = (mostAdded + Math.imul(weight - multiplier, most[at])) | 0;
    allWeights += weight - multiplier;
    topWeight = higherOf(topWeight, weight - multiplier);
  }
  const crossOptions = lastCrossed === 0 ? -1 : options[lastCrossed];

  // The parts are in order, so those after one whose plain key is too low need no look.
  const { floor } = list;
  const lowestKey = floor - bound + bestKey[group];
  // Through one tile, a part must be completed by its letter.
  const through = 1 << letterAt[lastLying];
  const otherwise = group >= THROUGH_ONE && group < ANY ? 0 : 1;
  let passed = 0;
  for (let member = group << GROUP_BITS, last = member + sizes[group]; member < last; member++) {
    const part = members[member];
    if (plainKeys[part] < lowestKey) break;
    const added =
      Math.imul(topWeight, highest[part]) + Math.imul(allWeights - topWeight, secondHighest[part]);
    const score = fixed + Math.imul(multiplier, points[part]) + lowerOf(mostAdded, added);
    const reaches = (floor - 1 - Math.imul(score, scale) - worths[part]) >>> 31;
    hopeful[passed] = part;
    passed +=
      reaches &
      anyOf(letters[part] & crossOptions) &
      (anyOf(completing[part] & through) | otherwise);
  }
  if (group >= ANY && ((houseLengths >> (end - start)) & 1) === 0)
    passed = keepThoseThatSpell(passed, lyingKey);
  if (passed === 0) return;
  if (((indexedLengths >> (end - start)) & 1) === 0) return walk(start, end, passed);
  for (let at = 0; at < passed; at++) {
    const part = hopeful[at];
    const words = findWords((keys[part] + lyingKey) | 0, blanks[part], end - start);
    tryWords(words, start, end, lastLying || lastCrossed || start, part, fixed);
  }
}

/** Narrows the hopeful parts to those that may make a word with the tiles that lie there. */
function keepThoseThatSpell(count: number, lyingKey: number): number {
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const part = hopeful[at];
    hopeful[kept] = part;
    kept += mayBeWord(filter, (keys[part] + lyingKey) | 0) | anyOf(blanks[part]);
  }
  return kept;
}

function walk(start: number, end: number, count: number): void {
  let mostBlanks = 0;
  for (let at = 0; at < count; at++) mostBlanks = higherOf(mostBlanks, blanks[hopeful[at]]);
  checkpoint();
  holdLettersOf(wholeRack);
  holdBlanks(mostBlanks);
  walkSpan(graph, start, end, held, mostBlanks);
}

/** `tested` is a square that few of the words fit. */
function tryWords(
  from: number,
  start: number,
  end: number,
  tested: number,
  part: number,
  fixed: number,
): void {
  const { words } = found;
  const half = tested - start < 6 ? 0 : 1;
  const testedShift = 5 * (tested - start - 6 * half);
  const fitting = letterAt[tested] >= 0 ? 1 << letterAt[tested] : options[tested];
  for (let word = from + 1, last = words[from]; word < last; word += 2) {
    if (((fitting >> (words[word + half] >> testedShift)) & 1) === 0) continue;
    let score = fixed;
    let at = start;
    for (let rest = words[word]; at < end; at++, rest >>= 5) {
      if (at === start + 6) rest = words[word + 1];
      const letter = rest & 31;
      if (letterAt[at] >= 0) {
        if (letterAt[at] !== letter) break;
      } else {
        if (((options[at] >> letter) & 1) === 0) break;
        chosen[at] = letter;
        score += weights[at] * pointsOf[letter];
      }
    }
    if (at === end && score * scale + worths[part] >= list.floor) takeFromPart(start, end, part);
  }
}

/** Equal keys are only likely to mean equal letters, so the letters are counted. */
function takeFromPart(start: number, end: number, part: number): void {
  holdLettersOf(part);
  holdBlanks(blanks[part]);
  let lacking = 0;
  for (let at = start; at < end; at++) if (letterAt[at] < 0 && --stock[chosen[at]] < 0) lacking++;
  if (lacking === blanks[part]) scoreWord(start, end, 0);
  for (let at = start; at < end; at++) if (letterAt[at] < 0) stock[chosen[at]]++;
}
