// Each word gets a sort key, a whole number below `KEY_COUNT`, so that a counting sort can rank the
// words. Higher keys come first. An order that needs more precision also has an `exact` value,
// which ranks the words that share a key.
import type { WordTable } from '../graph/word-table';
import { MAX_SIDE } from '../../rules/square';
import { countCombinations } from './combinations';
import { filledMemoOf, memoOf } from './memo';
import { KEY_COUNT } from './word-page';
import type { WordSearch } from './word-query';

type FillKeys = (table: WordTable, ids: Int32Array, keys: Int32Array, search: WordSearch) => void;

interface Sort {
  readonly fillKeys: FillKeys;
  readonly exact?: (table: WordTable, search: WordSearch) => ((id: number) => number) | undefined;
}

const byPoints: FillKeys = (table, ids, keys, { rack, letters: { points } }) => {
  // With a rack, the search has already stored each word's points in `keys`, counting blanks as 0.
  if (rack) return;
  const { starts, letters } = table;
  // The memo holds one more than the face value, since 0 means not yet known.
  const known = filledMemoOf(table, points, ids, (id) => {
    let sum = 1;
    for (let at = starts[id]; at < starts[id + 1]; at++) sum += points[letters[at]];
    return sum;
  });
  if (ids.length === known.length) keys.set(known);
  else for (let at = 0; at < ids.length; at++) keys[at] = known[ids[at]];
};

const byLength =
  (sign: number): FillKeys =>
  ({ starts }, ids, keys) => {
    for (let at = 0; at < ids.length; at++)
      keys[at] = MAX_SIDE + sign * (starts[ids[at] + 1] - starts[ids[at]]);
  };

/**
 * Each frequency level below this has a key of its own. Higher levels, which only a large corpus
 * has, share one key for every 16.
 */
const EXACT_LEVELS = KEY_COUNT / 2;

const byFrequency: FillKeys = ({ levels }, ids, keys) => {
  for (let at = 0; at < ids.length; at++) {
    const level = levels[ids[at]];
    keys[at] = level < EXACT_LEVELS ? level : EXACT_LEVELS + (level >> 4);
  }
};

const sharesKeys = new WeakMap<WordTable, boolean>();

function levelsShareKeys(table: WordTable): boolean {
  const shares = sharesKeys.get(table) ?? table.levels.some((level) => level >= EXACT_LEVELS);
  sharesKeys.set(table, shares);
  return shares;
}

const LAST_KEY = KEY_COUNT - 1;
const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);
/**
 * A count's key comes from its bits as a 32-bit float. Subtracting `ONE` (the bits of 1.0) and
 * shifting by `COARSE` leaves the exponent and six more bits, which gives 64 keys for each
 * doubling. Counts too large for a float, which only a huge tile set has, share the last key.
 */
const [ONE, COARSE] = [0x3f800000, 17];

/** The memo holds one more than the count, since 0 means not yet known. */
const byProbability: FillKeys = (table, ids, keys, { letters }) => {
  const known = memoOf(table, letters, Float64Array);
  for (let at = 0; at < ids.length; at++) {
    float[0] = known[ids[at]] ||= 1 + countCombinations(table, ids[at], letters);
    keys[at] = Math.min(LAST_KEY, (floatBits[0] - ONE) >> COARSE);
  }
};

/** Scrambles the bits, and never gives two ids the same result. */
function scramble(id: number, seed = 0): number {
  let bits = Math.imul(id ^ seed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16) ^ (seed >>> 7), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

const byChance: FillKeys = (_, ids, keys, { seed }) => {
  for (let at = 0; at < ids.length; at++) keys[at] = scramble(ids[at], seed) >>> 20;
};

export const SORTS: Readonly<Record<WordSearch['sort'], Sort>> = {
  points: { fillKeys: byPoints },
  length: { fillKeys: byLength(1) },
  shortest: { fillKeys: byLength(-1) },
  alpha: { fillKeys: (_table, _ids, keys) => void keys.fill(0) },
  frequency: {
    fillKeys: byFrequency,
    exact: ({ levels }, { lexicon }) =>
      levelsShareKeys(lexicon.words) ? (id) => levels[id] : undefined,
  },
  probability: {
    fillKeys: byProbability,
    exact: (table, { letters }) => {
      const known = memoOf(table, letters, Float64Array);
      return (id) => known[id] - 1;
    },
  },
  random: {
    fillKeys: byChance,
    exact:
      (_, { seed }) =>
      (id) =>
        scramble(id, seed),
  },
};
