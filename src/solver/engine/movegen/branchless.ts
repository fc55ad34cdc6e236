// Comparisons without jumps, for the inner loops. V8 compiles `Math.max` and `a < b` to jumps, and
// on random racks the processor predicts those jumps wrongly half the time. These functions use
// arithmetic instead. For example, `(a - b) >> 31` has every bit set if `a` is less than `b`, and
// is otherwise 0. The difference of the two integers must fit in 32 bits.

export const higherOf = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;

export const lowerOf = (a: number, b: number): number => (b + ((a - b) & ((a - b) >> 31))) | 0;

/** 1 if the mask has any bit, or else 0. */
export const anyOf = (mask: number): number => (mask | ((0 - mask) | 0)) >>> 31;
