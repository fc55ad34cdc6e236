// The filter for racks and patterns, which must read every letter of each word. It is one loop over
// steps (see `toStep`), with no branch for the processor to mispredict. The loop keeps its state
// for each prefix length, so words that share a prefix share the work.
import { MAX_SIDE } from '../../rules/square';
import { MAX_LETTERS } from '../../rules/tile';
import { withRoom } from '../graph/nodes';
import { toStep, type WordTable } from '../graph/word-table';
import { compilePatterns, type Pattern } from './word-pattern';
import type { WordSearch } from './word-query';

/**
 * If more than this share of a table's words remain, scanning the table's stored steps is quicker
 * than building steps for just those words.
 */
const MOST_SPELLED = 1 / 8;

/**
 * The low bits of a word's result count the letters that had no tile, or are 31 if the word fails a
 * pattern. The higher bits hold the word's points.
 */
const MISSING_BITS = 5;
const MISSING = 31;

/** Without a rack, every letter has a tile that is never used up. */
const ENDLESS = new Int32Array(MAX_LETTERS).fill(1);
const tilesFor = new Int32Array(MAX_LETTERS);
const gainOf = new Int32Array(MAX_LETTERS);
const advance = new Int32Array(MAX_LETTERS);
const allowedFor = new Int32Array(MAX_SIDE + 1);
const matchedAt = new Int32Array(MAX_SIDE + 1);
const unusedAt = new Int32Array(MAX_SIDE + 1).fill(-1);
const sumAt = new Int32Array(MAX_SIDE + 1);

let spelled = new Uint16Array(0);
let results = new Int32Array(0);

/** Moves the ids that pass to the front, puts their points in `points`, and returns how many. */
export function byEveryLetter(
  table: WordTable,
  ids: Int32Array,
  { rack, allowedAt, letters }: WordSearch,
  patterns: readonly Pattern[],
  points: Int32Array,
): number {
  // The scan rejects a letter in a forbidden place by failing every pattern, so it needs at least
  // one pattern.
  const { start, waiting, goal } = compilePatterns(
    patterns.length > 0 ? patterns : [['*']],
    advance,
  );
  matchedAt[0] = start;
  allowedFor.fill(-1).set(allowedAt, 1);
  tilesFor.set(rack?.tileBits ?? ENDLESS);
  gainOf.set(letters.points.map((each) => (each << MISSING_BITS) - 1));
  results = withRoom(results, table.masks.length + 1);
  const isWhole = ids.length > table.masks.length * MOST_SPELLED;
  scan(isWhole ? table.steps : spellSteps(table, ids), results, waiting, goal, rack ? -1 : 0);
  return keepPassing(ids, results, isWhole, rack?.blanks ?? 0, points);
}

function spellSteps({ starts, letters }: WordTable, ids: Int32Array): Uint16Array {
  const steps = (spelled = withRoom(spelled, ids.length * MAX_SIDE + 1));
  let count = 0;
  for (let at = 0; at < ids.length; at++) {
    const start = starts[ids[at]];
    const length = starts[ids[at] + 1] - start;
    for (let place = 0; place < length; place++)
      steps[count++] = toStep(letters[start + place], place + 1, 0);
    steps[count - 1] |= toStep(0, 0, 1);
  }
  steps[count] = 0;
  return steps;
}

/**
 * Writes a result for each word. Real tiles are used before blanks, which gives the highest score.
 */
function scan(
  steps: Uint16Array,
  out: Int32Array,
  waiting: number,
  goal: number,
  usedUp: number,
): void {
  for (let at = 0, count = 0, step = steps[0]; step !== 0; step = steps[++at]) {
    const letter = step & 31;
    const length = (step >> 5) & 31;
    const before = (length - 1) | 0;

    const alive = matchedAt[before] & -((allowedFor[length] >> letter) & 1);
    const matched = ((alive & advance[letter]) << 1) | (alive & waiting);
    const unused = unusedAt[before];
    const copies = tilesFor[letter] & unused;
    const sum = (sumAt[before] + 1 + (gainOf[letter] & (-copies >> 31))) | 0;

    matchedAt[length] = matched;
    unusedAt[length] = unused ^ (copies & -copies & usedUp);
    sumAt[length] = sum;
    out[count] = sum | ((-(~matched & goal) >> 31) & MISSING);
    count = (count + (step >> 10)) | 0;
  }
}

function keepPassing(
  ids: Int32Array,
  out: Int32Array,
  isWhole: boolean,
  blanks: number,
  points: Int32Array,
): number {
  let count = 0;
  for (let at = 0; at < ids.length; at++) {
    const id = (ids[count] = ids[at]);
    const result = out[isWhole ? id : at];
    points[count] = result >> MISSING_BITS;
    count = (count + (((result & MISSING) - blanks - 1) >>> 31)) | 0;
  }
  return count;
}
