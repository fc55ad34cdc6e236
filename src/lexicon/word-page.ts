import { MAX_SIDE } from '../rules/square';
import { MAX_LETTERS, type Letter } from '../rules/tile';
import * as prefixBits from './prefix-bits';

// Local constants let V8 inline these.
const { KEY_SHIFT, LENGTH_MASK, LETTER_SHIFT, PASSES_SHIFT } = prefixBits;

export interface PageOptions {
  readonly points: readonly number[];
  readonly labels: readonly string[];
  /** What the whole word must be made of. */
  readonly tiles?: { readonly letters: readonly Letter[]; readonly blanks: number };
  readonly maxLength: number;
  readonly offset: number;
  readonly limit: number;
}

export interface FoundWord {
  word: string;
  points: number;
  /** The letters that blanks stand for. */
  blanks: string[];
}

export interface FoundWords {
  readonly total: number;
  readonly words: FoundWord[];
}

const letters = new Int32Array(MAX_SIDE + 1);
const stock = new Int32Array(MAX_LETTERS);

/** The prefixes are in alphabetical order, so counting the words under each key ranks them all. */
export function pickPage(
  search: PageOptions,
  visitedPrefixes: Int32Array,
  minLength: number,
): FoundWords {
  const { offset, limit, tiles } = search;
  const nextRank = countByKey(
    visitedPrefixes,
    minLength,
    Math.max(1, ...search.points) * search.maxLength,
  );
  let total = 0;
  for (let key = nextRank.length - 1; key >= 0; key--) {
    const count = nextRank[key];
    nextRank[key] = total;
    total += count;
  }

  stock.fill(tiles ? 0 : MAX_SIDE);
  for (const letter of tiles?.letters ?? []) stock[letter]++;
  const words = Array<FoundWord>(Math.max(0, Math.min(limit, total - offset)));
  if (words.length > 0) fillPage(search, visitedPrefixes, minLength, nextRank, words);
  return { total, words };
}

/** 1 for an entry that is a word of the result, else 0. */
const counts = (step: number, minLength: number): number =>
  (step >> PASSES_SHIFT) & ((minLength - 1 - (step & LENGTH_MASK)) >>> 31);

function countByKey(
  visitedPrefixes: Int32Array,
  minLength: number,
  highestKey: number,
): Int32Array {
  const byKey = new Int32Array(highestKey + 1);
  for (let at = 0; at < visitedPrefixes.length; at++)
    byKey[visitedPrefixes[at] >> KEY_SHIFT] += counts(visitedPrefixes[at], minLength);
  return byKey;
}

function fillPage(
  search: PageOptions,
  visitedPrefixes: Int32Array,
  minLength: number,
  nextRank: Int32Array,
  page: FoundWord[],
): void {
  const { offset } = search;
  const size = page.length;
  for (let at = 0; at < visitedPrefixes.length; at++) {
    const step = visitedPrefixes[at];
    const counted = counts(step, minLength);
    const place = nextRank[step >> KEY_SHIFT] - offset;
    nextRank[step >> KEY_SHIFT] += counted;
    letters[step & LENGTH_MASK] = (step >> LETTER_SHIFT) & 31;
    // One test for a word that counts and whose place is from 0 up to `size`.
    if (((counted << 31) & ~place & (place - size)) < 0)
      page[place] = spellOut(search, step & LENGTH_MASK);
  }
}

function spellOut({ labels, points }: PageOptions, length: number): FoundWord {
  const found: FoundWord = { word: '', points: 0, blanks: [] };
  for (let at = 1; at <= length; at++) {
    const letter = letters[at];
    found.word += labels[letter];
    if (stock[letter]-- > 0) found.points += points[letter];
    else found.blanks.push(labels[letter]);
  }
  for (let at = 1; at <= length; at++) stock[letters[at]]++;
  return found;
}
