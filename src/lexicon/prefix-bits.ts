// A word search leaves one integer for each prefix that it visits. From the lowest bit up:
// the word's length so far, the blanks left, the letter, whether the word passes, and its sort key.
export const LENGTH_MASK = 31;
export const BLANKS_SHIFT = 5;
export const BLANKS_MASK = 7 << BLANKS_SHIFT;
export const LETTER_SHIFT = 8;
export const PASSES_SHIFT = 13;
export const KEY_SHIFT = 14;
