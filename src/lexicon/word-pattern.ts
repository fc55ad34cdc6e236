import { MAX_LETTERS, type Letter } from '../rules/tile';

/** `?` is any one letter and `*` any run. */
export type Pattern = readonly (Letter | '?' | '*')[];

export const fixedLength = (pattern: Pattern): number =>
  pattern.filter((symbol) => symbol !== '*').length;

/**
 * A pattern is matched with one integer of state, which has bit n set while its first n letters can
 * have matched. This fills `advance` with the states that each letter moves on, and returns those in
 * which a `*` waits and the one that is a match. The pattern's fixed length must be under 31.
 */
export function compilePattern(
  pattern: Pattern,
  advance: Int32Array,
): { waiting: number; goal: number } {
  advance.fill(0);
  let [waiting, state] = [0, 1];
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
  return { waiting, goal: state };
}
