import { MAX_LETTERS, type Letter } from '../../rules/tile';

/** `?` is any one letter and `*` any run. */
export type Pattern = readonly (Letter | '?' | '*')[];

export const isLetter = (symbol: Pattern[number]): symbol is Letter => typeof symbol === 'number';

export const lettersOf = (pattern: Pattern): Letter[] => pattern.filter(isLetter);

export const fixedLength = (pattern: Pattern): number =>
  pattern.filter((symbol) => symbol !== '*').length;

/** The part of a pattern before its first `*`. */
export const leadOf = (pattern: Pattern): Pattern =>
  pattern.includes('*') ? pattern.slice(0, pattern.indexOf('*')) : pattern;

/** The part of a pattern after its last `*`. */
export const tailOf = (pattern: Pattern): Pattern => pattern.slice(pattern.lastIndexOf('*') + 1);

/** Patterns that a word matches if it has all these letters, in any order. Two Es give `*E*E*`. */
export const inAnyOrder = (letters: readonly Letter[]): Pattern[] =>
  [...new Set(letters)].map((letter) => [
    '*',
    ...letters.flatMap((other) => (other === letter ? [letter, '*' as const] : [])),
  ]);

const STATE_BITS = 30;

/**
 * Splits patterns into batches small enough for `compilePatterns`. Returns at least one batch,
 * which may be empty.
 */
export function inBatches(patterns: readonly Pattern[]): Pattern[][] {
  const batches: Pattern[][] = [[]];
  let bits = 0;
  for (const pattern of patterns) {
    const needed = fixedLength(pattern) + 1;
    if (bits + needed > STATE_BITS) {
      batches.push([]);
      bits = 0;
    }
    bits += needed;
    batches[batches.length - 1].push(pattern);
  }
  return batches;
}

/**
 * Compiles patterns so that one integer can track them all while a word is read. Each pattern has a
 * run of bits, and bit n of the run is set while the pattern's first n letters can have matched.
 * Fills `advance` with the bits that each letter moves forward. Returns the bits that are set at
 * first (`start`), that a `*` keeps set (`waiting`), and that mean a match (`goal`).
 */
export function compilePatterns(
  patterns: readonly Pattern[],
  advance: Int32Array,
): { start: number; waiting: number; goal: number } {
  advance.fill(0);
  let [start, waiting, goal, state] = [0, 0, 0, 1];
  for (const pattern of patterns) {
    start |= state;
    for (const symbol of pattern) {
      if (symbol === '*') {
        waiting |= state;
        continue;
      }
      if (symbol === '?')
        for (let letter = 0; letter < MAX_LETTERS; letter++) advance[letter] |= state;
      else advance[symbol] |= state;
      state <<= 1;
    }
    goal |= state;
    state <<= 1;
  }
  return { start, waiting, goal };
}
