// V8 compiles `Math.max` and comparisons to jumps, which the processor guesses wrongly half the time
// on racks. These use arithmetic instead. They are for integers whose difference fits 32 bits.

export const higherOf = (a: number, b: number): number => (a - ((a - b) & ((a - b) >> 31))) | 0;

export const lowerOf = (a: number, b: number): number => (b + ((a - b) & ((a - b) >> 31))) | 0;

/** 1 if the mask has any bit, or else 0. */
export const anyOf = (mask: number): number => (mask | ((0 - mask) | 0)) >>> 31;
