// What a search for the best plays knows of each part of the rack. Parts are grouped by their size,
// and by how many tiles of the board they could make a word with.
import * as anagrams from '../../lexicon/graph/anagram-index';
import { BLANK } from '../../rules/tile';
import type { Position } from '../position/position';
import type { RackSubsets } from '../position/rack-subsets';
import * as branchless from './branchless';
import * as scorer from './score-word';

// Local constants let V8 inline these.
const { completingLetters, slotOf, LETTER_KEYS } = anagrams;
const { anyOf, higherOf, lowerOf } = branchless;
const { pointsOf, worths, stock, onRack } = scorer.scoring;

const MOST_TILES = 9;
const MOST_PARTS = 1 << MOST_TILES;

/** A group is one of these plus a size: the parts that may be words, those that may with one more letter, and all. */
const ALONE = 0;
const THROUGH_ONE = MOST_TILES + 1;
const ANY = 2 * THROUGH_ONE;
const GROUPS = 3 * THROUGH_ONE;
/** No more than 126 parts of nine tiles have the same size. */
const GROUP_BITS = 7;

export { ALONE, ANY, GROUP_BITS, THROUGH_ONE };

export const parts = {
  /** The anagram key of its real tiles. */
  keys: new Int32Array(MOST_PARTS),
  blanks: new Int32Array(MOST_PARTS),
  /** A bit for each letter that it could put down. */
  letters: new Int32Array(MOST_PARTS),
  points: new Int32Array(MOST_PARTS),
  /** The points of its two highest tiles. */
  highest: new Int32Array(MOST_PARTS),
  secondHighest: new Int32Array(MOST_PARTS),
  /** Its key on plain squares, rounded up to a step of the sort. */
  plainKeys: new Int32Array(MOST_PARTS),
  /** The letters that may make a word with it. With a blank, all are assumed to. */
  completing: new Int32Array(MOST_PARTS),
};

export const groups = {
  /** The highest plain key first. */
  members: new Int32Array(GROUPS << GROUP_BITS),
  sizes: new Int32Array(GROUPS),
  /** The first member's plain key, and the most points that a member has. */
  bestKey: new Int32Array(GROUPS),
  mostPoints: new Int32Array(GROUPS),
  /** The letters that some member may be played through. An empty group has none. */
  completing: new Int32Array(GROUPS),
};

const { keys, blanks, letters, points, highest, secondHighest, plainKeys, completing } = parts;
const { members, sizes: groupSizes, bestKey, mostPoints, completing: groupCompleting } = groups;
const sizes = new Int32Array(MOST_PARTS);
/** The rack's real letters in order, and for each part a bit for each of those that it has. */
const rackLetters = new Int32Array(MOST_TILES);
const places = new Int32Array(MOST_PARTS);
let letterCount = 0;
/** For each part: 1 if it may be a word. */
const isWord = new Int32Array(MOST_PARTS);
/** Parts are sorted by counting, in this many steps from the highest plain key to the lowest. */
const STEP_BITS = 6;
const stepStarts = new Int32Array((1 << STEP_BITS) + 1);
const steps = new Int32Array(MOST_PARTS);
const sorted = new Int32Array(MOST_PARTS);

/** Call after the worths have been set. */
export function loadParts(position: Position, rack: RackSubsets, scale: number): void {
  const { toGraph } = position.words.letters;
  const { endings, stretches, longest } = position.words.anagrams();
  const { kinds, counts, strides, whole } = rack;
  letterCount = 0;
  for (let kind = 0; kind < kinds.length; kind++)
    addKind(kinds[kind] === BLANK ? -1 : toGraph[kinds[kind]], strides[kind], counts[kind]);
  // The blank is the last kind. This loop has no branch, so its waits for memory overlap.
  const withBlank = kinds.at(-1) === BLANK ? strides[kinds.length - 1] : whole + 1;
  for (let part = 0; part < withBlank; part++) {
    const slot = slotOf(stretches, keys[part], lowerOf(longest, sizes[part] + 1));
    completing[part] = completingLetters(endings, slot, keys[part]);
  }
  for (let part = withBlank; part <= whole; part++) completing[part] = -1;

  for (let kind = 0; kind < kinds.length; kind++) {
    const bit = kinds[kind] === BLANK ? -1 : 1 << toGraph[kinds[kind]];
    const stride = strides[kind];
    for (let part = stride, end = stride * (counts[kind] + 1); part < end; part++)
      isWord[part] = anyOf(completing[part - stride] & bit);
  }
  sortParts(whole, scale);
  fillGroups(whole);
}

/** Fills in the parts whose last kind is this letter, or the blank for -1. */
function addKind(letter: number, stride: number, count: number): void {
  const isBlank = letter < 0 ? 1 : 0;
  const key = isBlank ? 0 : LETTER_KEYS[letter];
  const value = isBlank ? 0 : pointsOf[letter];
  const bit = isBlank ? -1 : 1 << letter;
  for (let copy = 1; copy <= count; copy++) {
    const place = isBlank ? 0 : 1 << letterCount;
    if (!isBlank) rackLetters[letterCount++] = letter;
    for (let part = copy * stride, from = part - stride; from < copy * stride; part++, from++) {
      sizes[part] = sizes[from] + 1;
      keys[part] = keys[from] + key;
      blanks[part] = blanks[from] + isBlank;
      letters[part] = letters[from] | bit;
      points[part] = points[from] + value;
      places[part] = places[from] | place;
      highest[part] = higherOf(highest[from], value);
      secondHighest[part] = higherOf(secondHighest[from], lowerOf(highest[from], value));
    }
  }
}

function sortParts(whole: number, scale: number): void {
  let top = worths[whole] + scale * points[whole];
  let bottom = top;
  for (let part = 1; part <= whole; part++) {
    const key = (plainKeys[part] = (worths[part] + Math.imul(scale, points[part])) | 0);
    top = higherOf(top, key);
    bottom = lowerOf(bottom, key);
  }
  const shift = Math.max(0, 32 - Math.clz32(top - bottom) - STEP_BITS);
  for (let step = 0; step < stepStarts.length; step++) stepStarts[step] = 0;
  for (let part = 1; part <= whole; part++) {
    const step = (steps[part] = (top - plainKeys[part]) >> shift);
    plainKeys[part] = top - (step << shift);
    stepStarts[step + 1]++;
  }
  for (let step = 1; step < stepStarts.length; step++) stepStarts[step] += stepStarts[step - 1];
  for (let part = 1; part <= whole; part++) sorted[stepStarts[steps[part]]++] = part;
}

function fillGroups(whole: number): void {
  for (let group = 0; group < GROUPS; group++)
    groupSizes[group] = groupCompleting[group] = mostPoints[group] = 0;
  for (let at = 0; at < whole; at++) {
    const part = sorted[at];
    const size = sizes[part];
    join(ALONE + size, part, isWord[part]);
    join(THROUGH_ONE + size, part, anyOf(completing[part]));
    join(ANY + size, part, 1);
    groupCompleting[THROUGH_ONE + size] |= completing[part];
  }
  for (let group = 0; group < GROUPS; group++) {
    bestKey[group] = plainKeys[members[group << GROUP_BITS]];
    if (group < THROUGH_ONE || group >= ANY) groupCompleting[group] = 0 - anyOf(groupSizes[group]);
  }
}

/** `belongs` is 1 or 0. */
function join(group: number, part: number, belongs: number): void {
  const size = groupSizes[group];
  members[(group << GROUP_BITS) + size] = part;
  groupSizes[group] = size + belongs;
  mostPoints[group] = higherOf(mostPoints[group], points[part] & ((0 - belongs) | 0));
}

/** Gives the scorer only the real tiles of this part. */
export function holdLettersOf(part: number): void {
  for (let at = 0; at < letterCount; at++) stock[rackLetters[at]] = 0;
  for (let at = 0; at < letterCount; at++)
    onRack[rackLetters[at]] = stock[rackLetters[at]] += (places[part] >> at) & 1;
}
