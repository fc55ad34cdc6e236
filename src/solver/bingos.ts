// Finds the plays that use a whole rack by looking their letters up, which spares the walk its
// longest paths. Without a bingo to hope for, most anchors cannot reach the page and are skipped.
import * as anagrams from '../lexicon/graph/anagram-index';
import { hasHouseWords } from '../rules/dictionary';
import { lines } from './lines';
import * as scoring from './score-word';
import type { PlaySearch } from './task';

// Local constants let V8 inline these.
const { firstSlot, nextSlot, LENGTH_SHIFT, LETTER_KEYS, LONGEST_INDEXED, SHORTEST_INDEXED } =
  anagrams;
const { scoreWord } = scoring;
const { stock, chosen } = scoring.walkState;
const { letterAt, allowed } = lines;

/** Each blank multiplies the lookups by the size of the alphabet. */
const MOST_BLANKS = 2;

let index: Int32Array = new Int32Array(0);
let rackKey = 0;
let rackBlanks = 0;
let letterCount = 0;
/** By the key of the tiles played through, the slots of the words that those and the rack make. */
const slotsByKey = new Map<number, number[]>();

/** Returns the length up to which `findBingos` finds every bingo of this search; 0 if it cannot be used. */
export function loadBingos({ source, rack, blanks, rackSize, letters }: PlaySearch): number {
  if (
    hasHouseWords(source) ||
    blanks > MOST_BLANKS ||
    rackSize < SHORTEST_INDEXED ||
    rack.length + blanks < rackSize
  )
    return 0;
  index = source.anagramIndex;
  rackKey = rack.reduce((key, letter) => (key + LETTER_KEYS[letter]) | 0, 0);
  rackBlanks = blanks;
  letterCount = letters.points.length;
  slotsByKey.clear();
  return LONGEST_INDEXED;
}

/** Scores each bingo whose word runs from `start` up to `end`. */
export function findBingos(start: number, end: number): void {
  let key = rackKey;
  for (let at = start; at < end; at++)
    if (letterAt[at] >= 0) key = (key + LETTER_KEYS[letterAt[at]]) | 0;
  let slots = slotsByKey.get(key);
  if (!slots) slotsByKey.set(key, (slots = lookUp(key, rackBlanks, 0, [])));
  for (const slot of slots) {
    if (index[slot + 2] >> LENGTH_SHIFT === end - start && fits(slot, start, end))
      takeFromRack(start, end);
  }
}

/** Tries each letter from `lowest` on for each blank. */
function lookUp(key: number, blanks: number, lowest: number, slots: number[]): number[] {
  if (blanks > 0) {
    for (let letter = lowest; letter < letterCount; letter++)
      lookUp((key + LETTER_KEYS[letter]) | 0, blanks - 1, letter, slots);
  } else {
    for (let slot = firstSlot(index, key); index[slot + 2] !== 0; slot = nextSlot(index, slot))
      if (index[slot] === key) slots.push(slot);
  }
  return slots;
}

function fits(slot: number, start: number, end: number): boolean {
  for (let at = start, letters = index[slot + 1]; at < end; at++, letters >>= 5) {
    if (at === start + 6) letters = index[slot + 2];
    const letter = letters & 31;
    if (letterAt[at] !== letter && (allowed[at] & (1 << letter)) === 0) return false;
    chosen[at] = letter;
  }
  return true;
}

/** Equal keys are only likely to mean equal letters, so the letters are counted. */
function takeFromRack(start: number, end: number): void {
  let lacking = 0;
  for (let at = start; at < end; at++) if (letterAt[at] < 0 && --stock[chosen[at]] < 0) lacking++;
  if (lacking === rackBlanks) scoreWord(start, end, 0);
  for (let at = start; at < end; at++) if (letterAt[at] < 0) stock[chosen[at]]++;
}
